//! What must hold for any input to a reader.

use flipko_core::{Kind, go, reversi};
use flipko_corpus::Reader;
use flipko_formats::{
    Page, Picture,
    records::{Format, Record},
};
use flipko_judge::matches::Opening;

/// Reads `bytes`; every game replays, draws, and is the same game when written and read again.
pub fn read_and_rewrite(bytes: Vec<u8>) {
    for record in Reader::from_bytes("fuzz", bytes).take(6).flat_map(|entry| entry.parse()) {
        let replay = record.replay(None);
        if record.size().area() <= 64 {
            let mut picture = Picture::new(&replay.game);
            picture.annotate(record.root());
            _ = picture.number_moves(2, None);
            assert!(picture.svg().ends_with("</svg>\n"));
            assert!(!picture.text(false).contains('\x1b'));
            let mut page = Page::new(None, None);
            _ = page.add(&record);
            assert!(page.html().is_none_or(|html| html.matches("<script").count() == 2));
        }
        _ = (record.info().verdict(), record.info().parsed_date(), record.bad_variations(None));
        rewrite(&record);
        open_a_match(&record);
    }
}

fn open_a_match(record: &Record) {
    let empty = match record.kind() {
        Kind::Go => go::Game::new(record.size(), go::Rules::default()).into(),
        Kind::Reversi => reversi::Game::new(reversi::Position::default()).into(),
    };
    _ = Opening::all_of(record, &empty, Some(8));
}

/// In each format that holds it, `record` comes back with the same last board.
pub fn rewrite(record: &Record) {
    let replay = record.replay(None);
    for format in Format::writable() {
        let Ok(written) = record.write(format) else { continue };
        // Without its colour, a move out of turn may become legal.
        let keeps_faults = record.format() == Some(format)
            && !written.lost.iter().any(|it| it.starts_with("the colours of the moves"));
        if format == Format::Triples || !(keeps_faults || replay.illegal.is_none()) {
            continue;
        }
        let again: Vec<_> = Reader::from_bytes("again", written.text.clone().into()).collect();
        assert_eq!(again.len(), 1, "{}", written.text);
        let again = match again[0].parse() {
            Ok(again) => again,
            // A transcript of nothing but illegal moves cannot be told from other text.
            Err(_) if format == Format::Transcript && replay.illegal.is_some() => continue,
            Err(error) => panic!("{error}\n{}", written.text),
        };
        let last = again.replay(None).game.position();
        let is_alike = |point| last.at(point) == replay.game.position().at(point);
        assert!(
            last.size() == record.size() && last.size().points().all(is_alike),
            "{}",
            written.text
        );
    }
}
