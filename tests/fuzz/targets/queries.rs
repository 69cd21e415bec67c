//! What a person types to search and to draw: a pattern, a condition and a crop.
#![no_main]

use flipko_corpus::{
    Location,
    find::{By, Candidate, Pattern, Query, Selection},
};
use flipko_formats::{Picture, records::Reader};

const GAMES: &str = "(;SZ[3:4]PB[a]BR[2d]DT[2001-02-03]KM[0.5]RE[B+R];B[ba];W[aa];B[ab];W[cd])
    (;GM[2]SZ[8];B[f5];W[d6])";
const CONDITIONS: [By; 8] =
    [By::Player, By::Rank, By::Date, By::Winner, By::Kind, By::Size, By::Komi, By::Length];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, bytes @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(bytes);
    let mut by_fact = Query::default();
    _ = by_fact.require(CONDITIONS[usize::from(choice % 8)], &text);

    for record in Reader::from_bytes("", GAMES.into()).flat_map(|entry| entry.parse()) {
        _ = by_fact.search(&record);
        let game = record.replay(None).game;
        let mut picture = Picture::new(&game);
        if picture.crop(&text).is_ok() {
            assert!(picture.svg().ends_with("</svg>\n"));
        }

        let of_record = || {
            let record = Reader::from_bytes("", bytes.into()).next()?.parse().ok()?;
            Pattern::of_stones(&record.replay(None).game.position(), false).ok()
        };
        let Some(pattern) = Pattern::from_bytes(bytes).ok().or_else(of_record) else { continue };
        let first_match = |pattern| {
            let mut query = Query::default();
            query.pattern = Some(pattern);
            query.set_depth(1 + usize::from(choice / 64)).unwrap();
            let found = query.search(&record).ok()??;
            let mut selection = Selection::new(&query);
            let location = Location { file: String::new(), index: 0 };
            selection.add(Candidate::new(location, found, None, ())).unwrap();
            assert!(selection.explorer()?.svg().ends_with("</svg>\n"));
            found.moves
        };
        // Each of these asks for more, so it matches no sooner.
        let in_corner = |pattern: Pattern| pattern.clone().in_corner().unwrap_or(pattern);
        let narrower = [in_corner, Pattern::with_fixed_colors, Pattern::with_fixed_orientation];
        let anywhere = first_match(pattern.clone());
        for narrow in narrower {
            if let Some(moves) = first_match(narrow(pattern.clone())) {
                assert!(anywhere.is_some_and(|sooner| sooner <= moves));
            }
        }
    }
});
