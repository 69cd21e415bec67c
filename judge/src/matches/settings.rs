//! What a match is, and which game comes when.

use std::{str::FromStr, time::Duration};

use super::{Clock, Openings, Sprt};

/// An engine, as `NAME=COMMAND` gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Its name in the records and the table.
    pub name: String,
    /// The program and its arguments, split as a shell would split them. No shell sees them.
    pub(super) command: Vec<String>,
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, &'static str> {
        let (name, command) = text.split_once('=').ok_or("give NAME=COMMAND, as in new=./bot")?;
        let command = shlex::split(command).ok_or("the command has a quote that is not closed")?;
        if name.trim().is_empty() || name.contains(char::is_control) {
            return Err("the name before the = must be one line of text");
        }
        if command.is_empty() {
            return Err("there is no command after the =");
        }
        Ok(Player { name: name.trim().to_owned(), command })
    }
}

/// All that there is to say of a match.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Two or more, with different names.
    pub players: Vec<Player>,
    /// Whether only the first meets the others. Otherwise all meet.
    pub is_gauntlet: bool,
    /// The games between each two that meet.
    pub games: usize,
    /// The game, its board and its first moves.
    pub openings: Openings,
    /// Each player's time for a game.
    pub clock: Option<Clock>,
    /// After this many moves a game is counted as it stands; by default four for each point.
    pub max_moves: Option<usize>,
    /// How long an engine may take for any command that no clock times.
    pub timeout: Duration,
    /// The games that are played at once.
    pub jobs: usize,
    /// A test of the first player against the second, which ends the match when it has decided.
    pub sprt: Option<Sprt>,
}

/// The place of one game in a match.
#[derive(Clone, Copy)]
pub(super) struct Fixture {
    /// Which of the [`Settings::meetings`] it belongs to.
    pub meeting: usize,
    /// Its number among the games of that meeting. Each even one and the next are a pair.
    pub round: usize,
    /// Black's player and White's.
    pub players: [usize; 2],
}

impl Settings {
    /// The name of the first of the [`Settings::facts`], whose value is the version of the folder's format.
    pub(super) const TITLE: &str = "flipko match";

    pub(super) fn check(&self) -> Result<(), String> {
        let names: Vec<_> = self.players.iter().map(|player| &player.name).collect();
        if let Some(twice) = (0..names.len()).find(|&it| names[..it].contains(&names[it])) {
            return Err(format!("two engines are called {}", names[twice]));
        }
        match (names.len(), self.sprt) {
            (0 | 1, _) => Err("a match takes two engines or more".to_owned()),
            (3.., Some(_)) => Err("a sequential test takes exactly two engines".to_owned()),
            _ => Ok(()),
        }
    }

    /// Each two players that meet, the earlier first.
    pub(super) fn meetings(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let firsts = 0..if self.is_gauntlet { 1 } else { count };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// The number of games in all.
    pub fn total(&self) -> usize {
        self.games * self.meetings().len()
    }

    /// The meetings take turns, so a game keeps its number when the match is made longer.
    pub(super) fn fixture(&self, number: usize) -> Fixture {
        let meetings = self.meetings();
        let (round, meeting) = (number / meetings.len(), number % meetings.len());
        let mut players = meetings[meeting];
        players.rotate_left(round % 2);
        Fixture { meeting, round, players }
    }

    /// A line for each setting that all the games of one folder must share.
    pub(super) fn facts(&self) -> Vec<String> {
        let engine = |it: &Player| format!("{}={:?}", it.name, it.command);
        let clock = |it: Clock| format!("{} s, overtime {}", it.main.as_secs_f64(), it.overtime);
        let is_gauntlet = self.is_gauntlet && self.players.len() > 2;
        let mut facts = vec![
            (Settings::TITLE, "1".to_owned()),
            ("engines", self.players.iter().map(engine).collect::<Vec<_>>().join(" ")),
            ("meetings", if is_gauntlet { "gauntlet" } else { "round robin" }.to_owned()),
        ];
        facts.extend(self.openings.facts());
        facts.push(("clock", self.clock.map_or("none".to_owned(), clock)));
        facts
            .push(("most moves", self.max_moves.map_or("default".to_owned(), |it| it.to_string())));
        facts.into_iter().map(|(name, value)| format!("{name}: {value}")).collect()
    }
}
