//! What the games so far add up to. It keeps one number for each pair, and nothing for each game.

use std::collections::{BTreeMap, HashSet};

use flipko_core::{Color, internal::mix};

use super::{Pairs, Report, Settings};

/// The games of one engine with one colour, or with both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Those that it won.
    pub wins: u64,
    /// Those that it lost.
    pub losses: u64,
    /// Those that nobody won, be it a draw or a void game.
    pub draws: u64,
}

/// One engine's line of the table.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// With Black, and with White.
    pub by_color: [Results; 2],
    /// The losses that were by a fault or on time.
    pub faults: u64,
    /// The games in which its own score was not the result.
    pub disputes: u64,
    /// Against all its opponents.
    pub pairs: Pairs,
}

/// The games between two engines.
#[derive(Clone, Debug, Default)]
pub struct Meeting {
    /// Their places in [`Settings::players`].
    pub players: [usize; 2],
    /// As the first of them has them.
    pub pairs: Pairs,
    /// The first game of the pair under way.
    opened_with: Outcome,
    /// A hash of each pair that has been counted.
    seen: HashSet<u64>,
}

/// The table of a match.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    /// The games so far.
    pub games: usize,
    /// A line for each player.
    pub players: Vec<Standing>,
    /// And one for each two that meet.
    pub meetings: Vec<Meeting>,
    /// The games of pairs that repeat an earlier pair. They say nothing new, so the pairs lack them.
    pub repeats: usize,
    /// That of the sequential test, once it has one.
    pub decision: Option<Decision>,
    /// The game that the pairs take next. They are counted in the order of their games, or a test
    /// would favour the outcomes that come quickly.
    next: usize,
    /// The later games that have ended, by their numbers.
    waiting: BTreeMap<usize, Outcome>,
}

/// What a sequential test has decided.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// Whether it is for `ELO1`, and not for `ELO0`.
    pub is_for_elo1: bool,
    /// The pairs that it had seen by then.
    pub pairs: Pairs,
}

/// What the pairs need to know of a game.
#[derive(Clone, Copy, Debug, Default)]
struct Outcome {
    /// Black's half points: 0, 1 or 2.
    black_halves: usize,
    /// None after a fault or a loss on time, which the moves do not determine.
    id: Option<u64>,
}

impl Standing {
    /// With both colours.
    pub fn results(&self) -> Results {
        let [black, white] = self.by_color;
        Results {
            wins: black.wins + white.wins,
            losses: black.losses + white.losses,
            draws: black.draws + white.draws,
        }
    }
}

impl Standings {
    pub(super) fn new(settings: &Settings) -> Standings {
        let meeting = |players| Meeting { players, ..Meeting::default() };
        Standings {
            players: vec![Standing::default(); settings.players.len()],
            meetings: settings.meetings().into_iter().map(meeting).collect(),
            ..Standings::default()
        }
    }

    pub(super) fn add(&mut self, settings: &Settings, report: &Report) {
        self.games += 1;
        for color in Color::BOTH {
            let standing = &mut self.players[report.players[color as usize]];
            let results = &mut standing.by_color[color as usize];
            match report.verdict.winner {
                None => results.draws += 1,
                Some(winner) if winner == color => results.wins += 1,
                Some(_) => {
                    results.losses += 1;
                    standing.faults += u64::from(report.is_by_fault());
                }
            }
            standing.disputes += u64::from(report.disputes[color as usize].is_some());
        }
        let black_halves = (1 + report.verdict.winner.map_or(0, Color::sign)) as usize;
        let id = (!report.is_by_fault()).then_some(report.id ^ black_halves as u64);
        self.waiting.insert(report.number, Outcome { black_halves, id });
        while let Some(outcome) = self.waiting.remove(&self.next) {
            self.add_in_order(settings, outcome);
            self.next += 1;
        }
    }

    fn add_in_order(&mut self, settings: &Settings, outcome: Outcome) {
        let fixture = settings.fixture(self.next);
        let meeting = &mut self.meetings[fixture.meeting];
        if fixture.round.is_multiple_of(2) {
            meeting.opened_with = outcome;
            return;
        }
        let ids = meeting.opened_with.id.zip(outcome.id);
        if ids.is_some_and(|(first, second)| !meeting.seen.insert(mix(first) ^ second)) {
            self.repeats += 2;
            return;
        }
        let halves = meeting.opened_with.black_halves + 2 - outcome.black_halves;
        let [first, second] = meeting.players;
        meeting.pairs.0[halves] += 1;
        self.players[first].pairs.0[halves] += 1;
        self.players[second].pairs.0[4 - halves] += 1;
        if self.decision.is_none() {
            let pairs = meeting.pairs;
            let decided = settings.sprt.and_then(|sprt| sprt.decision(&pairs));
            self.decision = decided.map(|is_for_elo1| Decision { is_for_elo1, pairs });
        }
    }
}
