//! What a record's rules and komi mean, and how to name a rule set so that it is read back.

use flipko_core::go::{Compensation, Ko, Placement, Rules, Scoring};

/// The rules of a Reversi game that fewer discs win.
pub(in crate::records) const ANTI_OTHELLO: &str = "anti-Othello";

/// Spellings besides those that [`Rules::named`] knows. Ing's rules are taken as KataGo takes them.
const SPELLINGS: [(Rules, &[&str]); 4] = [
    (
        Rules::JAPANESE,
        &["j", "ja", "jp", "jpn", "jap", "japan", "日本", "kr", "kor", "korea", "한국", "韩国"],
    ),
    (Rules::CHINESE, &["c", "cn", "chn", "zh", "china", "中国", "中國", "중국"]),
    (Rules::AGA, &["american", "bga", "british", "french", "ffg"]),
    (Rules::TROMP_TAYLOR, &["tt", "goe", "ing", "ings", "sst", "inggoe", "应氏", "應氏"]),
];

const KO: [(Ko, &str); 3] =
    [(Ko::Simple, "SIMPLE"), (Ko::Positional, "POSITIONAL"), (Ko::Situational, "SITUATIONAL")];
const SCORING: [(Scoring, &str); 2] = [(Scoring::Area, "AREA"), (Scoring::Territory, "TERRITORY")];
/// `N-1` stands before `N`, which it starts with.
const COMPENSATION: [(Compensation, &str); 3] = [
    (Compensation::PerStoneAfterFirst, "N-1"),
    (Compensation::PerStone, "N"),
    (Compensation::None, "0"),
];
const PLACEMENT: [(Placement, &str); 2] = [(Placement::Fixed, "FIXED"), (Placement::Free, "FREE")];
const FLAG: [(bool, &str); 4] = [(true, "1"), (false, "0"), (true, "true"), (false, "false")];

/// The rules that a text names.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub rules: Rules,
    /// False if they have a group tax or a button: flipko can then judge the moves, but not count.
    pub is_exact: bool,
}

pub(super) fn read(text: &str) -> Option<Named> {
    match by_name(text) {
        Some(rules) => Some(Named { rules, is_exact: true }),
        None => spelt_out(text),
    }
}

fn by_name(text: &str) -> Option<Rules> {
    if let Ok(rules) = Rules::named(text) {
        return Some(rules);
    }
    // A remark may follow a comma, as in `Chinese, pair go`, and a year the name.
    let name = text.split(',').next()?.to_lowercase();
    let name: String = name.chars().filter(|c| c.is_alphabetic()).collect();
    let suffixes = ["ruleset", "rules", "rule", "规则", "規則", "ルール", "룰", "式"];
    let name = suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(&name);
    let found = SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&name));
    found.map(|&(rules, _)| rules).or_else(|| Rules::named(name).ok())
}

/// Takes `word` from the start of `rest`, in any letter case.
fn take(rest: &mut &str, word: &str) -> bool {
    let Some((start, after)) = rest.split_at_checked(word.len()) else { return false };
    let is_there = start.eq_ignore_ascii_case(word);
    if is_there {
        *rest = after;
    }
    is_there
}

fn take_value<T: Copy>(rest: &mut &str, values: &[(T, &str)]) -> Option<T> {
    values.iter().find(|(_, word)| take(rest, word)).map(|&(value, _)| value)
}

fn word_of<T: PartialEq>(values: &[(T, &'static str)], value: T) -> &'static str {
    values.iter().find(|(known, _)| *known == value).expect("every value is listed").1
}

/// KataGo's `koSIMPLEscoreTERRITORYtaxSEKIsui0`, or the same as a JSON object.
fn spelt_out(text: &str) -> Option<Named> {
    let text: String = text.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect();
    let rest = &mut text.as_str();
    let mut rules = Rules::TROMP_TAYLOR;
    let mut tax = None;
    let mut placement = None;
    let mut has_button = false;
    let mut has_ko = false;
    while !rest.is_empty() {
        if take(rest, "komi") {
            *rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        } else if take(rest, "ko") {
            rules.ko = take_value(rest, &KO)?;
            has_ko = true;
        } else if take(rest, "scoring") || take(rest, "score") {
            rules.scoring = take_value(rest, &SCORING)?;
        } else if take(rest, "tax") {
            tax = ["NONE", "SEKI", "ALL"].into_iter().find(|word| take(rest, word));
            tax?;
        } else if take(rest, "suicide") || take(rest, "sui") {
            rules.suicide = take_value(rest, &FLAG)?;
        } else if take(rest, "whiteHandicapBonus") || take(rest, "whb") {
            rules.compensation = take_value(rest, &COMPENSATION)?;
        } else if take(rest, "hasButton") || take(rest, "button") {
            has_button = take_value(rest, &FLAG)?;
        } else if take(rest, "friendlyPassOk") || take(rest, "fpok") {
            take_value(rest, &FLAG)?;
        } else if take(rest, "place") {
            placement = Some(take_value(rest, &PLACEMENT)?);
        } else {
            return None;
        }
    }
    rules.placement = placement.unwrap_or(usual_placement(rules));
    let is_exact = !has_button && tax.is_none_or(|tax| tax == tax_of(rules.scoring));
    has_ko.then_some(Named { rules, is_exact })
}

/// KataGo's word for the points that flipko leaves out of this kind of count.
fn tax_of(scoring: Scoring) -> &'static str {
    if scoring == Scoring::Territory { "SEKI" } else { "NONE" }
}

/// KataGo does not spell the placement, so it goes by the named sets that count in this way.
fn usual_placement(rules: Rules) -> Placement {
    let is_aga = rules.compensation == Compensation::PerStoneAfterFirst;
    if rules.scoring == Scoring::Territory || is_aga { Placement::Fixed } else { Placement::Free }
}

/// The text that [`read`] takes for `rules`, but for their komi.
pub(super) fn write(rules: Rules) -> String {
    match rules.name() {
        Some("aga") => return "AGA".to_owned(),
        Some("new-zealand") => return "NZ".to_owned(),
        Some("tromp-taylor") => return "Tromp-Taylor".to_owned(),
        Some(name) => return name[..1].to_uppercase() + &name[1..],
        None => {}
    }
    let mut text = format!(
        "ko{}score{}tax{}sui{}",
        word_of(&KO, rules.ko),
        word_of(&SCORING, rules.scoring),
        tax_of(rules.scoring),
        word_of(&FLAG, rules.suicide),
    );
    if rules.compensation != Compensation::None {
        text.extend(["whb", word_of(&COMPENSATION, rules.compensation)]);
    }
    if rules.placement != usual_placement(rules) {
        text.extend(["place", word_of(&PLACEMENT, rules.placement)]);
    }
    text
}

pub(super) fn is_anti_othello(text: &str) -> bool {
    text.get(.."anti".len()).is_some_and(|start| start.eq_ignore_ascii_case("anti"))
}

/// A Go komi in points. It may be `written` in stones, each worth two points, and by Fox in
/// hundredths of either.
pub(super) fn komi(written: &str, rules: Option<&str>, is_fox: bool) -> Option<f64> {
    let number = super::values::real(written)?;
    let is_chinese = || {
        let named = rules.and_then(by_name);
        named == Some(Rules::CHINESE) || named == Some(Rules::CHINESE_OGS)
    };
    if written.contains(['.', ',']) {
        // No komi in points has a quarter, and one in stones is small.
        let is_quarter = (number * 2.0).fract().abs() == 0.5;
        let is_stones = is_quarter && number.abs() < 5.0 && (rules.is_none() || is_chinese());
        return Some(if is_stones { number * 2.0 } else { number });
    }
    let size = number.abs();
    // Other programs copy Fox's numbers.
    let is_hundredths = if is_fox { size >= 25.0 } else { size >= 200.0 && size % 25.0 == 0.0 };
    if !is_hundredths {
        return Some(number);
    }
    let is_quarter = size % 50.0 == 25.0;
    let is_stones = size < 500.0 && (is_quarter || size == 350.0 || is_chinese());
    Some(number / if is_stones { 50.0 } else { 100.0 })
}
