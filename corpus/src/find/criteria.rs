//! What can be asked of a game's facts, and how that is written.

use flipko_core::{Kind, Size};

use super::{QueryError, lazy_replay::LazyReplay, phrase::Phrase, rank::Rank};
use flipko_formats::records::{Date, Record};

/// A fact to choose games by. A *range* is written `A`, `A..B`, `A..` or `..B`, and includes its ends.
/// A game that does not state a fact never matches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum By {
    /// A part of either player's name, or its words in any order. Letter case and accents do not matter.
    Player,
    /// The same, for the player of Black.
    Black,
    /// The same, for the player of White.
    White,
    /// A range that either player's rank or rating lies in, such as `5d..`, `10k..1k` or `2200..`.
    Rank,
    /// The same, for the player of Black.
    BlackRank,
    /// The same, for the player of White.
    WhiteRank,
    /// A range of years, months or days, such as `1990..1999` or `2016-03`.
    Date,
    /// `black`, `white` or `draw`.
    Winner,
    /// `go` or `reversi`.
    Kind,
    /// The board, such as `19` or `9x13`.
    Size,
    /// A range of points.
    Komi,
    /// A range of moves, counted as [`Replay::moves`](flipko_formats::records::Replay::moves) is.
    Length,
    /// The tournament or match, matched as a name is.
    Event,
    /// The place or server, matched as a name is.
    Place,
}

impl By {
    /// Its name, and what it takes.
    fn help(self) -> (&'static str, &'static str) {
        let ranks = "a rank, a rating or a range of either, such as 9p, 5k..3d or 2200..";
        match self {
            By::Player => ("player", "a part of a name"),
            By::Black => ("black", "a part of a name"),
            By::White => ("white", "a part of a name"),
            By::Event => ("event", "a part of a name"),
            By::Place => ("place", "a part of a name"),
            By::Rank => ("rank", ranks),
            By::BlackRank => ("black rank", ranks),
            By::WhiteRank => ("white rank", ranks),
            By::Date => ("date", "a date or a range, such as 2016-03-09 or 1990..1999"),
            By::Winner => ("winner", "black, white or draw"),
            By::Kind => ("kind", "go or reversi"),
            By::Size => ("size", "a side from 1 to 25, or WIDTHxHEIGHT"),
            By::Komi => ("komi", "a number or a range, such as 6.5 or 5.5..7.5"),
            By::Length => ("length", "a number of moves or a range, such as 200.. or ..50"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Range<T> {
    least: Option<T>,
    most: Option<T>,
}

impl<T: PartialOrd + Copy> Range<T> {
    /// `low` reads the lower end, and `high` the upper.
    fn read(
        text: &str,
        low: impl Fn(&str) -> Option<T>,
        high: impl Fn(&str) -> Option<T>,
    ) -> Option<Range<T>> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let first = first.trim();
        let last = last.trim();
        let least = if first.is_empty() { None } else { Some(low(first)?) };
        let most = if last.is_empty() { None } else { Some(high(last)?) };
        let is_backwards = least.zip(most).is_some_and(|(least, most)| least > most);
        (least.or(most).is_some() && !is_backwards).then_some(Range { least, most })
    }

    fn has(&self, value: T) -> bool {
        self.least.is_none_or(|least| least <= value) && self.most.is_none_or(|most| value <= most)
    }
}

/// A year, a month and a day.
type Day = [u16; 3];

/// The days that a date may be.
struct Span {
    first: Day,
    last: Day,
}

fn span(date: Date) -> Span {
    let day = |month: u8, day: u8| {
        [date.year, date.month.unwrap_or(month).into(), date.day.unwrap_or(day).into()]
    };
    Span { first: day(1, 1), last: day(12, 31) }
}

/// Only the form that dates print in, so that a slip is not read as some other date.
fn exact_date(text: &str) -> Option<Date> {
    flipko_formats::internal::read_date(text).filter(|date| date.to_string() == text)
}

/// The players that a criterion is about.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sides {
    Black,
    White,
    Either,
}

#[derive(Clone, Debug)]
pub(super) enum Criterion {
    Name {
        sides: Sides,
        phrase: Phrase,
    },
    Event(Phrase),
    Place(Phrase),
    Rank {
        sides: Sides,
        range: Range<Rank>,
    },
    Date(Range<Day>),
    /// For Black.
    Outcome(i8),
    Kind(Kind),
    Size(Size),
    Komi(Range<f64>),
    Length(Range<usize>),
}

impl Criterion {
    pub fn read(by: By, text: &str) -> Result<Criterion, QueryError> {
        let (name, expected) = by.help();
        let fault = || QueryError::Criterion { name, text: text.to_owned(), expected };
        Criterion::try_to_read(by, &text.trim().to_lowercase()).ok_or_else(fault)
    }

    fn try_to_read(by: By, text: &str) -> Option<Criterion> {
        let sides = match by {
            By::Black | By::BlackRank => Sides::Black,
            By::White | By::WhiteRank => Sides::White,
            _ => Sides::Either,
        };
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        let count = |text: &str| text.parse().ok();
        Some(match by {
            By::Player | By::Black | By::White => {
                Criterion::Name { sides, phrase: Phrase::new(text)? }
            }
            By::Event => Criterion::Event(Phrase::new(text)?),
            By::Place => Criterion::Place(Phrase::new(text)?),
            By::Rank | By::BlackRank | By::WhiteRank => {
                // A record may have anything after a rank, but here `5d-9d` would be read as `5d`.
                let rank = |text: &str| Rank::read(text).filter(|_| !text.contains(['-', ',']));
                let range = Range::read(text, rank, rank)?;
                let mixes = range
                    .least
                    .zip(range.most)
                    .is_some_and(|(a, b)| a.is_rating() != b.is_rating());
                Criterion::Rank { sides, range: Some(range).filter(|_| !mixes)? }
            }
            By::Date => {
                let first_day = |text: &str| Some(span(exact_date(text)?).first);
                let last_day = |text: &str| Some(span(exact_date(text)?).last);
                Criterion::Date(Range::read(text, first_day, last_day)?)
            }
            By::Winner => Criterion::Outcome(match text {
                "black" | "b" => 1,
                "white" | "w" => -1,
                "draw" => 0,
                _ => return None,
            }),
            By::Kind => {
                Criterion::Kind([Kind::Go, Kind::Reversi].into_iter().find(|it| it.name() == text)?)
            }
            By::Size => Criterion::Size(text.parse().ok()?),
            By::Komi => Criterion::Komi(Range::read(text, number, number)?),
            By::Length => Criterion::Length(Range::read(text, count, count)?),
        })
    }

    /// Whether testing it may take a replay.
    pub fn is_slow(&self) -> bool {
        matches!(self, Criterion::Length(_) | Criterion::Outcome(_))
    }

    pub fn holds(&self, record: &Record, replay: &LazyReplay<'_>) -> bool {
        let info = record.info();
        match self {
            Criterion::Name { sides, phrase } => {
                let names = [&info.black_name, &info.white_name];
                any_side(*sides, names, |name| phrase.is_in(name))
            }
            Criterion::Event(phrase) => info.event.as_ref().is_some_and(|it| phrase.is_in(it)),
            Criterion::Place(phrase) => info.place.as_ref().is_some_and(|it| phrase.is_in(it)),
            Criterion::Rank { sides, range } => {
                let is_rating = range.least.or(range.most).is_some_and(Rank::is_rating);
                let fits = |rank: Rank| rank.is_rating() == is_rating && range.has(rank);
                let ranks = [&info.black_rank, &info.white_rank];
                any_side(*sides, ranks, |text| Rank::read(text).is_some_and(fits))
            }
            Criterion::Date(range) => {
                let span = info.parsed_date().map(span);
                span.is_some_and(|span| range.has(span.first) && range.has(span.last))
            }
            Criterion::Outcome(wanted) => replay.outcome() == Some(*wanted),
            Criterion::Kind(kind) => record.kind() == *kind,
            Criterion::Size(size) => record.size() == *size,
            Criterion::Komi(range) => info.komi.is_some_and(|komi| range.has(komi)),
            Criterion::Length(range) => range.has(replay.moves()),
        }
    }
}

fn any_side(sides: Sides, texts: [&Option<String>; 2], test: impl Fn(&str) -> bool) -> bool {
    let [black, white] = texts;
    let passes = |text: &Option<String>| text.as_deref().is_some_and(&test);
    match sides {
        Sides::Black => passes(black),
        Sides::White => passes(white),
        Sides::Either => passes(black) || passes(white),
    }
}
