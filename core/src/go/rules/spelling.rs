//! Rule sets as people, servers and programs spell them.

use crate::{
    Error,
    go::{Compensation, Ko, Komi, Placement, Rules, Scoring},
};

/// Other spellings of the [names](Rules::names), in lower case and with letters only.
const SPELLINGS: [(&str, &[&str]); 6] = [
    ("japanese", &["j", "ja", "jp", "jpn", "jap", "japan", "日本"]),
    ("korean", &["kr", "kor", "korea", "한국", "韩国"]),
    ("chinese", &["c", "cn", "chn", "zh", "china", "中国", "中國", "중국"]),
    ("aga", &["american", "bga", "british", "french", "ffg"]),
    ("new-zealand", &["nz"]),
    ("tromp-taylor", &["tt"]),
];
/// Ing's rules, which are taken as KataGo takes them: to be played as Tromp-Taylor's are.
const ING: [&str; 7] = ["goe", "ing", "ings", "sst", "inggoe", "应氏", "應氏"];
const WORDS_FOR_RULES: [&str; 8] =
    ["ruleset", "rules", "rule", "规则", "規則", "ルール", "룰", "式"];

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

/// What a text says of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesText {
    /// The rules, as far as flipko has them.
    pub rules: Rules,
    /// False if they have a group tax or a button: flipko can then judge the moves, but not count.
    pub is_exact: bool,
    /// Whether it names Tromp-Taylor rules. Others that are played alike do take dead stones off.
    pub is_tromp_taylor: bool,
}

impl RulesText {
    /// Reads a name, an abbreviation or KataGo's spelling.
    pub fn read(text: &str) -> Option<RulesText> {
        // A remark may follow a comma, as in `Chinese, pair go`.
        by_name(text).or_else(|| by_name(text.split_once(',')?.0)).or_else(|| spelt_out(text))
    }
}

impl Rules {
    /// The rule set of this name. Letter case, punctuation and a year do not matter. Abbreviations
    /// such as `JP` are found too, and KataGo's `koSIMPLEscoreTERRITORYtaxSEKIsui0`.
    pub fn named(name: &str) -> Result<Rules, Error> {
        // Ing's rules are played as Tromp-Taylor's, but only a record knows to take their dead stones off.
        let is_ing =
            by_name(name).is_some_and(|it| it.rules.is_tromp_taylor() != it.is_tromp_taylor);
        let text = RulesText::read(name).filter(|_| !is_ing);
        let text = text.ok_or_else(|| Error::RulesName(name.to_owned()))?;
        if text.is_exact { Ok(text.rules) } else { Err(Error::RulesUncounted(name.to_owned())) }
    }

    /// These rules without their komi, in KataGo's spelling.
    pub fn spelt_out(&self) -> String {
        let rules = *self;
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
}

fn by_name(text: &str) -> Option<RulesText> {
    let letters = |text: &str| text.to_ascii_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let word = letters(text);
    let word = WORDS_FOR_RULES.iter().find_map(|end| word.strip_suffix(end)).unwrap_or(&word);
    if ING.contains(&word) {
        return Some(RulesText {
            rules: Rules::TROMP_TAYLOR,
            is_exact: true,
            is_tromp_taylor: false,
        });
    }
    let is_word = |name: &&str| name.chars().filter(|&c| c != '-').eq(word.chars());
    let spelt = || SPELLINGS.iter().find(|(_, others)| others.contains(&word)).map(|it| it.0);
    let rules = Rules::listed(Rules::names().find(is_word).or_else(spelt)?)?;
    Some(RulesText { rules, is_exact: true, is_tromp_taylor: rules.is_tromp_taylor() })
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
fn spelt_out(text: &str) -> Option<RulesText> {
    let text: String =
        text.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '.').collect();
    let rest = &mut text.as_str();
    let mut rules = Rules::TROMP_TAYLOR;
    let mut komi = None;
    let mut tax = None;
    let mut placement = None;
    let mut has_button = false;
    let mut has_ko = false;
    while !rest.is_empty() {
        if take(rest, "komi") {
            let after = rest.trim_start_matches(|c: char| !c.is_alphabetic());
            komi = rest[..rest.len() - after.len()].parse().ok().and_then(|it| Komi::new(it).ok());
            *rest = after;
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
    rules.komi = komi.unwrap_or(rules.usual_komi());
    let is_exact = !has_button && tax.is_none_or(|tax| tax == tax_of(rules.scoring));
    has_ko.then_some(RulesText { rules, is_exact, is_tromp_taylor: false })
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
