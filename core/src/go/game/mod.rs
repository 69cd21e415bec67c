//! A game of Go: a position, its rules and its history.

mod end;
pub(crate) mod handicap;
mod history;
pub(crate) mod save;
pub(crate) mod screen;

use std::fmt;

use self::history::{Counters, History, PastMove};
use crate::{
    Color, Error, IllegalMove, Move, Point, ReplayError, Rng, Size, Symmetry, Verdict,
    basics::error::replay,
    go::{
        Captures, Ko, Komi, PointSet, Position, Rules, SearchPosition,
        board::{
            bits::with_layout,
            layout::Words,
            placing::{Board, Played},
        },
        ending::score::Marks,
    },
    simd::{Kernel, active},
};

/// A change to a game that is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Setup(Vec<(Point, Option<Color>)>),
    Handicap(Vec<Point>),
    HandicapCount(u16),
    Turn(Color),
    Resume,
}

/// One thing that was done to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Move(Color, Move),
    Edit(Edit),
}

/// A game of Go under a rule set, with undo.
///
/// Two games are equal when the same things were done to them under the same rules, and they end
/// alike.
#[derive(Clone)]
pub struct Game {
    pub(crate) rules: Rules,
    /// False while the komi is only that of the rule set, which a handicap replaces.
    pub(crate) is_komi_given: bool,
    position: Position,
    pub(crate) counters: Counters,
    history: History,
    /// Each edit, with the number of moves before it.
    pub(crate) edits: Vec<(usize, Edit)>,
    /// Includes every point that a capture has emptied.
    emptied: PointSet,
    pub(crate) marks: Marks,
    /// A result that was given, and not reached by the moves.
    pub(crate) ruling: Option<Verdict>,
}

impl Game {
    pub(crate) const PASSES_TO_END: u8 = 2;

    /// A game on an empty board, with Black to move.
    pub fn new(size: Size, rules: Rules) -> Game {
        Game {
            rules,
            is_komi_given: !rules.has_usual_komi(),
            position: Position::new(size).with_suicide(rules.suicide),
            counters: Counters::default(),
            history: History::default(),
            edits: Vec::new(),
            emptied: PointSet::none(size),
            marks: Marks::None,
            ruling: None,
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Gives the game this komi, at any time. A handicap does not change a komi that was set so, nor
    /// one that differs from the usual komi of the rules.
    pub fn set_komi(&mut self, komi: Komi) {
        self.is_komi_given = true;
        if std::mem::replace(&mut self.rules.komi, komi) != komi {
            self.recount();
        }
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
        self.counters.prisoners[color as usize]
    }

    /// Whether the game has ended: by two passes, by [`Game::end`], or under simple ko by a situation
    /// that has come for the third time.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_passed_out() || self.counters.is_third_time || self.ruling.is_some()
    }

    /// Whether the last two moves are passes, with no resumption since.
    #[inline]
    pub fn is_passed_out(&self) -> bool {
        self.counters.passes >= Game::PASSES_TO_END
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Captures, IllegalMove> {
        self.play_as(self.position.turn(), mv)
    }

    /// Plays a move for `color`, whoever was to move. The opponent is to move afterwards, unless
    /// Black has [handicap stones left](Game::handicap_left).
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
            if self.rules.ko != Ko::Simple
                && mv != Move::Pass
                && self.history.has_key(board.state.key, self.counters.since)
            {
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
            self.conclude(color, mv);
            Ok(captures)
        })
    }

    /// Adds to the history a move that is about to be played.
    #[inline(never)]
    fn note(&mut self, color: Color, mv: Move) {
        let step = PastMove { color, mv, state: self.position.state, counters: self.counters };
        self.history.push(step, &self.position.stones, self.rules.ko);
        self.counters.passes = if mv == Move::Pass { self.counters.passes + 1 } else { 0 };
        self.counters.mover = Some(color);
        self.marks = Marks::None;
    }

    /// What follows from a move that has been played: whose turn it is, and whether a cycle ends it.
    #[inline]
    fn conclude(&mut self, color: Color, mv: Move) {
        if self.counters.placing.keeps_turn_after(color, mv) {
            self.position.state.turn = color;
        }
        // A stone on a point that has never lost one makes a new board.
        let may_repeat = || mv.point().is_none_or(|point| self.emptied.contains(point));
        if self.rules.ko == Ko::Simple && may_repeat() && !self.is_passed_out() {
            self.counters.is_third_time =
                self.history.is_third_time(&self.position, color, self.counters.since);
        }
    }

    fn count(&mut self, color: Color, captures: Captures, removed: Words) {
        captures.credit(color, &mut self.counters.prisoners);
        self.emptied |= PointSet { words: removed, size: self.position.size() };
    }

    fn repeats(&self, next: &Position, mover: Color) -> bool {
        self.history.repeats(next, mover, self.counters.since, self.rules.ko)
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

    /// Takes back the last move, along with any setup, change of turn, resumption, marks or end
    /// since, and returns it. With no move to take back, it changes nothing.
    pub fn undo(&mut self) -> Option<Move> {
        let step;
        (step, self.position) = self.history.pop()?;
        self.counters = step.counters;
        self.clear_end();
        let moves = self.history.steps.len();
        self.edits.truncate(self.edits.partition_point(|&(before, _)| before <= moves));
        Some(step.mv)
    }

    /// Lets play go on, however the game has ended, and removes the marks.
    #[inline]
    pub fn resume(&mut self) {
        self.clear_end();
        if self.is_over() {
            self.counters.passes = 0;
            self.counters.is_third_time = false;
            if self.rules.ko == Ko::Simple {
                self.counters.since = self.history.steps.len();
            }
            self.log(Edit::Resume);
        }
    }

    /// Whether play was resumed after the last move, or a setup has made a last pass count no more.
    pub fn is_resumed(&self) -> bool {
        let mut since_last_move =
            self.edits.iter().rev().take_while(|it| it.0 == self.moves().len());
        let is_after_pass = self.moves().next_back().is_some_and(|(_, mv)| mv == Move::Pass);
        since_last_move.any(|(_, edit)| match edit {
            Edit::Resume => true,
            Edit::Setup(_) => is_after_pass,
            _ => false,
        })
    }

    #[inline]
    fn clear_end(&mut self) {
        self.marks = Marks::None;
        self.ruling = None;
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
    /// no longer count as repetitions, and a game that was over is not.
    pub fn setup(&mut self, changes: &[(Point, Option<Color>)]) -> Result<(), IllegalMove> {
        self.position.setup(changes)?;
        let prisoners = self.counters.prisoners;
        let since = self.history.steps.len();
        let placing = self.counters.placing.after_setup(&self.position, self.handicap());
        self.counters = Counters { prisoners, since, placing, ..Counters::default() };
        self.clear_end();
        self.log(Edit::Setup(changes.to_vec()));
        Ok(())
    }

    pub(crate) fn log(&mut self, edit: Edit) {
        self.edits.push((self.history.steps.len(), edit));
    }

    pub(crate) fn emptied(&self) -> PointSet {
        self.emptied
    }

    /// The position after `moves` moves, with any setup since.
    fn position_after(&self, moves: usize) -> Position {
        if moves < self.history.steps.len() { self.history.position(moves) } else { self.position }
    }

    /// Up to `count` positions, oldest first and ending with the one now.
    pub(crate) fn recent_positions(&self, count: usize) -> impl ExactSizeIterator<Item = Position> {
        let end = self.history.steps.len() + 1;
        (end.saturating_sub(count)..end).map(|moves| self.position_after(moves))
    }

    /// The positions that a repetition is looked for in, oldest first and ending with the one now.
    /// Each comes with the colour that moved into it, if that is known yet.
    pub(crate) fn situations(&self) -> impl Iterator<Item = (Position, Option<Color>)> {
        let earlier = self.counters.since..self.history.steps.len();
        let earlier = earlier
            .map(|index| (self.history.position(index), Some(self.history.steps[index].mover())));
        earlier.chain([(self.position, self.counters.mover)])
    }

    /// The stones that the last move took off the board, unless there has been a setup since.
    pub fn last_captured(&self) -> PointSet {
        let size = self.position.size();
        let Some(step) = self.history.steps.last().filter(|_| self.counters.mover.is_some()) else {
            return PointSet::none(size);
        };
        let before = !self.position_after(self.history.steps.len() - 1).empty();
        (before | PointSet::of(size, step.mv.point())) & self.position.empty()
    }

    /// All that was done to the game, in order.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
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

    pub(crate) fn apply(&mut self, event: Event) -> Result<(), Error> {
        match event {
            Event::Move(color, mv) => {
                // Saved games from before a cycle ended them play on through one.
                if self.counters.is_third_time {
                    self.resume();
                }
                self.play_as(color, mv)?;
            }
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
        image.is_komi_given = true;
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
        image.is_komi_given = self.is_komi_given;
        image.ruling = self.ruling;
        image.marks = match self.marks {
            Marks::Stones(dead) => Marks::Stones(dead.transformed(symmetry)),
            marks => marks,
        };
        image
    }
}

/// The position as it stands, which knows the prisoners and what the last move captured.
impl From<&Game> for SearchPosition {
    #[inline]
    fn from(game: &Game) -> SearchPosition {
        SearchPosition::after(*game.position(), game.last_captured(), game.counters.prisoners)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.rules, &self.position) == (other.rules, &other.position)
            && self.edits == other.edits
            && self.moves().eq(other.moves())
            && self.ends_as(other)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Go after {} moves, {:?}", self.moves().len(), self.position)
    }
}
