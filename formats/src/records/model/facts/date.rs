//! Dates, as records write them.

use std::fmt;

/// A day, or only a month or a year. It prints as `2016-03-09`, `2016-03` or `2016`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Date {
    /// The year.
    pub year: u16,
    /// The month, from 1.
    pub month: Option<u8>,
    /// The day of the month, from 1.
    pub day: Option<u8>,
}

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const SECONDS_A_DAY: u64 = 86_400;

fn days_in(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The month or the day that follows a year or a month, as in `-03`, `. 3` or `年3`, and the rest.
fn next_part(text: &str) -> Option<(u8, &str)> {
    let text = text.strip_prefix(['-', '.', '/', '年', '月', '년', '월'])?.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

impl Date {
    /// As much of the date as exists in the calendar.
    fn new(year: u16, month: Option<u8>, day: Option<u8>) -> Date {
        let month = month.filter(|month| (1..=12).contains(month));
        let last_day = month.map_or(0, |month| days_in(year, month));
        Date { year, month, day: day.filter(|day| (1..=last_day).contains(day)) }
    }

    /// The day that comes so many `days` after the first of 1970.
    pub(in crate::records) fn of_unix_day(mut days: u64) -> Date {
        let mut year = 1970;
        loop {
            for month in 1..=12 {
                match days.checked_sub(days_in(year, month).into()) {
                    Some(left) => days = left,
                    None => return Date::new(year, Some(month), Some(days as u8 + 1)),
                }
            }
            year += 1;
        }
    }

    /// The first date in `text`. Where the day and the month could be exchanged, as in `03/04/1999`,
    /// it has only the year.
    pub(crate) fn read(text: &str) -> Option<Date> {
        let text = text.trim();
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        let digits = numbers.find(|digits| digits.len() >= 4)?;
        let (before, after) = text.split_once(digits)?;
        match digits.len() {
            4 => {}
            8 => {
                let year = digits[..4].parse().ok()?;
                return Some(Date::new(year, digits[4..6].parse().ok(), digits[6..].parse().ok()));
            }
            9 | 10 if digits == text => {
                return Some(Date::of_unix_day(digits.parse::<u64>().ok()? / SECONDS_A_DAY));
            }
            _ => return None,
        }
        let year = digits.parse().ok().filter(|&year| year > 0)?;
        if let Some((month, rest)) = next_part(after) {
            return Some(Date::new(year, Some(month), next_part(rest).map(|(day, _)| day)));
        }

        // The year comes last, as in `9 March 2016` or `25.12.2016`.
        let before = before.to_ascii_lowercase();
        let numbers = before.split(|c: char| !c.is_ascii_digit());
        let numbers: Vec<u8> = numbers.filter_map(|digits| digits.parse().ok()).collect();
        let mut words = before.split(|c: char| !c.is_ascii_alphabetic());
        let named = words.find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)));
        Some(match (named, &numbers[..]) {
            (Some(index), days) => Date::new(year, Some(index as u8 + 1), days.first().copied()),
            (None, &[day @ 13..=31, month] | &[month, day @ 13..=31]) => {
                Date::new(year, Some(month), Some(day))
            }
            (None, _) => Date::new(year, None, None),
        })
    }

    /// Whether `text` has the numbers of this date and says no more, as `2016.3.9` does.
    pub(crate) fn is_all_of(self, text: &str) -> bool {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let parts = 1 + [self.month, self.day].into_iter().flatten().count();
        let is_word = |word: &&str| !word.is_empty() && !"年月日년월일".contains(word);
        let mut words = text.split(|c: char| !c.is_alphabetic()).filter(is_word);
        text.trim() == self.to_string().replace('-', "")
            || numbers.count() == parts && words.next().is_none()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        for part in [self.month, self.day].into_iter().flatten() {
            write!(f, "-{part:02}")?;
        }
        Ok(())
    }
}
