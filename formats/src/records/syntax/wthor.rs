//! WTHOR: binary files of Reversi games, and the name files that their numbers refer to.

use std::sync::Arc;

use flipko_core::{Point, Size, reversi};

use super::{
    Companions, Context, Cut, Cutter, Format, Head, RawGame, Syntax, Wanted, Written, cut::Preamble,
};
use crate::records::{
    model::{Fault, Info, Line, Record, Step, fault},
    stream::{Buffer, FilePlace, ReadError},
};

pub(super) struct Wthor;

const HEADER: usize = 16;
const GAME: usize = 68;
/// What follows the last move: zeros, or the number that Edax gives to no move.
const FILLERS: [u8; 2] = [0, 92];

const NO_NAMES: &str = "the players of WTHOR have no names, as WTHOR.JOU is not with the games";

/// A name file: its place in [`NAME_FILES`], and the bytes of each name in it.
#[derive(Clone, Copy)]
struct Names {
    index: usize,
    width: usize,
}

const PLAYERS: Names = Names { index: 0, width: 20 };
const TOURNAMENTS: Names = Names { index: 1, width: 26 };

/// The files that name the players and the tournaments.
pub static NAME_FILES: Wanted = Wanted {
    names: &[&["WTHOR.JOU", "WTH.JOU"], &["WTHOR.TRN", "WTH.TRN"]],
    // A name's number has 16 bits.
    most_bytes: (HEADER + TOURNAMENTS.width * 65_536) as u64,
};

/// The header of a file of games.
#[derive(Clone, Copy)]
struct FileHeader {
    games: u32,
    year: u16,
    side: u8,
}

impl FileHeader {
    fn read(bytes: &[u8]) -> FileHeader {
        let games = u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]);
        FileHeader { games, year: u16::from_le_bytes([bytes[10], bytes[11]]), side: bytes[12] }
    }

    /// Whether a file that starts with `head` is one of games.
    fn opens(head: &[u8]) -> bool {
        let Some(&[century, year, month, day, _, _, _, _, 0, 0, _, _, 0 | 8 | 10, 0 | 1, _, _]) =
            head.first_chunk::<HEADER>()
        else {
            return false;
        };
        let FileHeader { games, year: played, .. } = FileHeader::read(head);
        let is_dated = (19..=21).contains(&century) && year < 100 && month <= 12 && day <= 31;
        // Some programs leave the date empty; then the length or the year has to fit.
        let is_undated = head[..4] == [0; 4]
            && games > 0
            && (head.len() as u64 == HEADER as u64 + GAME as u64 * u64::from(games)
                || (1970..2200).contains(&played));
        is_dated || is_undated
    }
}

/// The file's header and its name files, from its first game on.
struct WthorCutter(Option<Arc<Preamble>>);

impl Cutter for WthorCutter {
    fn next(&mut self, input: &mut Buffer, context: Context<'_>) -> Result<Option<Cut>, ReadError> {
        let preamble = self.0.get_or_insert_with(|| {
            let header = input.data()[..HEADER].to_vec();
            input.consume(HEADER);
            Arc::new(Preamble { header, companions: (context.companions)(&NAME_FILES) })
        });
        let FileHeader { games, side, .. } = FileHeader::read(&preamble.header);
        if side == 10 {
            return Err(ReadError::new(FilePlace::Byte(12), "10x10 games are not supported"));
        }
        let held = context.games;
        let rest = match input.ahead(GAME).len() {
            GAME => {
                let assumed = preamble.companions.get(PLAYERS.index).is_empty().then_some(NO_NAMES);
                return Ok(Some(Cut {
                    preamble: self.0.clone(),
                    assumed,
                    ..Cut::new(Format::Wthor, GAME)
                }));
            }
            0 if held as u64 == u64::from(games) => return Ok(None),
            0 => String::new(),
            left => format!(" and {left} more bytes"),
        };
        let why = format!("the header counts {games} games, but the file holds {held}{rest}");
        Err(ReadError::new(FilePlace::Byte(input.offset()), why))
    }
}

impl Names {
    fn get(self, files: &Companions, number: [u8; 2]) -> Option<String> {
        let start = HEADER + usize::from(u16::from_le_bytes(number)) * self.width;
        let field = files.get(self.index).get(start..start + self.width)?;
        // Latin-1 has the same numbers as Unicode.
        let name: String =
            field.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }
}

impl Syntax for Wthor {
    fn recognises(&self, head: &Head<'_>) -> bool {
        FileHeader::opens(head.bytes)
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        Box::new(WthorCutter(None))
    }

    fn decode(&self, _: &RawGame) -> String {
        String::new()
    }

    fn parse(&self, _: &str, raw: &RawGame) -> Result<Record, Fault> {
        let (&[t0, t1, b0, b1, w0, w1, score, _, ref moves @ ..], Some(preamble)) =
            (&raw.bytes[..], &raw.preamble)
        else {
            return fault(0, "the game is cut off");
        };
        let year = FileHeader::read(&preamble.header).year;
        let info = Info {
            event: TOURNAMENTS.get(&preamble.companions, [t0, t1]),
            black_name: PLAYERS.get(&preamble.companions, [b0, b1]),
            white_name: PLAYERS.get(&preamble.companions, [w0, w1]),
            date: (year != 0).then(|| year.to_string()),
            result: (score <= 64).then(|| format!("{score}-{}", 64 - score)),
            ..Info::default()
        };
        let mut line = Line::new(reversi::Position::default());
        let played =
            moves.iter().rposition(|byte| !FILLERS.contains(byte)).map_or(0, |last| last + 1);
        line.steps.reserve(played);
        for (at, &byte) in (8..).zip(&moves[..played]) {
            if byte == 0 {
                return fault(at, "a zero stands between two moves");
            }
            let [row, col] = [byte / 10, byte % 10].map(|digit| usize::from(digit).wrapping_sub(1));
            line.push(Step::Move(None, Point::new(row, col).into()), at)?;
        }
        Ok(Record::new(line, info))
    }

    fn lose_extras(&self, _: &str, _: Size, out: &mut Written) {
        out.lose("the theoretical score");
    }
}
