//! What the cases of both exercises are made with.

use flipko_core::{Rng, Symmetry};

/// Each clockwise, to go with [`TURNS`].
pub type TurnNames = [&'static str; 4];
pub const EDGES: TurnNames = ["top", "right", "bottom", "left"];
pub const CORNERS: TurnNames = ["top-left", "top-right", "bottom-right", "bottom-left"];
pub const TURNS: [Symmetry; 4] =
    [Symmetry::Identity, Symmetry::Rotate90, Symmetry::Rotate180, Symmetry::Rotate270];

/// One of `items`, which are not none.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}
