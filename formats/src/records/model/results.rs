//! Results, as the formats and servers write them.

use flipko_core::{Color, Ending, Verdict};

/// Words that tell how a game was won, in English, Chinese, Japanese and Korean.
const WORDS: [(Ending, &[&str]); 3] = [
    (Ending::Resignation, &["resign", "中盘", "中盤", "中押", "불계"]),
    (Ending::Time, &["time", "时间", "超时", "時間", "시간"]),
    (Ending::Forfeit, &["forfeit", "illegal", "default", "反則", "不戦", "반칙", "기권"]),
];

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || c == '.' || c == ','
}

/// The number that `text` opens with, unless another result follows it.
fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(is_numeric);
    number(&text[..text.len() - rest.len()]).filter(|_| !rest.contains('+'))
}

/// A win, told by the `words` around it or else by `points`.
fn described(winner: Color, words: &str, points: Option<f64>) -> Verdict {
    let found = WORDS.iter().find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)));
    match (points, found) {
        (Some(points), _) => Verdict::won_by(winner, points),
        (None, Some(&(ending, _))) => Verdict::won(winner, ending),
        (None, None) => Verdict::won(winner, Ending::Win),
    }
}

/// What a result says, with a margin in the unit that it is written in.
pub fn read(text: &str) -> Option<Verdict> {
    let text = text.trim().to_lowercase();
    match text.as_str() {
        "draw" | "jigo" | "1/2-1/2" => Some(Verdict::DRAW),
        "void" | "no result" | "suspended" => Some(Verdict::VOID),
        // Chess style, where programs disagree on which side comes first.
        "1-0" | "0-1" | "0-0" => None,
        _ => in_letters(&text)
            .or_else(|| in_english(&text))
            .or_else(|| in_characters(&text))
            .or_else(|| in_numbers(&text)),
    }
}

/// `b`, `b+r`, `w+3.5`.
fn in_letters(text: &str) -> Option<Verdict> {
    let (letter, how) = text.split_once('+').unwrap_or((text, ""));
    let winner = match letter.trim_end() {
        "b" | "black" => Color::Black,
        "w" | "white" => Color::White,
        _ => return None,
    };
    Some(match how.trim() {
        "r" | "res" => Verdict::won(winner, Ending::Resignation),
        "t" => Verdict::won(winner, Ending::Time),
        "f" => Verdict::won(winner, Ending::Forfeit),
        // Two results, as in `b+0.5 ? w+timeout`, leave the way of winning in doubt.
        how if how.contains('+') => Verdict::won(winner, Ending::Win),
        how => described(winner, how, leading_number(how)),
    })
}

/// `white wins by 3.5`, `black resigns`.
fn in_english(text: &str) -> Option<Verdict> {
    let (subject, rest) = match text.split_at_checked("black".len())? {
        ("black", rest) => (Color::Black, rest.trim_start()),
        ("white", rest) => (Color::White, rest.trim_start()),
        _ => return None,
    };
    let points = rest.split_once("by").and_then(|(_, after)| leading_number(after));
    if rest.starts_with("win") || rest.starts_with("won") {
        Some(described(subject, rest, points))
    } else if ["resign", "los", "forfeit"].iter().any(|verb| rest.starts_with(verb)) {
        Some(described(subject.opponent(), rest, points))
    } else {
        None
    }
}

/// `黑中盘胜`, `흑2.5집승`.
fn in_characters(text: &str) -> Option<Verdict> {
    let is_black = text.contains(['黑', '黒', '흑']);
    if is_black == text.contains(['白', '백']) || !text.contains(['胜', '勝', '승']) {
        return None;
    }
    let winner = if is_black { Color::Black } else { Color::White };
    let points = text.split_once(['目', '집', '子']).and_then(|(before, after)| {
        let whole = number(&before[before.trim_end_matches(is_numeric).len()..]);
        let has_half = after.starts_with(['半', '반']) || before.ends_with(['半', '반']);
        if has_half { Some(whole.unwrap_or(0.0) + 0.5) } else { whole }
    });
    Some(described(winner, text, points))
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

/// Whether a result of Go gives its margin in stones, as in China. No margin in points has a quarter,
/// unless the `komi` has. A whole komi that was written in stones leaves none to tell by.
pub fn is_in_stones(text: &str, komi: Option<f64>, is_komi_in_stones: bool) -> bool {
    let Some(margin) = read(text).and_then(|verdict| verdict.margin) else { return false };
    let has_quarter = |number: f64| (number * 2.0).fract().abs() == 0.5;
    let komi = komi.unwrap_or(0.0);
    text.contains('子')
        || has_quarter(margin) && !has_quarter(komi)
        || is_komi_in_stones && komi.fract() == 0.0
}
