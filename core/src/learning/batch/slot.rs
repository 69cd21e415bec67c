//! One game of a batch.

use crate::{
    Error, Game, Move, Rng, Settlement,
    learning::stepping::{Arrays, Limits, Outcome, SavedMoves, Stepper, move_of},
    machine::memory,
    simd::Kernel,
};

/// What every slot of a batch goes by.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub limits: Limits,
    pub auto_reset: bool,
}

pub(super) struct Slot<L> {
    pub stepper: L,
    pub rng: Rng,
    /// The moves since the game was started or set.
    pub moves: usize,
    /// The moves that it can have without allocating.
    room: usize,
    /// What the last step reported. After an automatic reset it is about the game before.
    pub reported: Outcome,
    /// The count of the game that a step has finished, if it was asked for then.
    count: Option<Box<Settlement>>,
    /// Whether the last step finished a game.
    pub has_just_finished: bool,
    /// The saved moves of that game, if it has been reset.
    pub finished: Vec<u8>,
    /// A stepper that has the start's rules and room for it, while `stepper` is a game that was set.
    spare: Vec<L>,
}

impl<L: Stepper> Slot<L> {
    pub fn new(start: &L, rng: Rng, settings: Settings) -> Result<Slot<L>, Error> {
        let room = Slot::usual_room(start, settings);
        let mut slot = Slot {
            stepper: start.copy_with_room(room)?,
            rng,
            moves: 0,
            room,
            reported: Outcome::default(),
            count: None,
            has_just_finished: false,
            finished: Vec::new(),
            spare: Vec::new(),
        };
        if settings.auto_reset {
            memory::make_room(&mut slot.finished, start.saved().len_after(room))?;
        }
        slot.begin(room);
        slot.report_no_step();
        Ok(slot)
    }

    /// Enough for any game under the default limit, so that its memory is asked for at once.
    fn usual_room(stepper: &L, settings: Settings) -> usize {
        settings.limits.max_moves.min(Limits::usual_moves(stepper.size()))
    }

    fn begin(&mut self, room: usize) {
        self.moves = 0;
        self.room = room;
    }

    fn report_no_step(&mut self) {
        self.reported = Outcome { terminated: self.stepper.is_over(), ..Outcome::default() };
        self.count = None;
        self.has_just_finished = false;
    }

    /// Puts `game` in this slot until it is next reset.
    pub fn set(&mut self, game: &Game, settings: Settings) -> Result<(), Error> {
        let mut stepper = L::new(game)?;
        let room = Slot::usual_room(&stepper, settings);
        stepper.make_room(room)?;
        if settings.auto_reset {
            memory::make_room(&mut self.finished, stepper.saved().len_after(room))?;
        }
        memory::make_room(&mut self.spare, 1)?;
        let old = std::mem::replace(&mut self.stepper, stepper);
        if self.spare.is_empty() {
            self.spare.push(old);
        }
        self.begin(room);
        self.report_no_step();
        Ok(())
    }

    fn restart(&mut self, start: &L, settings: Settings) {
        if let Some(stepper) = self.spare.pop() {
            self.stepper = stepper;
        }
        self.stepper.go_back_to(start);
        self.begin(Slot::usual_room(start, settings));
    }

    pub fn reset(&mut self, start: &L, settings: Settings) {
        self.restart(start, settings);
        self.report_no_step();
    }

    #[inline(always)]
    pub fn is_finished(&self, settings: Settings) -> bool {
        self.stepper.is_over() || self.moves >= settings.limits.max_moves
    }

    /// Gets ready to play `action`, or says why not. `index` is this slot's.
    #[inline(always)]
    pub fn prepare(&mut self, index: usize, action: i32, settings: Settings) -> Result<(), Error> {
        if self.is_finished(settings) {
            return Ok(());
        }
        if !self.stepper.allows(move_of(self.stepper.size(), action)) {
            return Err(self.refusal(index, action));
        }
        if self.moves >= self.room {
            self.grow(settings)?;
        }
        Ok(())
    }

    #[cold]
    fn refusal(&self, index: usize, action: i32) -> Error {
        let played = self.stepper.saved().game().play(move_of(self.stepper.size(), action));
        Error::IllegalAction { index, action, illegal: played.expect_err("it is not allowed") }
    }

    #[cold]
    fn grow(&mut self, settings: Settings) -> Result<(), Error> {
        let more = self.moves.max(1);
        self.stepper.make_room(more)?;
        if settings.auto_reset {
            memory::make_room(&mut self.finished, self.stepper.saved().len_after(more))?;
        }
        self.room = self.moves + more;
        Ok(())
    }

    /// Plays an action that was prepared.
    #[inline(always)]
    pub fn step(
        &mut self,
        kernel: impl Kernel,
        action: i32,
        start: &L,
        settings: Settings,
        keeps_count: bool,
    ) {
        let plays = !self.is_finished(settings);
        if plays {
            self.stepper.play(kernel, move_of(self.stepper.size(), action));
            self.moves += 1;
        }
        let terminated = self.stepper.is_over();
        let truncated = !terminated && self.moves >= settings.limits.max_moves;
        self.reported = Outcome { winner: None, terminated, truncated };
        self.has_just_finished = plays && self.reported.is_end();
        if self.reported.is_end() {
            self.finish(start, settings, keeps_count);
        }
    }

    #[inline(never)]
    fn finish(&mut self, start: &L, settings: Settings, keeps_count: bool) {
        if self.has_just_finished {
            let end = self.stepper.end(settings.limits);
            self.reported.winner = end.winner;
            self.count = keeps_count.then(|| Box::new(end.count));
        } else if settings.auto_reset {
            self.count = None;
        }
        if settings.auto_reset {
            self.finished.clear();
            self.finished.extend_from_slice(self.stepper.saved().bytes());
            self.restart(start, settings);
        }
    }

    /// The game that the last step finished.
    pub fn just_finished(&self, settings: Settings) -> Option<Game> {
        let bytes = if settings.auto_reset { &self.finished } else { self.stepper.saved().bytes() };
        self.has_just_finished.then(|| {
            settings.limits.marked(SavedMoves::load(bytes).expect("the saved moves are legal"))
        })
    }

    /// The count of the game that the last step reported as ended.
    #[inline(never)]
    fn count(&self, settings: Settings) -> Settlement {
        let game = || self.just_finished(settings).unwrap_or_else(|| self.game(settings));
        self.count.as_deref().cloned().unwrap_or_else(|| game().settle())
    }

    /// The game as it stands.
    pub fn game(&self, settings: Settings) -> Game {
        let game = self.stepper.saved().game();
        if self.is_finished(settings) { settings.limits.marked(game) } else { game }
    }

    #[inline(always)]
    pub fn draw(&mut self, kernel: impl Kernel, settings: Settings) -> Move {
        if self.is_finished(settings) {
            Move::Pass
        } else {
            self.stepper.draw(kernel, &mut self.rng)
        }
    }

    /// Adds this game's row to the arrays.
    #[inline(always)]
    pub fn observe(&self, kernel: impl Kernel, settings: Settings, out: &mut Arrays<'_>) {
        // A game that was set as finished, and then reset by a step, has no count left.
        let has_count = || self.has_just_finished || self.is_finished(settings);
        if out.wants_count && self.reported.is_end() && has_count() {
            out.push_outcome(self.reported, Some(&self.count(settings)));
        } else {
            out.push_outcome(self.reported, None);
        }
        out.push_turn(self.stepper.turn());
        if let Some(planes) = out.next_planes() {
            self.stepper.write_planes(kernel, out.encoder, planes);
        }
        if let Some(globals) = out.next_globals() {
            self.stepper.write_globals(out.encoder, globals);
        }
        if let Some(mask) = out.next_mask(self.is_finished(settings)) {
            self.stepper.write_mask(kernel, mask);
        }
    }
}
