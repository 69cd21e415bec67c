//! Amounts as people write them: `6 1/2`, `5½ points`, `3又1/4子`, `六目半`, `반집`.

use crate::records::model::values::real;

/// What a margin or a komi is counted in.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Points,
    /// As in China. In Go a stone is two points.
    Stones,
}

#[derive(Clone, Copy)]
pub struct Amount<'a> {
    pub value: f64,
    pub unit: Option<Unit>,
    /// The text after it.
    pub rest: &'a str,
}

const UNITS: [(Unit, &[&str]); 2] = [
    (Unit::Points, &["points", "point", "pts", "pt", "moku", "目", "点", "點", "집", "호"]),
    (Unit::Stones, &["stones", "stone", "zi", "子"]),
];
const FRACTIONS: [(f64, &[&str]); 3] = [
    (0.25, &["¼", "1/4", "a quarter", "one quarter", "四分之一", "四分の一", "4分之1", "4分の1"]),
    (0.5, &["½", "1/2", "half a", "a half", "one half", "half", "二分之一", "半", "반"]),
    (0.75, &["¾", "3/4", "three quarters", "四分之三", "四分の三", "4分之3", "4分の3"]),
];
/// What may stand between a whole number and its fraction.
const JOINS: [&str; 5] = ["and", "&", "-", "又", "と"];
/// The words for one to ten.
const SMALL: [&[&str]; 10] = [
    &["one", "一", "한"],
    &["two", "二", "两", "兩", "두"],
    &["three", "三", "세"],
    &["four", "四", "네"],
    &["five", "五", "다섯"],
    &["six", "六", "여섯"],
    &["seven", "七", "일곱"],
    &["eight", "八", "여덟"],
    &["nine", "九", "아홉"],
    &["ten", "十", "열"],
];

/// `text` as amounts are read: trimmed, in lower case, and with full-width signs as ASCII.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '⁄' => '/',
        _ => c,
    };
    text.trim().chars().map(narrow).flat_map(char::to_lowercase).collect()
}

/// What follows the one of `words` that opens `text`, unless that is part of a longer word or number.
pub fn after_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let text = text.trim_start();
    let first = text.bytes().next()?;
    words.iter().filter(|word| word.as_bytes()[0] == first).find_map(|word| {
        let rest = text.strip_prefix(word)?;
        let goes_on =
            |is_like: fn(char) -> bool| word.ends_with(is_like) && rest.starts_with(is_like);
        (!goes_on(|c| c.is_ascii_alphabetic()) && !goes_on(|c| c.is_ascii_digit())).then_some(rest)
    })
}

/// The meaning of the word that opens `text`, and the rest.
pub fn look_up<'a, T: Copy>(text: &'a str, table: &[(T, &[&str])]) -> Option<(T, &'a str)> {
    table.iter().find_map(|&(meaning, words)| Some((meaning, after_word(text, words)?)))
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// `6`, `6.5`, `6,5` or `.5`.
fn in_digits(text: &str) -> Option<(f64, &str)> {
    let mut rest = after_digits(text);
    if let Some(decimals) = rest.strip_prefix(['.', ','])
        && after_digits(decimals).len() < decimals.len()
    {
        rest = after_digits(decimals);
    }
    Some((real(&text[..text.len() - rest.len()])?, rest))
}

/// `six`, or up to `九十九`.
fn in_words(text: &str) -> Option<(f64, &str)> {
    let small = |text| (1..).zip(SMALL).find_map(|(n, words)| Some((n, after_word(text, words)?)));
    let (mut number, mut rest): (u8, _) = small(text)?;
    if let (1..10, Some((10, after))) = (number, small(rest)) {
        (number, rest) = (10 * number, after);
    }
    if let (10.., Some((ones @ 1..10, after))) = (number, small(rest)) {
        (number, rest) = (number + ones, after);
    }
    Some((number.into(), rest))
}

/// No margin or komi in points has a quarter, and those in stones mostly do.
pub fn has_quarter(number: f64) -> bool {
    (number * 2.0).fract().abs() == 0.5
}

/// `value` with the fraction that opens `text`, if one does and `value` has none.
pub fn with_fraction(value: f64, text: &str) -> (f64, &str) {
    match look_up(after_word(text, &JOINS).unwrap_or(text), &FRACTIONS) {
        Some((fraction, rest)) if value.fract() == 0.0 => (value + fraction, rest),
        _ => (value, text),
    }
}

/// The number that opens a [`folded`] text, and the rest. Only halves and quarters are fractions.
pub fn number(text: &str) -> Option<(f64, &str)> {
    let text = text.trim_start();
    look_up(text, &FRACTIONS).or_else(|| {
        let (whole, rest) = in_digits(text).or_else(|| in_words(text))?;
        Some(with_fraction(whole, rest))
    })
}

/// The amount that opens a [`folded`] text. `61/2` and `40-24` are none.
pub fn leading(text: &str) -> Option<Amount<'_>> {
    // Nearly all are bare numbers, which need no search for words.
    if let Some((value, rest @ "")) = in_digits(text) {
        return Some(Amount { value, unit: None, rest });
    }
    let (value, rest) = number(text)?;
    if let Some((unit, rest)) = look_up(rest, &UNITS) {
        let (value, rest) = with_fraction(value, rest);
        return Some(Amount { value, unit: Some(unit), rest });
    }
    let next = after_digits(after_word(rest, &JOINS).unwrap_or(rest).trim_start());
    let is_pair = in_digits(rest.strip_prefix(['-', ':']).unwrap_or(rest)).is_some();
    let is_odd = is_pair || next.starts_with(['/', '分']);
    (!is_odd).then_some(Amount { value, unit: None, rest })
}

/// Each amount in a [`folded`] text, with the text before it.
pub fn all(text: &str) -> impl Iterator<Item = (&str, Amount<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            if let Some(amount) = (!first.is_whitespace()).then(|| leading(rest)).flatten() {
                let before = &text[..text.len() - rest.len()];
                rest = amount.rest;
                return Some((before, amount));
            }
            // No amount starts inside a word or a number.
            let is_part = |c: char| c.is_ascii_alphanumeric() || c == '/' || c == '.';
            rest = if is_part(first) {
                rest.trim_start_matches(is_part)
            } else {
                &rest[first.len_utf8()..]
            };
        }
    })
}
