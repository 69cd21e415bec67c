//! Go rules as data.

pub(crate) mod spelling;

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{Error, basics::rule_names::RULE_NAMES};

/// Which repetitions are forbidden. Every choice forbids retaking a ko at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ko {
    /// No other repetition is forbidden.
    Simple,
    /// A stone may not bring back an earlier board.
    Positional,
    /// A stone may not bring back a board that stood after a move or pass of the same colour.
    Situational,
}

/// What counts at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Stones, and the empty points that they surround.
    Area,
    /// Prisoners, and surrounded empty points outside seki.
    Territory,
}

/// The points that White receives for Black's N handicap stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compensation {
    /// None.
    None,
    /// N.
    PerStone,
    /// N - 1.
    PerStoneAfterFirst,
}

impl Compensation {
    /// The points for this `handicap`.
    #[inline]
    pub(crate) fn points(self, handicap: usize) -> u32 {
        match self {
            Compensation::None => 0,
            Compensation::PerStone => handicap as u32,
            Compensation::PerStoneAfterFirst => handicap.saturating_sub(1) as u32,
        }
    }
}

/// Where a rule set puts handicap stones. This tells a server what to offer; a game takes either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placement {
    /// On the star points.
    Fixed,
    /// Where Black likes.
    Free,
}

/// The points added to White's score: a whole number of half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Komi(pub(crate) i16);

impl Komi {
    /// That of a game with a handicap, unless another is given.
    pub const HANDICAP: Komi = Komi(1);

    /// A komi of `points`, which is a multiple of 0.5 from -1000 to 1000.
    pub fn new(points: f64) -> Result<Komi, Error> {
        let halves = points * 2.0;
        if points.abs() <= 1000.0 && halves.fract() == 0.0 {
            Ok(Komi(halves as i16))
        } else {
            Err(Error::Komi(points))
        }
    }

    /// The komi in points.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// A rule set. Start from a named one, and change any field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Which repetitions are forbidden.
    pub ko: Ko,
    /// Whether a move may leave several of its own stones without a liberty, and lose them.
    pub suicide: bool,
    /// What counts at the end.
    pub scoring: Scoring,
    /// The points added to White's score.
    pub komi: Komi,
    /// The points that White receives for a handicap.
    pub compensation: Compensation,
    /// Where handicap stones go by custom.
    pub placement: Placement,
    pub(crate) name: ChosenName,
}

/// The place in [`RULE_NAMES`] of the name that a set was asked for by. It only tells apart names
/// that stand for the same rules, so it never makes two sets differ.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct ChosenName(pub u8);

impl PartialEq for ChosenName {
    fn eq(&self, _: &ChosenName) -> bool {
        true
    }
}

impl Hash for ChosenName {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// What each of [`RULE_NAMES`] stands for.
const NAMED: [Rules; RULE_NAMES.len()] = [
    Rules::JAPANESE,
    Rules::JAPANESE,
    Rules::CHINESE,
    Rules::CHINESE_OGS,
    Rules::CHINESE_OGS,
    Rules::AGA,
    Rules::NEW_ZEALAND,
    Rules::TROMP_TAYLOR,
];

impl Rules {
    /// `japanese` and `korean`.
    pub const JAPANESE: Rules = Rules {
        ko: Ko::Simple,
        suicide: false,
        scoring: Scoring::Territory,
        komi: Komi(13),
        compensation: Compensation::None,
        placement: Placement::Fixed,
        name: ChosenName(0),
    };
    /// `chinese`, with simple ko as tournaments play it. The default.
    pub const CHINESE: Rules = Rules {
        scoring: Scoring::Area,
        komi: Komi(15),
        compensation: Compensation::PerStone,
        placement: Placement::Free,
        ..Rules::JAPANESE
    };
    /// `chinese-ogs` and `chinese-kgs`: Chinese rules with positional superko.
    pub const CHINESE_OGS: Rules = Rules { ko: Ko::Positional, ..Rules::CHINESE };
    /// `aga`, counted by area.
    pub const AGA: Rules = Rules {
        ko: Ko::Situational,
        compensation: Compensation::PerStoneAfterFirst,
        placement: Placement::Fixed,
        ..Rules::CHINESE
    };
    /// `new-zealand`.
    pub const NEW_ZEALAND: Rules =
        Rules { ko: Ko::Situational, komi: Komi(14), ..Rules::TROMP_TAYLOR };
    /// `tromp-taylor`.
    pub const TROMP_TAYLOR: Rules =
        Rules { suicide: true, compensation: Compensation::None, ..Rules::CHINESE_OGS };

    /// The names of the rule sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        RULE_NAMES.into_iter()
    }

    /// The set with exactly this one of the [names](Rules::names).
    pub(crate) fn listed(name: &str) -> Option<Rules> {
        let index = Rules::names().position(|known| known == name)?;
        Some(Rules { name: ChosenName(index as u8), ..NAMED[index] })
    }

    /// The name of a set that equals this one in all but komi: the one that it was asked for by, or
    /// else the first.
    pub fn name(&self) -> Option<&'static str> {
        let mut places = [usize::from(self.name.0)].into_iter().chain(0..NAMED.len());
        let index = places.find(|&index| self.equals_but_for_komi(NAMED[index]))?;
        Some(RULE_NAMES[index])
    }

    /// The same rules, to be called by the name of `other` if that fits them.
    pub fn named_as(self, other: Rules) -> Rules {
        Rules { name: other.name, ..self }
    }

    fn equals_but_for_komi(&self, other: Rules) -> bool {
        Rules { komi: self.komi, ..other } == *self
    }

    /// Whether these are Tromp-Taylor rules, with any komi. They take no dead stones off.
    pub fn is_tromp_taylor(&self) -> bool {
        self.equals_but_for_komi(Rules::TROMP_TAYLOR)
    }

    /// Whether this is the AGA's count by territory, in which a pass hands over a prisoner.
    pub(crate) fn has_pass_stones(&self) -> bool {
        (self.scoring, self.compensation) == (Scoring::Territory, Compensation::PerStoneAfterFirst)
    }

    /// Whether the komi may have come with the named set that these rules were made from, which is
    /// taken to be one that differs from them in the fewest fields.
    pub(crate) fn has_usual_komi(&self) -> bool {
        let changes = |named: &Rules| {
            u8::from(named.ko != self.ko)
                + u8::from(named.suicide != self.suicide)
                + u8::from(named.scoring != self.scoring)
                + u8::from(named.compensation != self.compensation)
                + u8::from(named.placement != self.placement)
        };
        let nearest = NAMED.iter().min_by_key(|named| (changes(named), named.komi != self.komi));
        self.komi == self.usual_komi() || nearest.is_some_and(|named| named.komi == self.komi)
    }

    /// The komi of an even game under the named set that counts as this one does.
    pub(crate) fn usual_komi(&self) -> Komi {
        match (self.compensation, self.scoring, self.ko) {
            (Compensation::None, Scoring::Territory, _) => Rules::JAPANESE.komi,
            (Compensation::None, Scoring::Area, Ko::Situational) => Rules::NEW_ZEALAND.komi,
            _ => Rules::CHINESE.komi,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CHINESE
    }
}
