//! Go rules as data.

use std::fmt;

use super::rule_names::RULE_NAMES;
use crate::Error;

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
pub struct Komi(pub(super) i16);

impl Komi {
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

    /// The rule set of this name. Letter case, spaces and punctuation do not matter, so
    /// `Tromp/Taylor` is found; `NZ` is too.
    pub fn named(name: &str) -> Result<Rules, Error> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let mut spellings = Rules::names().zip(NAMED).chain([("nz", Rules::NEW_ZEALAND)]);
        let found = spellings.find(|(known, _)| letters(known).eq(letters(name)));
        found.map(|(_, rules)| rules).ok_or_else(|| Error::RulesName(name.to_owned()))
    }

    /// The first named set that equals this one in all but komi.
    pub fn name(&self) -> Option<&'static str> {
        let index = NAMED.iter().position(|rules| Rules { komi: self.komi, ..*rules } == *self)?;
        Some(RULE_NAMES[index])
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::CHINESE
    }
}
