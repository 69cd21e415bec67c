//! Results, as the formats and servers write them.

use std::fmt;

use flipko_core::Color;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It was counted, and one side was ahead.
    Margin,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited, or made an illegal move.
    Forfeit,
    /// The record names the winner, and no more.
    Win,
    /// It was drawn.
    Draw,
    /// It has no result, or was suspended.
    Void,
}

impl Ending {
    /// The name in lower case, such as `resignation`.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Margin => "margin",
            Ending::Resignation => "resignation",
            Ending::Time => "time",
            Ending::Forfeit => "forfeit",
            Ending::Win => "win",
            Ending::Draw => "draw",
            Ending::Void => "void",
        }
    }
}

/// What a recorded result means. It prints as SGF writes it: `B+3.5`, `W+R`, `0`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// How the game ended.
    pub ending: Ending,
    /// Who won; nobody after a draw or a void game.
    pub winner: Option<Color>,
    /// Black's count minus White's, if the game was counted or drawn.
    pub margin: Option<f64>,
}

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

impl Verdict {
    pub(in crate::records) fn of_margin(margin: f64) -> Verdict {
        if margin == 0.0 {
            return Verdict { ending: Ending::Draw, winner: None, margin: Some(0.0) };
        }
        let winner = if margin > 0.0 { Color::Black } else { Color::White };
        Verdict { ending: Ending::Margin, winner: Some(winner), margin: Some(margin) }
    }

    pub(in crate::records) fn won(winner: Color, ending: Ending) -> Verdict {
        Verdict { ending, winner: Some(winner), margin: None }
    }

    pub(in crate::records) fn won_by(winner: Color, points: f64) -> Verdict {
        let margin = if winner == Color::Black { points } else { -points };
        Verdict { margin: Some(margin), ..Verdict::won(winner, Ending::Margin) }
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

    pub(in crate::records) fn read(text: &str) -> Option<Verdict> {
        let text = text.trim().to_lowercase();
        match text.as_str() {
            "draw" | "jigo" | "1/2-1/2" => Some(Verdict::of_margin(0.0)),
            "void" | "no result" | "suspended" => {
                Some(Verdict { ending: Ending::Void, winner: None, margin: None })
            }
            // Chess style, where programs disagree on which side comes first.
            "1-0" | "0-1" | "0-0" => None,
            _ => Verdict::in_letters(&text)
                .or_else(|| Verdict::in_english(&text))
                .or_else(|| Verdict::in_characters(&text))
                .or_else(|| Verdict::in_numbers(&text)),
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
            how => Verdict::described(winner, how, leading_number(how)),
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
            Some(Verdict::described(subject, rest, points))
        } else if ["resign", "los", "forfeit"].iter().any(|verb| rest.starts_with(verb)) {
            Some(Verdict::described(subject.opponent(), rest, points))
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
        let points = text.split_once(['目', '집']).and_then(|(before, after)| {
            let whole = number(&before[before.trim_end_matches(is_numeric).len()..]);
            let has_half = after.starts_with(['半', '반']) || before.ends_with(['半', '반']);
            if has_half { Some(whole.unwrap_or(0.0) + 0.5) } else { whole }
        });
        Some(Verdict::described(winner, text, points))
    }

    /// `40-24`, or a signed margin, perhaps with `:r` or `:t` for how the game ended.
    fn in_numbers(text: &str) -> Option<Verdict> {
        if let Some([black, white]) = Verdict::counts(text) {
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
    pub(in crate::records) fn counts(text: &str) -> Option<[f64; 2]> {
        let (black, white) = text.split_once('-')?;
        Some([number(black)?, number(white)?])
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(Color::Black) => f.write_str("B+")?,
            Some(Color::White) => f.write_str("W+")?,
            None => {}
        }
        match self.ending {
            Ending::Margin => write!(f, "{}", self.margin.unwrap_or(0.0).abs()),
            Ending::Resignation => f.write_str("R"),
            Ending::Time => f.write_str("T"),
            Ending::Forfeit => f.write_str("F"),
            Ending::Win => Ok(()),
            Ending::Draw => f.write_str("0"),
            Ending::Void => f.write_str("Void"),
        }
    }
}
