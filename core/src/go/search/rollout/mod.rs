//! Random games of Go, with one game in each SIMD lane.

mod boards;
mod games;
mod sets;

use self::games::{Start, play_share};
use crate::{
    Kind, Size,
    go::{PointSet, Position},
    rollouts::{Grid, Share, max_moves},
    simd::{active, sealed::Sealed},
};

/// From the smallest. A board takes the first that holds it, whatever the CPU: the games of a seed
/// depend on that.
const GRIDS: [Grid; 4] = [
    Grid { words: 2, stride: 12 },
    Grid { words: 4, stride: 16 },
    Grid { words: 7, stride: 21 },
    Grid { words: Grid::MOST_WORDS, stride: 32 },
];

/// A board is crowded once fewer than one point in this many are candidates.
const CROWDED_BELOW: usize = 4;

pub(crate) fn grid_of(size: Size) -> Grid {
    let holds = |grid: &Grid| {
        size.width() < grid.stride && size.height() <= grid.words * (64 / grid.stride)
    };
    GRIDS.into_iter().find(holds).expect("the last holds any board")
}

/// Plays the games of `share` from `position`.
#[inline]
pub(crate) fn play(position: &Position, share: &mut Share<'_, '_>) {
    let size = position.size();
    let grid = grid_of(size);
    let words = |points: PointSet| grid.words_of((0..size.height()).map(|row| points.row(row)));
    let start = Start {
        area: words(PointSet::all(size)),
        own: words(position.stones(position.turn())),
        other: words(position.stones(position.turn().opponent())),
        ko: words(PointSet::of(size, position.ko())),
        turn: position.turn(),
        suicide: position.state.suicide,
        max_moves: max_moves(Kind::Go, size) as u32,
        few: (size.area() / CROWDED_BELOW) as u64,
    };
    macro_rules! on_grid {
        ($index:literal) => {
            active!(kernel => {
                play_share::<_, { GRIDS[$index].words }, { GRIDS[$index].stride as u32 }>(kernel.simd(), &start, share)
            })
        };
    }
    match GRIDS.iter().position(|known| *known == grid) {
        Some(0) => on_grid!(0),
        Some(1) => on_grid!(1),
        Some(2) => on_grid!(2),
        _ => on_grid!(3),
    }
}
