//! Pixels, and painting outlines on them.

use zeno::{Command, Mask, Style, Transform};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// An opaque picture, white at first.
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    /// Row by row, from the top.
    pub pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Canvas {
        Canvas { width, height, pixels: vec![[u8::MAX; 3]; width * height] }
    }

    /// Fills or strokes `outline`, with smooth edges. What falls outside the canvas is dropped.
    pub fn paint(&mut self, outline: &[Command], style: Style, transform: Transform, color: Rgb) {
        if outline.is_empty() {
            return;
        }
        let (mask, place) = Mask::new(outline).style(style).transform(Some(transform)).render();
        if mask.is_empty() {
            return;
        }
        for (y, row) in (place.top..).zip(mask.chunks(place.width as usize)) {
            for (x, &coverage) in (place.left..).zip(row) {
                if coverage > 0
                    && let Some(pixel) = self.pixel(x, y)
                {
                    blend(pixel, color, coverage);
                }
            }
        }
    }

    fn pixel(&mut self, x: i32, y: i32) -> Option<&mut Rgb> {
        let x = usize::try_from(x).ok().filter(|&x| x < self.width)?;
        let y = usize::try_from(y).ok()?;
        self.pixels.get_mut(y * self.width + x)
    }
}

/// Moves `pixel` towards `color`, by `coverage` parts in 255.
fn blend(pixel: &mut Rgb, color: Rgb, coverage: u8) {
    let coverage = u32::from(coverage);
    for (old, new) in pixel.iter_mut().zip(color) {
        let sum = u32::from(new) * coverage + u32::from(*old) * (255 - coverage);
        *old = ((sum + 127) / 255) as u8;
    }
}
