//! The facts about a game that most formats have.

use flipko_core::Verdict;

use super::{Date, results};

/// What a record says about its game. Texts are as recorded, trimmed; an empty one is none.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Info {
    /// The player of Black.
    pub black_name: Option<String>,
    /// The player of White.
    pub white_name: Option<String>,
    /// The result. [`Info::verdict`] says what it means.
    pub result: Option<String>,
    /// When it was played. [`Info::parsed_date`] gives it in numbers.
    pub date: Option<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The place or server.
    pub place: Option<String>,
    /// The name of the rules; `anti-Othello` where fewer discs win.
    pub rules: Option<String>,
    /// What is added to White's count, in points or discs.
    pub komi: Option<f64>,
    /// Black's rank or rating.
    pub black_rank: Option<String>,
    /// White's rank or rating.
    pub white_rank: Option<String>,
    /// Each player's main time, in seconds.
    pub time: Option<f64>,
    /// What follows the main time, such as `3x30 byo-yomi`.
    pub overtime: Option<String>,
    /// Whether `result` counts in stones, each of which is two points.
    pub(in crate::records) is_result_in_stones: bool,
}

/// One of the texts of an [`Info`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum Text {
    BlackName,
    WhiteName,
    Result,
    Date,
    Event,
    Place,
    Rules,
    BlackRank,
    WhiteRank,
    Overtime,
}

/// A format's keys for the texts that it has. Of two keys for one text, the first is written.
pub(in crate::records) type Keys = [(Text, &'static str)];

impl Text {
    /// Saved records keep this order.
    pub const ALL: [Text; 10] = [
        Text::BlackName,
        Text::WhiteName,
        Text::Result,
        Text::Date,
        Text::Event,
        Text::Place,
        Text::Rules,
        Text::BlackRank,
        Text::WhiteRank,
        Text::Overtime,
    ];

    /// The text that `key` names among `keys`, in any letter case.
    pub fn named(keys: &Keys, key: &str) -> Option<Text> {
        let found = keys.iter().find(|(_, known)| known.eq_ignore_ascii_case(key));
        found.map(|&(text, _)| text)
    }

    pub fn key(self, keys: &Keys) -> Option<&'static str> {
        keys.iter().find(|&&(text, _)| text == self).map(|&(_, key)| key)
    }
}

impl Info {
    /// What the result means, with any margin in points; none if there is none, or it cannot be
    /// understood.
    pub fn verdict(&self) -> Option<Verdict> {
        let mut verdict = results::read(self.result.as_deref()?)?;
        if self.is_result_in_stones {
            verdict.margin = verdict.margin.map(|stones| 2.0 * stones);
        }
        Some(verdict)
    }

    /// Whether the komi is missing or 0 although the margin has half a point, which only komi gives.
    pub fn lacks_komi(&self) -> bool {
        let margin = self.verdict().and_then(|verdict| verdict.margin);
        self.komi.unwrap_or(0.0) == 0.0 && margin.is_some_and(|margin| margin.fract() != 0.0)
    }

    /// The first day of play, as far as the date tells it.
    pub fn parsed_date(&self) -> Option<Date> {
        Date::read(self.date.as_deref()?)
    }

    pub(in crate::records) fn text(&self, text: Text) -> Option<&str> {
        let field = match text {
            Text::BlackName => &self.black_name,
            Text::WhiteName => &self.white_name,
            Text::Result => &self.result,
            Text::Date => &self.date,
            Text::Event => &self.event,
            Text::Place => &self.place,
            Text::Rules => &self.rules,
            Text::BlackRank => &self.black_rank,
            Text::WhiteRank => &self.white_rank,
            Text::Overtime => &self.overtime,
        };
        field.as_deref()
    }

    pub(in crate::records) fn text_mut(&mut self, text: Text) -> &mut Option<String> {
        match text {
            Text::BlackName => &mut self.black_name,
            Text::WhiteName => &mut self.white_name,
            Text::Result => &mut self.result,
            Text::Date => &mut self.date,
            Text::Event => &mut self.event,
            Text::Place => &mut self.place,
            Text::Rules => &mut self.rules,
            Text::BlackRank => &mut self.black_rank,
            Text::WhiteRank => &mut self.white_rank,
            Text::Overtime => &mut self.overtime,
        }
    }

    /// Keeps `value` as that text, unless there is one already.
    pub(in crate::records) fn note(&mut self, text: Text, value: &str) {
        let field = self.text_mut(text);
        if field.is_none() && !value.trim().is_empty() {
            *field = Some(value.trim().to_owned());
        }
    }
}
