//! A game of Go: a position, its rules and its history.

use std::fmt;

use super::{
    Captures, Ko, PointSet, Position, Rules,
    bits::with_layout,
    board::{Board, Played},
    history::{History, PastMove, Progress},
    layout::Words,
};
use crate::{
    Color, Error, IllegalMove, Move, Point, ReplayError, Rng, Size, Symmetry,
    error::replay,
    simd::{Kernel, active},
};

/// A change to a game that is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Setup(Vec<(Point, Option<Color>)>),
    Handicap(Vec<Point>),
    HandicapCount(u16),
    Turn(Color),
    Resume,
}

/// One thing that was done to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move(Color, Move),
    Edit(Edit),
}

/// A game of Go under a rule set, with undo.
///
/// Two games are equal when the same things were done to them under the same rules.
#[derive(Clone)]
pub struct Game {
    rules: Rules,
    position: Position,
    progress: Progress,
    history: History,
    /// Each edit, with the number of moves before it.
    pub(super) edits: Vec<(usize, Edit)>,
    /// Includes every point that a capture has emptied.
    emptied: PointSet,
}

impl Game {
    pub(super) const PASSES_TO_END: u8 = 2;

    /// A game on an empty board, with Black to move.
    pub fn new(size: Size, rules: Rules) -> Game {
        Game {
            rules,
            position: Position::new(size).with_suicide(rules.suicide),
            progress: Progress::default(),
            history: History::default(),
            edits: Vec::new(),
            emptied: PointSet::none(size),
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Color, Move)> + DoubleEndedIterator {
        self.history.steps.iter().map(|step| (step.color, step.mv))
    }

    /// The stones that `color` has taken. Those that the opponent lost by suicide count.
    pub fn prisoners(&self, color: Color) -> u32 {
        self.progress.prisoners[color as usize]
    }

    /// Whether two passes in a row have ended the game.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.progress.passes >= Game::PASSES_TO_END
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Captures, IllegalMove> {
        self.play_as(self.position.turn(), mv)
    }

    /// Plays a move for `color`, whoever was to move. The opponent is to move afterwards.
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<Captures, IllegalMove> {
        active!(kernel => self.play_with(kernel, color, mv))
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        replay(moves, |mv| self.play(mv))
    }

    #[inline(always)]
    fn play_with(
        &mut self,
        kernel: impl Kernel,
        color: Color,
        mv: Move,
    ) -> Result<Captures, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        // The board stays in registers until the move is known to stand, so no position is copied.
        with_layout!(self.position.size(), H => {
            let mut board = Board::<H<_>>::load(kernel.simd(), &self.position, color);
            let Played { captures, removed } = board.play(mv)?;
            if mv != Move::Pass && self.history.has_key(board.state.key, self.progress.setup_at) {
                let mut next = self.position;
                board.store(&mut next);
                if self.repeats(&next, color) {
                    return Err(IllegalMove::Superko);
                }
            }
            self.note(color, mv);
            board.store(&mut self.position);
            if captures != Captures::default() {
                self.count(color, captures, removed.words());
            }
            Ok(captures)
        })
    }

    /// Adds to the history a move that is about to be played.
    #[inline(never)]
    fn note(&mut self, color: Color, mv: Move) {
        let step = PastMove { color, mv, state: self.position.state, progress: self.progress };
        self.history.push(step, &self.position.stones, self.rules.ko);
        self.progress.passes = if mv == Move::Pass { self.progress.passes + 1 } else { 0 };
        self.progress.mover = Some(color);
    }

    fn count(&mut self, color: Color, captures: Captures, removed: Words) {
        for (taker, stones) in [(color, captures.captured), (color.opponent(), captures.lost)] {
            let prisoners = &mut self.progress.prisoners[taker as usize];
            *prisoners = prisoners.saturating_add(stones.into());
        }
        self.emptied |= PointSet { words: removed, size: self.position.size() };
    }

    fn repeats(&self, next: &Position, mover: Color) -> bool {
        self.history.repeats(next, mover, self.progress.setup_at, self.rules.ko)
    }

    /// The points on which the player to move may play; none once the game is over. Until then a
    /// pass is legal too.
    pub fn legal_points(&self) -> PointSet {
        if self.is_over() {
            return PointSet::none(self.position.size());
        }
        let mut legal = self.position.legal_points();
        if self.rules.ko != Ko::Simple {
            // A move that repeats a board is either a suicide, which needs a point with no empty
            // neighbour, or puts a stone where one has stood before.
            let holes = legal - self.position.empty().neighbours();
            for point in ((legal & self.emptied) | holes).iter() {
                let mut next = self.position;
                if next.play(point.into()).is_ok() && self.repeats(&next, self.position.turn()) {
                    legal.put(point, false);
                }
            }
        }
        legal
    }

    /// A move drawn uniformly from the legal points that are not the mover's own one-point eyes,
    /// or a pass if there is none. There is no move once the game is over.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        (!self.is_over()).then(|| self.position.random_move_among(&self.legal_points(), rng))
    }

    /// Takes back the last move, along with any setup, change of turn or resumption since, and
    /// returns it. With no move to take back, it changes nothing.
    pub fn undo(&mut self) -> Option<Move> {
        let step;
        (step, self.position) = self.history.pop()?;
        self.progress = step.progress;
        let moves = self.history.steps.len();
        self.edits.truncate(self.edits.partition_point(|&(before, _)| before <= moves));
        Some(step.mv)
    }

    /// Lets play go on after two passes. It does nothing to a game that is not over.
    #[inline]
    pub fn resume(&mut self) {
        if self.is_over() {
            self.progress.passes = 0;
            self.log(Edit::Resume);
        }
    }

    /// Gives the turn to `color`.
    #[inline]
    pub fn set_turn(&mut self, color: Color) {
        if color != self.position.turn() {
            self.position.state.turn = color;
            self.log(Edit::Turn(color));
        }
    }

    /// Changes the board as [`Position::setup`] does. Play starts afresh from it: earlier boards
    /// no longer count for superko, nor earlier passes for the end.
    pub fn setup(&mut self, changes: &[(Point, Option<Color>)]) -> Result<(), IllegalMove> {
        self.position.setup(changes)?;
        let prisoners = self.progress.prisoners;
        let setup_at = self.history.steps.len();
        self.progress = Progress { prisoners, setup_at, ..Progress::default() };
        self.log(Edit::Setup(changes.to_vec()));
        Ok(())
    }

    pub(super) fn log(&mut self, edit: Edit) {
        self.edits.push((self.history.steps.len(), edit));
    }

    pub(super) fn passes(&self) -> u8 {
        self.progress.passes
    }

    pub(super) fn emptied(&self) -> PointSet {
        self.emptied
    }

    /// The position after `moves` moves, with any setup since.
    fn position_after(&self, moves: usize) -> Position {
        if moves < self.history.steps.len() { self.history.position(moves) } else { self.position }
    }

    /// Up to `count` positions, oldest first and ending with the one now.
    pub(super) fn recent_positions(&self, count: usize) -> impl ExactSizeIterator<Item = Position> {
        let end = self.history.steps.len() + 1;
        (end.saturating_sub(count)..end).map(|moves| self.position_after(moves))
    }

    /// The positions that superko looks back to, and the one now.
    pub(super) fn positions_since_setup(&self) -> impl Iterator<Item = Position> {
        self.recent_positions(self.history.steps.len() + 1 - self.progress.setup_at)
    }

    /// The stones that the last move took off the board, unless there has been a setup since.
    pub(super) fn last_captured(&self) -> PointSet {
        let size = self.position.size();
        let Some(step) = self.history.steps[self.progress.setup_at..].last() else {
            return PointSet::none(size);
        };
        let before = !self.position_after(self.history.steps.len() - 1).empty();
        (before | PointSet::of(size, step.mv.point())) & self.position.empty()
    }

    /// All that was done to the game, in order.
    pub(super) fn events(&self) -> impl Iterator<Item = Event> {
        let mut moves = self.moves().enumerate().peekable();
        let mut edits = self.edits.iter().peekable();
        std::iter::from_fn(move || {
            let played = moves.peek().map_or(usize::MAX, |&(index, _)| index);
            match edits.next_if(|&&(before, _)| before <= played) {
                Some((_, edit)) => Some(Event::Edit(edit.clone())),
                None => moves.next().map(|(_, (color, mv))| Event::Move(color, mv)),
            }
        })
    }

    pub(super) fn apply(&mut self, event: Event) -> Result<(), Error> {
        match event {
            Event::Move(color, mv) => _ = self.play_as(color, mv)?,
            Event::Edit(Edit::Setup(changes)) => self.setup(&changes)?,
            Event::Edit(Edit::Handicap(points)) => self.free_handicap(&points)?,
            Event::Edit(Edit::HandicapCount(stones)) => self.declare_handicap(stones.into())?,
            Event::Edit(Edit::Turn(color)) => self.set_turn(color),
            Event::Edit(Edit::Resume) => self.resume(),
        }
        Ok(())
    }

    /// The same game, history included, on a board turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Game {
        let size = self.position.size();
        let mut image = Game::new(symmetry.size(size), self.rules);
        let transform = |point: &mut Point| *point = symmetry.point(size, *point);
        for mut event in self.events() {
            match &mut event {
                Event::Move(_, Move::Place(point)) => transform(point),
                Event::Edit(Edit::Setup(changes)) => {
                    changes.iter_mut().for_each(|(point, _)| transform(point));
                }
                Event::Edit(Edit::Handicap(points)) => points.iter_mut().for_each(transform),
                _ => {}
            }
            image.apply(event).expect("the rules are symmetric");
        }
        image
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.rules, &self.position) == (other.rules, &other.position)
            && self.edits == other.edits
            && self.moves().eq(other.moves())
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Go after {} moves, {:?}", self.moves().len(), self.position)
    }
}
