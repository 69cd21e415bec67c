//! Go rules as data.

use std::ffi::c_char;

use flipko_core::{
    Game,
    go::{Compensation, Ko, Komi, Placement, Rules, Scoring},
};

use crate::{
    pointers::{Buffer, string},
    sized::{options, report, sized},
    status::{Outcome, flipko_status, guard},
    values::{Codes, FLAG},
};

/// A ko rule: only retaking a ko at once is forbidden.
pub const FLIPKO_KO_SIMPLE: i32 = 0;
/// A ko rule: no earlier board may come back.
pub const FLIPKO_KO_POSITIONAL: i32 = 1;
/// A ko rule: no board may come back that stood after a move or pass of the same colour.
pub const FLIPKO_KO_SITUATIONAL: i32 = 2;
/// A way of scoring: stones, and the points that they surround.
pub const FLIPKO_SCORING_AREA: i32 = 0;
/// A way of scoring: prisoners, and surrounded points outside seki.
pub const FLIPKO_SCORING_TERRITORY: i32 = 1;
/// White's points for N handicap stones: none.
pub const FLIPKO_COMPENSATION_NONE: i32 = 0;
/// White's points for N handicap stones: N.
pub const FLIPKO_COMPENSATION_PER_STONE: i32 = 1;
/// White's points for N handicap stones: N - 1.
pub const FLIPKO_COMPENSATION_PER_STONE_AFTER_FIRST: i32 = 2;
/// Handicap stones go on the star points.
pub const FLIPKO_PLACEMENT_FIXED: i32 = 0;
/// Handicap stones go where Black likes.
pub const FLIPKO_PLACEMENT_FREE: i32 = 1;

pub(crate) const KO: Codes<Ko> = Codes(
    "a ko rule",
    &[
        (FLIPKO_KO_SIMPLE, Ko::Simple),
        (FLIPKO_KO_POSITIONAL, Ko::Positional),
        (FLIPKO_KO_SITUATIONAL, Ko::Situational),
    ],
);
const SCORING: Codes<Scoring> = Codes(
    "a way of scoring",
    &[(FLIPKO_SCORING_AREA, Scoring::Area), (FLIPKO_SCORING_TERRITORY, Scoring::Territory)],
);
const COMPENSATION: Codes<Compensation> = Codes(
    "a compensation",
    &[
        (FLIPKO_COMPENSATION_NONE, Compensation::None),
        (FLIPKO_COMPENSATION_PER_STONE, Compensation::PerStone),
        (FLIPKO_COMPENSATION_PER_STONE_AFTER_FIRST, Compensation::PerStoneAfterFirst),
    ],
);
const PLACEMENT: Codes<Placement> = Codes(
    "a placement",
    &[(FLIPKO_PLACEMENT_FIXED, Placement::Fixed), (FLIPKO_PLACEMENT_FREE, Placement::Free)],
);

/// The rules of a game of Go. Fill it with flipko_rules_named, and change any field.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct flipko_rules {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// A FLIPKO_KO_ value.
    pub ko: i32,
    /// 1 if suicide of several stones is allowed. A lone stone's never is.
    pub suicide: i32,
    /// A FLIPKO_SCORING_ value.
    pub scoring: i32,
    /// A FLIPKO_COMPENSATION_ value.
    pub compensation: i32,
    /// A FLIPKO_PLACEMENT_ value. It tells a server what to offer; a game takes either.
    pub placement: i32,
    /// White's extra points: a multiple of 0.5, from -1000 to 1000. A handicap replaces the usual
    /// komi of these rules with 0.5, unless flipko_game_set_komi has given it.
    pub komi: f64,
    /// Which name flipko_rules_named was given, among those for the same rules; 0 for the first.
    pub name: u32,
    /// 0.
    pub reserved: u32,
}

sized!(flipko_rules: komi, reserved);

impl From<Rules> for flipko_rules {
    fn from(rules: Rules) -> flipko_rules {
        flipko_rules {
            struct_size: 0,
            ko: KO.code(rules.ko),
            suicide: rules.suicide.into(),
            scoring: SCORING.code(rules.scoring),
            compensation: COMPENSATION.code(rules.compensation),
            placement: PLACEMENT.code(rules.placement),
            komi: rules.komi.points(),
            name: Rules::names().position(|name| Some(name) == rules.name()).unwrap_or(0) as u32,
            reserved: 0,
        }
    }
}

impl flipko_rules {
    fn without_komi(&self) -> Outcome<Rules> {
        let name = Rules::names().nth(self.name as usize);
        let mut rules = name.map_or(Ok(Rules::default()), Rules::named)?;
        rules.ko = KO.value(self.ko)?;
        rules.suicide = FLAG.value(self.suicide)?;
        rules.scoring = SCORING.value(self.scoring)?;
        rules.compensation = COMPENSATION.value(self.compensation)?;
        rules.placement = PLACEMENT.value(self.placement)?;
        Ok(rules)
    }
}

/// The rules that C passed; none for null.
pub(crate) unsafe fn read(rules: *const flipko_rules) -> Outcome<Option<Rules>> {
    // SAFETY: the caller's promise.
    let Some(given) = (unsafe { options(rules, "rules")? }) else { return Ok(None) };
    let mut rules = given.without_komi()?;
    rules.komi = Komi::new(given.komi)?;
    Ok(Some(rules))
}

/// What is to replace the rules and the komi of a record.
#[derive(Default)]
pub(crate) struct ForRecord {
    pub rules: Option<Rules>,
    pub komi: Option<Komi>,
}

impl ForRecord {
    pub fn with_komi(&self, mut game: Game) -> Game {
        if let (Game::Go(game), Some(komi)) = (&mut game, self.komi) {
            game.set_komi(komi);
        }
        game
    }
}

/// The rules that C passed for a record. Null keeps the record's, and a NaN keeps its komi.
pub(crate) unsafe fn read_for_record(rules: *const flipko_rules) -> Outcome<ForRecord> {
    // SAFETY: the caller's promise.
    let Some(given) = (unsafe { options(rules, "rules")? }) else {
        return Ok(ForRecord::default());
    };
    let komi = (!given.komi.is_nan()).then(|| Komi::new(given.komi)).transpose()?;
    Ok(ForRecord { rules: Some(given.without_komi()?), komi })
}

/// The rule set called "japanese", "korean", "chinese", "chinese-ogs", "chinese-kgs", "aga",
/// "new-zealand" or "tromp-taylor". Any name that a record may have for them is found too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rules_named(
    name: *const c_char,
    out: *mut flipko_rules,
) -> flipko_status {
    guard(|| report(out, Rules::named(&string(name, "name")?)?.into()))
}

/// The name of a set that equals `rules` in all but komi; empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rules_name(
    rules: *const flipko_rules,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let rules = read(rules)?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(rules.unwrap_or_default().name().unwrap_or_default())
    })
}
