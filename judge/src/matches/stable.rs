//! The engines that wait for a game. Starting one may take minutes, so each plays as many as it can.

use std::sync::{Mutex, MutexGuard, PoisonError};

use flipko_core::Game;

use super::{MatchError, Settings, commands};
use crate::gtp::{Engine, Fault};

/// The lines of its stderr that are shown for an engine that stops the match.
const SHOWN_LINES: usize = 10;

pub struct Stable<'a> {
    settings: &'a Settings,
    /// For each player.
    idle: Mutex<Vec<Vec<Engine>>>,
}

impl Stable<'_> {
    pub fn new(settings: &Settings) -> Stable<'_> {
        Stable { settings, idle: Mutex::new(settings.players.iter().map(|_| Vec::new()).collect()) }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Vec<Engine>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn prepare(&self, engine: &mut Engine, start: &Game) -> Result<(), Fault> {
        commands::set_up(engine, start)?;
        self.settings.clock.map_or(Ok(()), |clock| clock.announce(engine))
    }

    /// An engine of `player` that has the board of `start`. One that has played before may have broken
    /// since, so only the failure of a new one is an error.
    pub fn take(&self, player: usize, start: &Game) -> Result<Engine, MatchError> {
        let used = self.idle()[player].pop();
        if let Some(mut engine) = used
            && self.prepare(&mut engine, start).is_ok()
        {
            return Ok(engine);
        }
        let player = &self.settings.players[player];
        let error = |cause, stderr| MatchError::Engine { name: player.name.clone(), cause, stderr };
        let mut engine =
            Engine::start(&player.command, self.settings.timeout).map_err(|cause| {
                error(format!("cannot start: {}: {cause}", player.command[0]), Vec::new())
            })?;
        match engine.greet(&commands::OPTIONAL).and_then(|()| self.prepare(&mut engine, start)) {
            Ok(()) => Ok(engine),
            Err(fault) => {
                let mut lines: Vec<_> = engine.kill().lines().map(str::to_owned).collect();
                lines.drain(..lines.len().saturating_sub(SHOWN_LINES));
                Err(error(fault.to_string(), lines))
            }
        }
    }

    pub fn give_back(&self, player: usize, engine: Engine) {
        self.idle()[player].push(engine);
    }
}

impl Drop for Stable<'_> {
    fn drop(&mut self) {
        self.idle().drain(..).flatten().for_each(Engine::quit);
    }
}
