//! What a record's rules and komi mean, and how to name a rule set so that it is read back.

use flipko_core::go::{Rules, RulesText};

use super::amount::{self, Unit};
use crate::records::model::values;

/// The rules of a Reversi game that fewer discs win.
pub(in crate::records) const ANTI_OTHELLO: &str = "anti-Othello";

/// A private property for what servers leave unsaid: that their `Chinese` has superko.
pub const SUPERKO: &str = "SUPERKO";

/// A private property, and its value, for a record with no rules that is counted by territory
/// whatever its komi suggests.
pub const SCORING: &str = "SCORING";
pub const BY_TERRITORY: &str = "territory";

/// A private property, and its value, for a margin that has a quarter and is yet not in stones.
pub const MARGIN: &str = "MARGIN";
pub const IN_POINTS: &str = "points";

/// Words for a komi that Black receives.
const REVERSE: [&str; 4] = ["reverse", "逆", "倒", "역"];

/// Programs that count by area, as `AP` names them.
const AREA_PROGRAMS: [&str; 6] = ["katago", "leela", "minigo", "elf", "phoenixgo", "cgos"];

/// What a record tells of its count besides its facts.
#[derive(Clone, Copy, Default)]
pub(in crate::records) struct Customs {
    /// Whether it is counted by area, if it names no rules.
    pub is_by_area: bool,
    /// Whether it has the property [`SUPERKO`].
    pub has_superko: bool,
    /// Whether its main line had territory marks when it was read.
    pub has_marks: bool,
}

/// Whether an SGF record that names no rules is counted by area. A komi of 7 or more is a custom of
/// area scoring alone, unless it is large enough to stand for a handicap.
pub fn is_by_area(komi: Option<f64>, program: &str) -> bool {
    let is_program =
        |name: &&str| program.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    komi.is_some_and(|komi| (7.0..=8.0).contains(&komi)) || AREA_PROGRAMS.iter().any(is_program)
}

/// The name of `rules` as servers know it, and the value of [`SUPERKO`] if that is needed too.
pub fn write(rules: Rules) -> (String, Option<&'static str>) {
    let name = match rules.name() {
        Some("chinese-ogs" | "chinese-kgs") => return ("Chinese".to_owned(), Some("positional")),
        Some("aga") => "AGA".to_owned(),
        Some("new-zealand") => "NZ".to_owned(),
        Some("tromp-taylor") => "Tromp-Taylor".to_owned(),
        Some(name) => name[..1].to_uppercase() + &name[1..],
        None => rules.spelt_out(),
    };
    (name, None)
}

pub fn is_anti_othello(text: &str) -> bool {
    text.get(.."anti".len()).is_some_and(|start| start.eq_ignore_ascii_case("anti"))
}

/// A komi of Go.
#[derive(Clone, Copy)]
pub struct WrittenKomi {
    pub points: f64,
    pub was_in_stones: bool,
}

/// The number in a komi such as `6.5`, `5 1/2` or `黑贴3又3/4子`, and its unit if it names one. A text
/// with two numbers gives none.
pub fn komi_as_written(written: &str) -> Option<(f64, Option<Unit>)> {
    if let Some(number) = values::real(written) {
        return Some((number, None));
    }
    let text = amount::folded(written);
    let mut amounts = amount::all(&text);
    let (before, amount) = amounts.next().filter(|_| amounts.next().is_none())?;
    let is_reverse =
        before.trim_end().ends_with(['-', '−']) || REVERSE.iter().any(|word| text.contains(word));
    Some((if is_reverse { -amount.value } else { amount.value }, amount.unit))
}

/// Whether `written` is an amount and no more.
pub(in crate::records) fn is_only_komi(written: &str) -> bool {
    let text = amount::folded(written);
    values::real(written).is_some()
        || amount::leading(text.trim_start_matches('-')).is_some_and(|it| it.rest.is_empty())
}

/// Reads a komi. It may be `written` in stones, each worth two points, and by Fox in
/// hundredths of either.
pub fn komi(written: &str, rules: Option<&str>, is_fox: bool) -> Option<WrittenKomi> {
    let (number, unit) = komi_as_written(written)?;
    let komi = |number: f64, was_in_stones| {
        Some(WrittenKomi {
            points: if was_in_stones { number * 2.0 } else { number },
            was_in_stones,
        })
    };
    let is_chinese = || {
        let named = rules.and_then(RulesText::read).map(|text| text.rules);
        named == Some(Rules::CHINESE) || named == Some(Rules::CHINESE_OGS)
    };
    if let Some(unit) = unit {
        return komi(number, unit == Unit::Stones);
    }
    if written.contains(['.', ',']) || number.fract() != 0.0 {
        // A komi in stones is small.
        let is_stones =
            amount::has_quarter(number) && number.abs() < 5.0 && (rules.is_none() || is_chinese());
        return komi(number, is_stones);
    }
    let size = number.abs();
    // Other programs copy Fox's numbers.
    let is_hundredths = if is_fox { size >= 25.0 } else { size >= 200.0 && size % 25.0 == 0.0 };
    if !is_hundredths {
        return komi(number, false);
    }
    let is_quarter = size % 50.0 == 25.0;
    let is_stones = size < 500.0 && (is_quarter || size == 350.0 || is_chinese());
    komi(number / 100.0, is_stones)
}
