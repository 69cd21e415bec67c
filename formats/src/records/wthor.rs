//! WTHOR: binary files of Reversi games, and the name files that their numbers refer to.

use flipko_core::{Point, reversi};

use super::{
    ReadError, Record,
    error::{Fault, Place, fault},
    input::Buffer,
    record::Step,
};

const HEADER: usize = 16;
const GAME: usize = 68;
/// The most that a name file can hold: its count is 16 bits.
pub(super) const NAME_FILE_BYTES: u64 = HEADER as u64 + 26 * 65_536;

/// The header of a file of games.
#[derive(Clone, Copy)]
pub(super) struct Header {
    games: u32,
    year: u16,
    side: u8,
}

impl Header {
    fn read(head: &[u8]) -> Option<Header> {
        let &[
            century,
            year,
            month,
            day,
            a,
            b,
            c,
            d,
            0,
            0,
            y0,
            y1,
            side @ (0 | 8 | 10),
            0 | 1,
            _,
            _,
        ] = head.first_chunk::<HEADER>()?
        else {
            return None;
        };
        let (games, played) = (u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([y0, y1]));
        let is_dated = (19..=21).contains(&century) && year < 100 && month <= 12 && day <= 31;
        // Some programs leave the date empty; then the length or the year has to fit.
        let is_undated = head[..4] == [0; 4]
            && games > 0
            && (head.len() as u64 == HEADER as u64 + GAME as u64 * u64::from(games)
                || (1970..2200).contains(&played));
        (is_dated || is_undated).then_some(Header { games, year: played, side })
    }
}

pub(super) fn is_games(head: &[u8]) -> bool {
    Header::read(head).is_some()
}

/// Skips to game `index`, and gives its length; none after the last.
pub(super) fn split(
    input: &mut Buffer,
    header: &mut Option<Header>,
    index: usize,
) -> Result<Option<usize>, ReadError> {
    if header.is_none() {
        *header = Header::read(input.data());
        input.consume(HEADER);
    }
    let (Some(Header { games, side, .. }), left) = (*header, input.ahead(GAME).len()) else {
        return Ok(None);
    };
    let place = Place::Byte(input.offset());
    match left {
        _ if side == 10 => Err(ReadError::new(Place::Byte(12), "10x10 games are not supported")),
        GAME => Ok(Some(GAME)),
        0 if index as u64 == u64::from(games) => Ok(None),
        0 => Err(ReadError::new(
            place,
            format!("the header counts {games} games, but the file holds {index}"),
        )),
        _ => Err(ReadError::new(
            place,
            format!(
                "the header counts {games} games, but the file holds {index} and {left} more bytes"
            ),
        )),
    }
}

/// The players and tournaments of `WTHOR.JOU` and `WTHOR.TRN`, as the bytes of those files.
#[derive(Clone, Default)]
pub(super) struct Names([Vec<u8>; 2]);

impl Names {
    /// Which name file `path` is, if it is one.
    pub fn slot(path: &str) -> Option<usize> {
        let name = path.rsplit(['/', '\\']).next()?;
        ["WTHOR.JOU", "WTHOR.TRN"].iter().position(|known| name.eq_ignore_ascii_case(known))
    }

    pub fn set(&mut self, slot: usize, bytes: Vec<u8>) {
        self.0[slot] = bytes;
    }

    fn get(&self, slot: usize, number: [u8; 2]) -> Option<String> {
        let width = [20, 26][slot];
        let field = self.0[slot]
            .get(HEADER + usize::from(u16::from_le_bytes(number)) * width..)?
            .get(..width)?;
        // Latin-1 has the same numbers as Unicode.
        let name: String =
            field.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }
}

pub(super) fn parse(bytes: &[u8], header: Header, names: &Names) -> Result<Record, Fault> {
    let [t0, t1, b0, b1, w0, w1, score, _, ref moves @ ..] = *bytes else {
        return fault(0, "the game is cut off");
    };
    let mut record = Record::new(reversi::Position::default());
    record.info.event = names.get(1, [t0, t1]);
    record.info.black_name = names.get(0, [b0, b1]);
    record.info.white_name = names.get(0, [w0, w1]);
    record.info.date = (header.year != 0).then(|| header.year.to_string());
    record.info.result = (score <= 64).then(|| format!("{score}-{}", 64 - score));
    let played = moves.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    record.steps.reserve(played);
    for (at, &byte) in (8..).zip(&moves[..played]) {
        if byte == 0 {
            return fault(at, "a zero stands between two moves");
        }
        let [row, col] = [byte / 10, byte % 10].map(|digit| usize::from(digit).wrapping_sub(1));
        record.push(Step::Move(None, Point::new(row, col).into()), at)?;
    }
    Ok(record)
}
