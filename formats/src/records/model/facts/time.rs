//! Lengths of time, as records write them.

use super::amount;

/// Words which say that a time is each player's, as it always is.
const EACH: [&str; 7] = ["each", "per player", "per side", "各自", "各", "每方", "각"];
const UNITS: [(f64, &[&str]); 4] = [
    (86_400.0, &["days", "day", "d", "日", "天", "일"]),
    (
        3600.0,
        &["hours", "hour", "hrs", "hr", "h", "時間", "小时", "小時", "時", "时", "시간", "시"],
    ),
    (60.0, &["minutes", "minute", "mins", "min", "mn", "m", "分钟", "分鐘", "分", "분"]),
    (1.0, &["seconds", "second", "secs", "sec", "s", "秒", "초"]),
];

/// The seconds in the time that opens `text`: `1800`, `30:00`, `1:00:00`, `13h` or `1h 30m`.
pub(in crate::records) fn seconds(text: &str) -> Option<f64> {
    let in_words = || read(&amount::folded(text)).map(|(seconds, _)| seconds);
    text.parse::<u32>().ok().map(f64::from).or_else(in_words)
}

/// Whether `text` is a time and no more.
pub(in crate::records) fn is_only_time(text: &str) -> bool {
    read(&amount::folded(text)).is_some_and(|(_, rest)| without_each(rest).is_empty())
}

fn without_each(text: &str) -> &str {
    amount::after_word(text, &EACH).unwrap_or(text)
}

fn read(text: &str) -> Option<(f64, &str)> {
    let text = without_each(text);
    let (seconds, rest) = in_units(text).or_else(|| on_a_clock(text))?;
    seconds.is_finite().then_some((seconds, rest))
}

fn on_a_clock(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ':');
    let mut parts = text[..text.len() - rest.len()].split(':');
    let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    Some((seconds, rest))
}

/// Each unit is smaller than the one before. What follows is something else, such as the overtime.
fn in_units(mut rest: &str) -> Option<(f64, &str)> {
    let mut total = None;
    for (unit, words) in UNITS {
        let Some((count, after)) = amount::number(rest) else { break };
        let Some(after) = amount::after_word(after, words) else { continue };
        // Seconds with more after them are periods, as in `10m 30s x3`.
        if unit == 1.0 && total.is_some() && !without_each(after).is_empty() {
            break;
        }
        let (count, after) = amount::with_fraction(count, after);
        total = Some(total.unwrap_or(0.0) + count * unit);
        rest = after;
    }
    Some((total?, rest))
}
