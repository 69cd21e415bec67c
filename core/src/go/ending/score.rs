//! Settling a game of Go: which stones are dead, and what the board then counts to.

use super::{
    finish::{Finish, play_out},
    territory,
};
use crate::{
    Color, Point, Tally, Verdict,
    go::{Estimate, PointSet, Position, Rules, Scoring},
};

/// Where the dead stones of a count come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeadFrom {
    /// The caller named them, or they are marked on the game.
    Marks,
    /// Tromp-Taylor rules, which take none off.
    Rules,
    /// The [estimate](Position::estimate).
    Estimate,
    /// They lie in the opponent's [pass-alive](Position::pass_alive) territory.
    PassAlive,
}

impl DeadFrom {
    /// The name that JSON and Python use, such as `pass_alive`.
    pub const fn name(self) -> &'static str {
        match self {
            DeadFrom::Marks => "marks",
            DeadFrom::Rules => "rules",
            DeadFrom::Estimate => "estimate",
            DeadFrom::PassAlive => "pass_alive",
        }
    }
}

/// The count of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Black's points.
    pub black: Tally,
    /// White's points.
    pub white: Tally,
    /// The stones that were taken off as dead, as whole chains.
    pub dead: PointSet,
    /// Where those come from.
    pub dead_from: DeadFrom,
    /// The estimate, if they come from it.
    pub estimate: Option<Box<Estimate>>,
    /// The moves that were played before the count, in a game that stopped with neutral points open
    /// or a ko to fill. The tallies and the owners are those of the board after them.
    pub added: Vec<(Color, Point)>,
    owned: [PointSet; 2],
}

impl Score {
    /// Black's total minus White's.
    pub fn margin(&self) -> f64 {
        self.black.total() - self.white.total()
    }

    /// The player with the higher total; none in a draw.
    pub fn winner(&self) -> Option<Color> {
        Color::leading(self.margin())
    }

    /// The result by this count.
    pub fn verdict(&self) -> Verdict {
        Verdict::of_margin(self.margin())
    }

    /// False if the estimate decided, and is not [sure](Estimate::is_sure).
    pub fn is_sure(&self) -> bool {
        self.estimate.as_deref().is_none_or(Estimate::is_sure)
    }

    /// Whose living stone or territory `point` is.
    pub fn owner(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.owned[color as usize].contains(point))
    }
}

/// What has been said about the dead stones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marks {
    None,
    /// They are these, as whole chains.
    Stones(PointSet),
    /// They are those of the estimate, which is not made before it is needed.
    Estimated,
}

/// All that the count of a game depends on.
pub(crate) struct Table<'a> {
    pub position: &'a Position,
    pub rules: Rules,
    pub marks: Marks,
    pub is_over: bool,
    /// Whether it ended in two passes, after which nobody may add a move.
    pub is_passed_out: bool,
    pub handicap: usize,
    /// The stones that each colour has taken, and its passes. Only territory scoring reads them.
    pub prisoners: [u32; 2],
    pub passes: [u32; 2],
}

impl Table<'_> {
    /// The count, with nothing corrected.
    pub fn settle(&self) -> Score {
        let none = PointSet::none(self.position.size());
        self.corrected(none, none)
    }

    /// The one place that decides which stones are dead, but for those named as `dead` or `alive`.
    /// `docs/rules.md` gives the reasons.
    pub fn corrected(&self, dead: PointSet, alive: PointSet) -> Score {
        let position = self.position;
        let count = |found: PointSet, dead_from| self.count((found | dead) - alive, dead_from);
        match self.marks {
            Marks::Stones(marked) => count(marked, DeadFrom::Marks),
            Marks::Estimated => self.played_out(dead, alive),
            Marks::None if self.rules.is_tromp_taylor() => {
                count(PointSet::none(position.size()), DeadFrom::Rules)
            }
            Marks::None if self.is_over && self.rules.scoring == Scoring::Territory => {
                self.played_out(dead, alive)
            }
            Marks::None => count(position.stones_in_pass_alive(), DeadFrom::PassAlive),
        }
    }

    /// The count by the estimate, so corrected, once the ending is played out.
    fn played_out(&self, dead: PointSet, alive: PointSet) -> Score {
        let dead = dead - alive;
        let mut estimate = Box::new(self.position.estimate_under(self.rules));
        estimate.dead = (estimate.dead | dead) - alive;
        let dead_from = DeadFrom::Estimate;
        let count = |finish: &Finish| {
            let prisoners =
                [0, 1].map(|it| self.prisoners[it].saturating_add(finish.prisoners[it]));
            Table { position: &finish.position, prisoners, ..*self }.count(finish.dead, dead_from)
        };
        let margin = |finish: &Finish| count(finish).margin();
        let play = |dead| play_out(self.position, &estimate, dead, margin);
        let mut finish = if self.is_passed_out { None } else { play(None) };
        // Stones that one move would save are taken as alive, unless the caller has named them.
        if let Some(wrong) = finish.take_if(|it| !(dead - it.dead_before).is_empty()) {
            finish = play(Some(wrong.dead_before | dead));
        }

        let score = match finish {
            Some(finish) => {
                let revived = estimate.dead - finish.dead_before;
                estimate.dead -= revived;
                estimate.doubtful |= revived | (finish.lost - self.position.empty());
                estimate.is_finished = true;
                let score = count(&finish);
                Score { dead: finish.dead_before, added: finish.moves, ..score }
            }
            None => self.count(estimate.dead, dead_from),
        };
        estimate.doubtful -= dead | alive;
        Score { estimate: Some(estimate), ..score }
    }

    fn count(&self, dead: PointSet, dead_from: DeadFrom) -> Score {
        let mut owned = self.position.areas_without(dead);
        let [black, mut white] = Color::BOTH.map(|color| {
            let area = &mut owned[color as usize];
            let living = self.position.stones(color) - dead;
            match self.rules.scoring {
                Scoring::Area => {
                    let stones = living.len() as u32;
                    Tally { stones, territory: area.len() as u32 - stones, ..Tally::default() }
                }
                Scoring::Territory => {
                    let (tally, territory) = self.by_territory(color, *area - living, dead);
                    *area = territory | living;
                    tally
                }
            }
        });
        white.komi = self.rules.komi.points();
        white.compensation = self.compensation();
        Score { black, white, dead, dead_from, estimate: None, added: Vec::new(), owned }
    }

    /// The tally of `color`, and those of the points that it `surrounds` which count.
    fn by_territory(&self, color: Color, surrounds: PointSet, dead: PointSet) -> (Tally, PointSet) {
        let taken = (dead & self.position.stones(color.opponent())).len() as u32;
        let prisoners = self.prisoners[color as usize].saturating_add(taken);
        let mut tally = Tally { prisoners, ..Tally::default() };
        let mut territory = surrounds;
        if self.rules.has_pass_stones() {
            tally.prisoners = prisoners.saturating_add(self.pass_stones(color.opponent()));
        } else {
            let uncounted = territory::uncounted(self.position, dead, color);
            tally.eyes_in_seki = (surrounds & uncounted.seki).len() as u32;
            tally.false_eyes = (surrounds & uncounted.false_eyes).len() as u32;
            territory -= uncounted.seki | uncounted.false_eyes;
        }
        tally.territory = territory.len() as u32;
        (tally, territory)
    }

    /// The stones that `color` hands over under AGA rules: one for each pass, and one for each turn
    /// that it is behind. That is White's last pass, and it covers setups and moves out of turn too.
    fn pass_stones(&self, color: Color) -> u32 {
        let turns = |color: Color| {
            let played = self.position.stones(color).len() as u64
                + u64::from(self.prisoners[color.opponent() as usize]);
            // The handicap is Black's first turn, however many stones it has.
            let extra = if color == Color::White { self.handicap.saturating_sub(1) } else { 0 };
            played + u64::from(self.passes[color as usize]) + extra as u64
        };
        let behind = turns(color.opponent()).saturating_sub(turns(color));
        self.passes[color as usize].saturating_add(behind as u32)
    }

    /// The points that White receives for the handicap.
    fn compensation(&self) -> u32 {
        if self.rules.has_pass_stones() { 0 } else { self.rules.compensation.points(self.handicap) }
    }
}
