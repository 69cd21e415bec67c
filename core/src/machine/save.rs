//! The frame round all that is saved: four letters, the format version, the body, and a CRC-32 of all
//! that. The body of a game starts with its kind, width and height. Numbers are little-endian.

use super::memory;
use crate::{Color, Ending, Error, IllegalMove, Kind, Move, Point, Size, Verdict};

/// What stands first, and what that is the mark of.
#[derive(Clone, Copy)]
pub struct Frame {
    /// Such as `FLPK`.
    pub magic: &'static [u8; 4],
    /// Such as "game".
    pub holds: &'static str,
}

impl Frame {
    /// What comes before the body. [`with_checksum`] closes it.
    pub fn start(self) -> Vec<u8> {
        [&self.magic[..], &[VERSION]].concat()
    }

    /// The body, or why `bytes` have none.
    pub fn body(self, bytes: &[u8]) -> Result<&[u8], String> {
        match (bytes.strip_prefix(self.magic), bytes.split_last_chunk()) {
            (None, _) => Err(format!("the bytes are not a saved flipko {}", self.holds)),
            (Some([version, ..]), _) if *version != VERSION => {
                Err(format!("its format is version {version}; this release reads {VERSION}"))
            }
            (_, Some((framed @ [_, _, _, _, _, body @ ..], crc)))
                if crc32(framed) == u32::from_le_bytes(*crc) =>
            {
                Ok(body)
            }
            _ => Err("the bytes are damaged or cut short".to_owned()),
        }
    }
}

const GAME: Frame = Frame { magic: b"FLPK", holds: "game" };
pub(crate) const CHECKSUM_BYTES: usize = 4;
const VERSION: u8 = 1;

// A value is stored as its place in one of these lists, so they may only grow at the end.
const KINDS: [Kind; 2] = [Kind::Go, Kind::Reversi];
pub(crate) const FLAG: [bool; 2] = [false, true];
pub(crate) const COLOR_OR_NONE: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
const ENDINGS: [Ending; 7] = [
    Ending::Margin,
    Ending::Resignation,
    Ending::Time,
    Ending::Forfeit,
    Ending::Win,
    Ending::Draw,
    Ending::Void,
];

/// A move that is on the board.
#[inline]
pub(crate) fn action_bytes(size: Size, mv: Move) -> [u8; 2] {
    (size.action(mv).expect("a game holds no point off its board") as u16).to_le_bytes()
}

/// Closes a [`Frame`].
pub fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32(&bytes).to_le_bytes());
    bytes
}

pub(crate) struct Writer {
    out: Vec<u8>,
    size: Size,
}

impl Writer {
    pub fn new(kind: Kind, size: Size) -> Writer {
        Writer::framed(GAME, kind, size)
    }

    pub fn framed(frame: Frame, kind: Kind, size: Size) -> Writer {
        let mut writer = Writer { out: frame.start(), size };
        writer.choice(&KINDS, kind);
        writer.bytes([size.width() as u8, size.height() as u8]);
        writer
    }

    pub fn bytes<const N: usize>(&mut self, bytes: [u8; N]) {
        self.out.extend(bytes);
    }

    /// Writes `value` as its place in `values`.
    pub fn choice<T: PartialEq>(&mut self, values: &[T], value: T) {
        let index = values.iter().position(|known| *known == value);
        self.bytes([index.expect("every value is listed") as u8]);
    }

    pub fn action(&mut self, mv: Move) {
        self.bytes(action_bytes(self.size, mv));
    }

    pub fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        memory::reserve(&mut self.out, bytes)
    }

    pub fn count(&mut self, count: usize) {
        self.bytes((count as u64).to_le_bytes());
    }

    /// Writes `bytes` after their number.
    pub fn run(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.out.extend_from_slice(bytes);
    }

    pub fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Writer, &T)) {
        self.bytes((items.len() as u32).to_le_bytes());
        items.iter().for_each(|item| write(self, item));
    }

    pub fn verdict(&mut self, verdict: Verdict) {
        self.choice(&ENDINGS, verdict.ending);
        self.choice(&COLOR_OR_NONE, verdict.winner);
        self.choice(&FLAG, verdict.margin.is_some());
        self.bytes(verdict.margin.unwrap_or(0.0).to_le_bytes());
    }

    pub fn finish(self) -> Vec<u8> {
        with_checksum(self.out)
    }
}

pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    len: usize,
    pub kind: Kind,
    pub size: Size,
}

fn refuse<T>(why: impl Into<String>) -> Result<T, Error> {
    Err(Error::Load(why.into()))
}

impl<'a> Reader<'a> {
    /// Checks the frame of a game.
    pub fn open(bytes: &'a [u8]) -> Result<Reader<'a>, Error> {
        Reader::open_framed(GAME, bytes)
    }

    pub fn open_framed(frame: Frame, bytes: &'a [u8]) -> Result<Reader<'a>, Error> {
        let len = bytes.len().saturating_sub(CHECKSUM_BYTES);
        if let [kind, width, height, rest @ ..] = frame.body(bytes).map_err(Error::Load)?
            && let Some(&kind) = KINDS.get(usize::from(*kind))
            && let Ok(size) = Size::new((*width).into(), (*height).into())
        {
            return Ok(Reader { rest, len, kind, size });
        }
        refuse("its kind of game or its size is unknown")
    }

    /// Reads the body of a game of `kind`, and adds the place to any error.
    pub fn read<T>(
        mut self,
        kind: Kind,
        body: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if kind != self.kind {
            return refuse(format!("it is a game of {}, not of {kind}", self.kind));
        }
        body(&mut self).or_else(|error| {
            let why = match error {
                Error::Memory { .. } | Error::Interrupted => return Err(error),
                Error::Load(why) => why,
                _ => error.to_string(),
            };
            refuse(format!("before byte {}: {why}", self.len - self.rest.len()))
        })
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let Some((bytes, rest)) = self.rest.split_first_chunk() else {
            return refuse("the game is cut short");
        };
        self.rest = rest;
        Ok(*bytes)
    }

    pub fn expect_end(&self) -> Result<(), Error> {
        if self.is_done() { Ok(()) } else { refuse("there are bytes left over") }
    }

    pub fn count(&mut self) -> Result<usize, Error> {
        u64::from_le_bytes(self.bytes()?).try_into().or_else(|_| refuse("a count is too large"))
    }

    pub fn run(&mut self) -> Result<&'a [u8], Error> {
        let len = self.count()?;
        self.rest.split_off(..len).map_or_else(|| refuse("the game is cut short"), Ok)
    }

    pub fn choice<T: Copy>(&mut self, values: &[T]) -> Result<T, Error> {
        let [index] = self.bytes()?;
        values.get(usize::from(index)).map_or_else(|| refuse("unknown code"), |value| Ok(*value))
    }

    pub fn action(&mut self) -> Result<Move, Error> {
        Ok(self.size.move_of(u16::from_le_bytes(self.bytes()?).into()))
    }

    pub fn point(&mut self) -> Result<Point, Error> {
        Ok(self.action()?.point().ok_or(IllegalMove::OffBoard)?)
    }

    pub fn real(&mut self) -> Result<f64, Error> {
        let number = f64::from_le_bytes(self.bytes()?);
        if number.is_finite() { Ok(number) } else { refuse("a number is not finite") }
    }

    pub fn verdict(&mut self) -> Result<Verdict, Error> {
        let ending = self.choice(&ENDINGS)?;
        let winner = self.choice(&COLOR_OR_NONE)?;
        let margin = self.choice(&FLAG)?.then_some(self.real()?);
        Ok(Verdict { ending, winner, margin })
    }

    pub fn list<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        (0..u32::from_le_bytes(self.bytes()?)).map(|_| read(self)).collect()
    }
}

/// The checksum that closes everything saved.
#[cfg(not(target_family = "wasm"))]
fn crc32(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

/// The same with a table of 1 kB, where the other's 16 kB would have to be downloaded.
#[cfg(target_family = "wasm")]
fn crc32(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
