//! Rollouts from a position or a game of either kind.

use std::sync::Mutex;

use crate::{
    Color, Error, Game, Position,
    basics::error::check_len_or_empty,
    go,
    machine::{memory::Out, workers::Workers},
    reversi,
    rollouts::{Grid, LastBoard, Options, Outputs, Plan, Share, max_moves},
};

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
    /// Each move is drawn uniformly from those that [`Position::random_move`] draws from. A game
    /// of Go ends at two passes in a row, or after [`max_moves`].
    #[inline]
    pub fn rollouts(
        &self,
        count: usize,
        options: Options,
        outputs: Outputs<'_>,
    ) -> Result<(), Error> {
        match self {
            _ if options.is_over => {
                let grid = go::search::rollout::grid_of(self.size());
                let last = self.as_last_board(grid);
                run(self, grid, count, options, outputs, &|share| {
                    (0..share.len()).for_each(|game| share.finish(game, &last));
                })
            }
            Position::Go(position) => {
                let grid = go::search::rollout::grid_of(self.size());
                run(self, grid, count, options, outputs, &|share| {
                    go::search::rollout::play(position, share)
                })
            }
            Position::Reversi(position) => {
                run(self, reversi::GRID, count, options, outputs, &|share| position.roll_out(share))
            }
        }
    }

    /// A game that ends here, with no move.
    fn as_last_board(&self, grid: Grid) -> LastBoard<{ Grid::MOST_WORDS }> {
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
        LastBoard {
            moves: 0,
            turn: Color::Black,
            stones: stones.map(words),
            owned: owned.map(words),
        }
    }
}

/// Divides the games into shares, which `play` plays.
fn run(
    position: &Position,
    grid: Grid,
    count: usize,
    options: Options,
    mut outputs: Outputs<'_>,
    play: &(dyn Fn(&mut Share<'_, '_>) + Sync),
) -> Result<(), Error> {
    let size = position.size();
    let max_moves = max_moves(position.kind(), size);

    check_len_or_empty("moves", outputs.moves.len(), count)?;
    check_len_or_empty("margins", outputs.margins.len(), count)?;
    check_len_or_empty("owners", outputs.owners.len(), size.area())?;
    check_len_or_empty("actions", outputs.actions.len(), count.saturating_mul(max_moves))?;
    check_len_or_empty("boards", outputs.boards.len(), count.saturating_mul(size.area()))?;
    let workers = Workers::new(options.threads)?;

    let plan = Plan::new(options.seed, size, grid, max_moves);
    let mut owners = std::mem::take(&mut outputs.owners);
    let shares = Mutex::new((0..count).step_by(Share::MOST_GAMES).map(|first| {
        let len = Share::MOST_GAMES.min(count - first);
        let out = Outputs {
            moves: outputs.moves.split_off(len),
            margins: outputs.margins.split_off(len),
            owners: Out::default(),
            actions: outputs.actions.split_off(len * max_moves),
            boards: outputs.boards.split_off(len * size.area()),
        };
        Share::new(&plan, first, len, out)
    }));
    // Whole numbers, so that the order in which the shares finish changes nothing.
    let leads = Mutex::new(vec![0; size.area()]);
    let next_share = || shares.lock().expect("no holder panics").next();
    workers.run_until_interrupted(|stop| {
        while !stop.is_due()
            && let Some(mut share) = next_share()
        {
            play(&mut share);
            share.add_leads(&mut leads.lock().expect("no holder panics"));
        }
    })?;
    for lead in leads.into_inner().expect("no holder panics") {
        owners.push(&[(lead as f64 / count.max(1) as f64) as f32]);
    }
    Ok(())
}
