//! Results, as the formats and servers write them.

use flipko_core::{Color, Ending, Verdict};

use super::amount::{self, Amount, Unit, after_word, has_quarter};
use crate::records::model::values::real as number;

/// Words that tell how a game was won, in English, Chinese, Japanese and Korean.
const WORDS: [(Ending, &[&str]); 3] = [
    (Ending::Resignation, &["resign", "中盘", "中盤", "中押", "认输", "認輸", "投了", "불계"]),
    (Ending::Time, &["time", "时间", "超时", "超時", "時間", "시간"]),
    (
        Ending::Forfeit,
        &["forfeit", "illegal", "default", "反則", "不戦", "犯规", "弃权", "반칙", "기권"],
    ),
];
/// Words for a game that nobody won.
const NO_WINNER: [(Verdict, &[&str]); 2] = [
    (
        Verdict::VOID,
        &[
            "void",
            "no result",
            "suspended",
            "无胜负",
            "無勝負",
            "无效",
            "無効",
            "打挂",
            "打掛",
            "打ち掛け",
            "무효",
        ],
    ),
    (
        Verdict::DRAW,
        &[
            "draw",
            "drawn",
            "jigo",
            "tie",
            "tied",
            "和棋",
            "和局",
            "平局",
            "持碁",
            "ジゴ",
            "引き分け",
            "引分",
            "무승부",
            "빅",
        ],
    ),
];
const BLACK: [char; 3] = ['黑', '黒', '흑'];
const WHITE: [char; 2] = ['白', '백'];
const WINS: [char; 5] = ['胜', '勝', '赢', '贏', '승'];
const LOSES: [char; 8] = ['负', '負', '败', '敗', '输', '輸', '投', '패'];
/// What follows a number that is no margin.
const COUNTED: [&str; 7] = ["moves", "move", "手", "着", "局", "수", "국"];
/// A result that names more stones gives a player's count, as in `黑185子胜`.
const MOST_STONES: f64 = 150.0;

/// A verdict, and the unit that its text names for the margin.
type VerdictAndUnit = (Verdict, Option<Unit>);

/// The margin that `text` opens with, unless another result follows it.
fn leading_margin(text: &str) -> Option<Amount<'_>> {
    amount::leading(text)
        .filter(|margin| !margin.rest.contains('+') && after_word(margin.rest, &COUNTED).is_none())
}

fn ending_in(text: &str) -> Option<Ending> {
    let found = WORDS.iter().find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)));
    found.map(|&(ending, _)| ending)
}

/// A win by `margin`, or else as the `words` around it tell.
fn described(winner: Color, words: &str, margin: Option<Amount<'_>>) -> VerdictAndUnit {
    match margin {
        Some(margin) => (Verdict::won_by(winner, margin.value), margin.unit),
        None => (Verdict::won(winner, ending_in(words).unwrap_or(Ending::Win)), None),
    }
}

/// What a result says, with a margin in the unit that it is written in.
pub fn read(text: &str) -> Option<Verdict> {
    told(text).map(|(verdict, _)| verdict)
}

fn told(text: &str) -> Option<VerdictAndUnit> {
    let text = amount::folded(text);
    match text.as_str() {
        "1/2-1/2" | "½-½" | "和" => Some((Verdict::DRAW, None)),
        // Chess style, where programs disagree on which side comes first.
        "1-0" | "0-1" | "0-0" => None,
        _ => in_letters(&text)
            .or_else(|| in_numbers(&text).map(|verdict| (verdict, None)))
            .or_else(|| in_words(&text)),
    }
}

/// The colour that opens `text`, and the rest.
fn subject(text: &str) -> Option<(Color, &str)> {
    let (black, white) = (["b", "black", "黑", "黒", "흑"], ["w", "white", "白", "백"]);
    amount::look_up(text, &[(Color::Black, &black[..]), (Color::White, &white[..])])
}

/// `b`, `b+r`, `w+3.5`, and whatever follows those.
fn in_letters(text: &str) -> Option<VerdictAndUnit> {
    let (winner, rest) = subject(text)?;
    let how = if rest.is_empty() { rest } else { rest.trim_start().strip_prefix('+')? };
    let won = |ending| Some((Verdict::won(winner, ending), None));
    // Two results, as in `b+0.5 ? w+timeout`, leave the way of winning in doubt.
    if how.contains('+') {
        return won(Ending::Win);
    }
    match how.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next() {
        Some("r" | "res") => won(Ending::Resignation),
        Some("t") => won(Ending::Time),
        Some("f") => won(Ending::Forfeit),
        _ => Some(described(winner, how, leading_margin(how))),
    }
}

/// A result in a sentence. Some rules give a drawn game to White, as in `jigo (white wins)`.
fn in_words(text: &str) -> Option<VerdictAndUnit> {
    let is_start = |&at: &usize| !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    let starts = text.char_indices().filter(|(_, c)| !c.is_whitespace()).map(|(at, _)| at);
    let tails = starts.filter(is_start).map(|at| &text[at..]);
    let has = |words| tails.clone().any(|tail| after_word(tail, words).is_some());
    let no_winner = NO_WINNER.into_iter().find(|&(_, words)| has(words));
    let no_winner = no_winner.map(|(verdict, _)| (verdict, None));
    match no_winner {
        Some((Verdict { ending: Ending::Void, .. }, _)) => in_english(text).or(no_winner),
        // The Korean for a draw holds the word for a win.
        _ if text.contains("무승부") => no_winner,
        _ => tails.clone().find_map(in_english).or_else(|| in_characters(text)).or(no_winner),
    }
}

/// `white wins by 3.5`, `black by 2`, `black resigns`.
fn in_english(text: &str) -> Option<VerdictAndUnit> {
    let (subject, rest) = subject(text)?;
    let rest = rest.trim_start();
    let winner = if ["win", "won", "by "].iter().any(|verb| rest.starts_with(verb)) {
        subject
    } else if ["resign", "los", "forfeit"].iter().any(|verb| rest.starts_with(verb)) {
        subject.opponent()
    } else {
        return None;
    };
    let margin = match rest.split_once("by") {
        Some((_, after)) => leading_margin(after),
        None => after_word(rest, &["wins", "won", "win"])
            .and_then(leading_margin)
            .filter(|it| it.unit.is_some() || !it.rest.contains(char::is_alphanumeric)),
    };
    Some(described(winner, rest, margin))
}

/// `黑中盘胜`, `白胜1又1/4子`, `黒半目勝ち`, `흑2.5집승`.
fn in_characters(text: &str) -> Option<VerdictAndUnit> {
    let verb = text.find(WINS).or_else(|| text.find(LOSES))?;
    let (before, after) = text.split_at(verb);
    let is_color = |c: char| BLACK.contains(&c) || WHITE.contains(&c);
    // The subject stands before the verb, unless a label does, as in `胜者:黑`.
    let named = before.rfind(is_color).or_else(|| text.find(is_color))?;
    let subject = if text[named..].starts_with(BLACK) { Color::Black } else { Color::White };
    let winner = if after.starts_with(WINS) { subject } else { subject.opponent() };

    let is_verb = |c: char| WINS.contains(&c) || LOSES.contains(&c) || "ちけ리利了:(, ".contains(c);
    let is_margin = |it: &Amount<'_>| it.unit != Some(Unit::Stones) || it.value < MOST_STONES;
    let earlier = || {
        let (opening, last) = amount::all(before).last()?;
        let is_komi =
            ["贴", "貼", "コミ", "덤"].iter().any(|word| opening.trim_end().ends_with(word));
        (!is_komi && (last.unit.is_some() || last.rest.trim().is_empty())).then_some(last)
    };
    let margin = leading_margin(after.trim_start_matches(is_verb)).filter(is_margin);
    // A bare number after the verb may be anything, such as a year.
    let margin =
        margin.filter(|it| it.unit.is_some()).or_else(|| earlier().filter(is_margin)).or(margin);
    Some(described(winner, text, margin.filter(|_| ending_in(text).is_none())))
}

/// `40-24`, or a signed margin, perhaps with `:r` or `:t` for how the game ended.
fn in_numbers(text: &str) -> Option<Verdict> {
    if let Some([black, white]) = counts(text) {
        return Some(Verdict::of_margin(black - white));
    }
    if !text.starts_with(['+', '-', '0']) {
        return None;
    }
    let (margin, how) = text.split_once(':').unwrap_or((text, ""));
    let counted = Verdict::of_margin(number(margin)?);
    Some(match (counted.winner, how.trim()) {
        (Some(winner), "r") => Verdict::won(winner, Ending::Resignation),
        (Some(winner), "t") => Verdict::won(winner, Ending::Time),
        _ => counted,
    })
}

/// Black's count and White's, from a result such as `40-24`.
pub fn counts(text: &str) -> Option<[f64; 2]> {
    let (black, white) = text.split_once('-')?;
    Some([number(black)?, number(white)?])
}

/// Whether a result names stones as the unit of its margin.
pub fn says_stones(text: &str) -> bool {
    // Most results are only a colour, a sign and a number, which spares reading them.
    !text.bytes().all(|byte| b"BWR+.0123456789".contains(&byte))
        && told(text).is_some_and(|(_, unit)| unit == Some(Unit::Stones))
}

/// Whether a result of Go gives its margin in stones, as in China. If it names no unit, its numbers
/// tell: no margin in points has a quarter, unless the `komi` has. A whole komi that was written in
/// stones leaves none to tell by.
pub fn is_in_stones(text: &str, komi: Option<f64>, is_komi_in_stones: bool) -> bool {
    let Some((Verdict { margin: Some(margin), .. }, unit)) = told(text) else { return false };
    let komi = komi.unwrap_or(0.0);
    match unit {
        Some(unit) => unit == Unit::Stones,
        None => {
            has_quarter(margin) && !has_quarter(komi) || is_komi_in_stones && komi.fract() == 0.0
        }
    }
}
