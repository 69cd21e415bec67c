//! Matches between engines that speak GTP. `docs/matches.md` is the manual.
//!
//! Each engine runs as a [`process`](crate::process), so the caller's `main` must begin as that module
//! says.

mod clock;
mod commands;
mod folder;
mod openings;
mod referee;
mod report;
mod settings;
mod stable;
mod standings;
mod statistics;

use std::{
    ops::ControlFlow,
    path::Path,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

pub use self::{
    clock::{Clock, Overtime},
    folder::file_name,
    openings::{Opening, Openings},
    report::Report,
    settings::{Player, Settings},
    standings::{Decision, Meeting, Results, Standing, Standings},
    statistics::{Elo, Pairs, Sprt},
};
use self::{folder::Folder, referee::End, stable::Stable};

/// Why a match cannot go on. The games that have ended are kept.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    /// The settings make no match, or not the one in the folder.
    #[error("{0}")]
    Settings(String),
    /// A file cannot be read or written.
    #[error("{0}")]
    Folder(String),
    /// An engine cannot start, or refuses the board.
    #[error("the engine {name} {cause}")]
    Engine {
        /// Its name.
        name: String,
        /// What it did.
        cause: String,
        /// The last lines that it wrote there.
        stderr: Vec<String>,
    },
}

/// A match, with the games that its folder has so far.
pub struct Match<'a> {
    settings: &'a Settings,
    folder: Folder,
    standings: Standings,
}

impl<'a> Match<'a> {
    /// Begins a match in the folder at `path`, or takes up the one that is there.
    pub fn open(settings: &'a Settings, path: &Path) -> Result<Match<'a>, MatchError> {
        settings.check().map_err(MatchError::Settings)?;
        let folder = Folder::open(path, settings)?;
        let mut standings = Standings::new(settings);
        for number in (0..folder.end.min(settings.total())).filter(|&number| folder.has(number)) {
            standings.add(settings, &folder.read(settings, number)?);
        }
        Ok(Match { settings, folder, standings })
    }

    /// The table so far.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    /// Plays the games that are missing, and shows `visit` each once it is written, until that breaks.
    pub fn play(
        &mut self,
        mut visit: impl FnMut(&Report, &Standings) -> ControlFlow<()>,
    ) -> Result<(), MatchError> {
        let Match { settings, folder, standings } = self;
        let missing = settings.total() - standings.games;
        if missing == 0 || standings.decision.is_some() {
            return Ok(());
        }
        let ground = Ground {
            settings,
            folder,
            stable: Stable::new(settings),
            next: 0.into(),
            stop: false.into(),
        };
        // Any engine that cannot play at all is found before the first game.
        let start = settings.openings.get(0).start;
        for player in 0..settings.players.len() {
            let engine = ground.stable.take(player, &start)?;
            ground.stable.give_back(player, engine);
        }

        let (sender, reports) = mpsc::sync_channel(0);
        thread::scope(|scope| {
            for sender in vec![sender; settings.jobs.clamp(1, missing)] {
                let ground = &ground;
                scope.spawn(move || {
                    while let Some(report) = ground.play_next().transpose() {
                        if sender.send(report).is_err() {
                            break;
                        }
                    }
                });
            }
            let mut outcome = Ok(());
            for report in reports {
                let goes_on = match report {
                    Ok(report) => {
                        standings.add(settings, &report);
                        visit(&report, standings).is_continue() && standings.decision.is_none()
                    }
                    Err(error) => {
                        outcome = outcome.and(Err(error));
                        false
                    }
                };
                ground.stop.fetch_or(!goes_on, Relaxed);
            }
            outcome
        })
    }
}

/// What the threads that play games share.
struct Ground<'a> {
    settings: &'a Settings,
    folder: &'a Folder,
    stable: Stable<'a>,
    /// The first game that no thread has taken.
    next: AtomicUsize,
    /// Once this is set, games under way are given up.
    stop: AtomicBool,
}

impl Ground<'_> {
    /// None if no game is left, or the match has stopped.
    fn play_next(&self) -> Result<Option<Report>, MatchError> {
        let numbers = std::iter::repeat_with(|| self.next.fetch_add(1, Relaxed));
        let mut due = numbers
            .take_while(|&number| number < self.settings.total() && !self.stop.load(Relaxed));
        let Some(number) = due.find(|&number| !self.folder.has(number)) else { return Ok(None) };

        let fixture = self.settings.fixture(number);
        let opening = self.settings.openings.get(fixture.round / 2);
        let take = |side: usize| self.stable.take(fixture.players[side], &opening.start);
        let mut engines = [take(0)?, take(1)?];
        let Some(finished) = referee::play(self.settings, &opening, &mut engines, &self.stop)
        else {
            return Ok(None);
        };

        // After Ctrl-C an engine seems to have crashed. But killing it then waits for ever, as
        // `process::exit` has begun, so that no such game is written.
        let mut stderr = String::new();
        for (side, engine) in engines.into_iter().enumerate() {
            if finished.is_sound[side] {
                self.stable.give_back(fixture.players[side], engine);
            } else if matches!(finished.end, End::Fault(..)) {
                stderr = engine.kill();
            }
        }
        let record = report::record(self.settings, fixture.players, &finished, &stderr)
            .map_err(|error| MatchError::Folder(format!("{}: {error}", file_name(number))))?;
        self.folder.write(self.settings, number, &record).map(Some)
    }
}
