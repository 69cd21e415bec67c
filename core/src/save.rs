//! The frame round a saved game: `FLPK`, the format version, the kind, width and height, the
//! body, and a CRC-32 of all that. Numbers are little-endian. Each game writes its own body.

use crate::{Error, IllegalMove, Kind, Move, Point, Size};

const MAGIC: &[u8; 4] = b"FLPK";
const VERSION: u8 = 1;
const KINDS: [Kind; 2] = [Kind::Go, Kind::Reversi];

pub(crate) struct Writer {
    out: Vec<u8>,
    size: Size,
}

impl Writer {
    pub fn new(kind: Kind, size: Size) -> Writer {
        let mut writer = Writer { out: MAGIC.to_vec(), size };
        writer.bytes([VERSION]);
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
        let action = self.size.action(mv).expect("a game holds no point off its board");
        self.bytes((action as u16).to_le_bytes());
    }

    pub fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Writer, &T)) {
        self.bytes((items.len() as u32).to_le_bytes());
        items.iter().for_each(|item| write(self, item));
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes(crc32fast::hash(&self.out).to_le_bytes());
        self.out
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

impl Reader<'_> {
    /// Checks the frame.
    pub fn open(bytes: &[u8]) -> Result<Reader<'_>, Error> {
        match bytes.strip_prefix(MAGIC) {
            None => return refuse("the bytes are not a saved flipko game"),
            Some([version, ..]) if *version != VERSION => {
                return refuse(format!(
                    "its format is version {version}; this release reads {VERSION}"
                ));
            }
            Some(_) => {}
        }
        match bytes.split_last_chunk() {
            Some((framed @ [_, _, _, _, _, kind, width, height, rest @ ..], crc))
                if crc32fast::hash(framed) == u32::from_le_bytes(*crc) =>
            {
                match (KINDS.get(usize::from(*kind)), Size::new((*width).into(), (*height).into()))
                {
                    (Some(&kind), Ok(size)) => Ok(Reader { rest, len: framed.len(), kind, size }),
                    _ => refuse("its kind of game or its size is unknown"),
                }
            }
            _ => refuse("the bytes are damaged or cut short"),
        }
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
            let why = if let Error::Load(why) = error { why } else { error.to_string() };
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

    pub fn list<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        (0..u32::from_le_bytes(self.bytes()?)).map(|_| read(self)).collect()
    }
}
