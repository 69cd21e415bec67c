//! A size from a caller's numbers or text, which may name no board.

use std::str::FromStr;

use super::Size;
use crate::Error;

impl Size {
    /// A board of `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Size, Error> {
        let sides = 1..=Size::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(Error::Size(format!("{width}x{height}")))
        }
    }

    /// A square board.
    pub fn square(side: usize) -> Result<Size, Error> {
        Size::new(side, side)
    }
}

/// Reads `19`, or width and height as `9x13` or `9:13`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size, Error> {
        let (width, height) = text.split_once(['x', 'X', ':']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Size::new(width, height),
            _ => Err(Error::Size(format!("{text:?}"))),
        }
    }
}
