//! Uniform random games from a position, many at once.
//!
//! ```
//! use flipko_core::{Position, Size, go, rollouts::{Options, Outputs}};
//!
//! let position = Position::from(go::Position::new(Size::GO_9));
//! let (mut margins, mut owners) = ([0; 100], [0.0; 81]);
//! let mut outputs = Outputs::default();
//! outputs.margins = &mut margins;
//! outputs.owners = &mut owners;
//! position.rollouts(100, Options::default(), outputs)?;
//! let mean = margins.iter().sum::<i32>() as f32 / 100.0;
//! assert!((owners.iter().sum::<f32>() - mean).abs() < 0.001);
//! # Ok::<(), flipko_core::Error>(())
//! ```

mod piece;

use std::sync::Mutex;

use self::piece::Plan;
#[doc(hidden)]
pub use self::piece::Rooms;
pub(crate) use self::piece::{Ending, Grid, Piece};
use crate::{
    Color, Error, Game, Kind, Position, Size, error::check_len, go, memory::Out, reversi,
    workers::Workers,
};

/// How [`Position::rollouts`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Game `i` depends on this, the position and `i` alone, on every machine.
    pub seed: u64,
    /// The threads to use; 0 means all cores. The default is 1.
    pub threads: usize,
    /// Whether the game is over, which a position cannot know. No rollout then has a move.
    /// [`Game::rollouts`] sets this.
    pub is_over: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { seed: 0, threads: 1, is_over: false }
    }
}

/// The caller's arrays. An empty one is skipped.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs<'a> {
    /// For each game, the moves played, passes included.
    pub moves: &'a mut [u32],
    /// For each game, Black's count minus White's: discs in Reversi, and in Go the area with every
    /// stone alive and no komi.
    pub margins: &'a mut [i32],
    /// For each point, its mean owner by that count, from 1 for Black to -1 for White.
    pub owners: &'a mut [f32],
    /// For each game, [`max_moves`] elements: its [actions](Size::action), and then -1.
    pub actions: &'a mut [i32],
    /// For each game, its last board: 1 for Black, -1 for White and 0 for empty.
    pub boards: &'a mut [i8],
}

/// The most moves of a random game: four for each point in Go, where simple ko allows cycles, and
/// two in Reversi.
pub fn max_moves(kind: Kind, size: Size) -> usize {
    match kind {
        Kind::Go => go::rollout::max_moves(size),
        Kind::Reversi => 2 * size.area(),
    }
}

impl Game {
    /// [`Position::rollouts`] from the position now. From a game that is over, none has a move.
    pub fn rollouts(
        &self,
        count: usize,
        options: Options,
        outputs: Outputs<'_>,
    ) -> Result<(), Error> {
        self.position().rollouts(count, Options { is_over: self.is_over(), ..options }, outputs)
    }
}

impl Position {
    /// Plays `count` random games from here, and fills `outputs`. With no game, the owners are 0.
    ///
    /// Each move is drawn uniformly from those that [`Position::random_move`] draws from, but in a
    /// quicker way, so a seed need not give the games that it gives in [`Position::playouts`]. A game
    /// of Go ends at two passes in a row, or after [`max_moves`].
    #[inline]
    pub fn rollouts(
        &self,
        count: usize,
        options: Options,
        outputs: Outputs<'_>,
    ) -> Result<(), Error> {
        let rooms = Rooms {
            moves: Out::Values(outputs.moves),
            margins: Out::Values(outputs.margins),
            owners: Out::Values(outputs.owners),
            actions: Out::Values(outputs.actions),
            boards: Out::Values(outputs.boards),
        };
        self.rollouts_into(count, options, rooms)
    }

    #[doc(hidden)]
    #[inline]
    pub fn rollouts_into(
        &self,
        count: usize,
        options: Options,
        rooms: Rooms<'_>,
    ) -> Result<(), Error> {
        match self {
            _ if options.is_over => {
                let grid = Grid { words: Grid::MOST_WORDS, stride: 32 };
                let ending = self.as_ending(grid);
                run(self, grid, count, options, rooms, &|piece| {
                    (0..piece.len()).for_each(|game| piece.finish(game, &ending));
                })
            }
            Position::Go(position) => {
                let grid = go::rollout::grid_of(self.size());
                run(self, grid, count, options, rooms, &|piece| go::rollout::play(position, piece))
            }
            Position::Reversi(position) => {
                run(self, reversi::GRID, count, options, rooms, &|piece| position.roll_out(piece))
            }
        }
    }

    /// A game that ends here, with no move.
    fn as_ending(&self, grid: Grid) -> Ending<{ Grid::MOST_WORDS }> {
        let size = self.size();
        let mut stones = [go::PointSet::none(size); 2];
        for point in size.points() {
            if let Some(color) = self.at(point) {
                stones[color as usize].insert(point).expect("it is on the board");
            }
        }
        let owned = match self {
            Position::Go(position) => position.areas_without(go::PointSet::none(size)),
            Position::Reversi(_) => stones,
        };
        let words = |set: go::PointSet| grid.words_of((0..size.height()).map(|row| set.row(row)));
        Ending { moves: 0, turn: Color::Black, stones: stones.map(words), owned: owned.map(words) }
    }
}

/// Shares the games out in pieces, which `play` plays.
fn run(
    position: &Position,
    grid: Grid,
    count: usize,
    options: Options,
    mut rooms: Rooms<'_>,
    play: &(dyn Fn(&mut Piece<'_, '_>) + Sync),
) -> Result<(), Error> {
    let size = position.size();
    let max_moves = max_moves(position.kind(), size);
    let check =
        |name, len, expected| if len == 0 { Ok(()) } else { check_len(name, len, expected) };
    check("moves", rooms.moves.len(), count)?;
    check("margins", rooms.margins.len(), count)?;
    check("owners", rooms.owners.len(), size.area())?;
    check("actions", rooms.actions.len(), count.saturating_mul(max_moves))?;
    check("boards", rooms.boards.len(), count.saturating_mul(size.area()))?;
    let workers = Workers::new(options.threads)?;

    let plan = Plan::new(options.seed, size, grid, max_moves);
    let mut owners = std::mem::take(&mut rooms.owners);
    let pieces = Mutex::new((0..count).step_by(Piece::MOST_GAMES).map(|first| {
        let len = Piece::MOST_GAMES.min(count - first);
        let out = Rooms {
            moves: rooms.moves.split_off(len),
            margins: rooms.margins.split_off(len),
            owners: Out::default(),
            actions: rooms.actions.split_off(len * max_moves),
            boards: rooms.boards.split_off(len * size.area()),
        };
        Piece::new(&plan, first, len, out)
    }));
    // Whole numbers, so that the order in which the pieces finish changes nothing.
    let leads = Mutex::new(vec![0; size.area()]);
    let next_piece = || pieces.lock().expect("no holder panics").next();
    workers.run_until_interrupted(|stop| {
        while !stop.is_due()
            && let Some(mut piece) = next_piece()
        {
            play(&mut piece);
            piece.add_leads(&mut leads.lock().expect("no holder panics"));
        }
    })?;
    for lead in leads.into_inner().expect("no holder panics") {
        owners.push(&[(lead as f64 / count.max(1) as f64) as f32]);
    }
    Ok(())
}
