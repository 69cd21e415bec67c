//! Results, as the formats and servers write them.

use super::Format;

#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// 1 if Black won, -1 if White did, 0 for a draw.
    pub sign: i8,
    /// By how much, if it was counted.
    by: Option<f64>,
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|n: &f64| n.is_finite())
}

impl Outcome {
    fn of_margin(margin: f64) -> Outcome {
        Outcome { sign: i8::from(margin > 0.0) - i8::from(margin < 0.0), by: Some(margin.abs()) }
    }

    pub fn read(text: &str) -> Option<Outcome> {
        let text = text.to_lowercase();
        let uncounted = |sign| Some(Outcome { sign, by: None });
        for (sign, letter, word, signs) in
            [(1, "b+", "black", "黑黒흑"), (-1, "w+", "white", "白백")]
        {
            if let Some(by) = text.strip_prefix(letter) {
                return Some(Outcome { sign, by: number(by) });
            }
            match text.strip_prefix(word).map(str::trim_start) {
                Some(rest) if ["win", "won", "+"].iter().any(|w| rest.starts_with(w)) => {
                    return uncounted(sign);
                }
                Some(rest) if rest.starts_with("resign") => return uncounted(-sign),
                _ => {}
            }
            let colors: Vec<_> = text.chars().filter(|&c| "黑黒흑白백".contains(c)).collect();
            if matches!(colors[..], [only] if signs.contains(only))
                && text.contains(['胜', '勝', '승'])
            {
                return uncounted(sign);
            }
        }
        match (text.as_str(), text.split_once('-')) {
            ("draw" | "jigo" | "1/2-1/2", _) => Some(Outcome::of_margin(0.0)),
            // Chess style, where programs disagree on which side comes first.
            ("1-0" | "0-1" | "0-0", _) => None,
            (_, Some((black, white))) if !black.is_empty() => {
                Some(Outcome::of_margin(number(black)? - number(white)?))
            }
            // GGF: a signed margin, and perhaps `:r` or `:t` for how the game ended.
            _ if text.starts_with(['+', '-', '0']) => {
                number(text.split(':').next()?).map(Outcome::of_margin)
            }
            _ => None,
        }
    }

    /// The result of a Reversi game on `squares` squares as `format` writes it, if it can.
    pub fn write(self, format: Format, squares: usize) -> Option<String> {
        let margin = self.by.map(|by| by * f64::from(self.sign));
        match format {
            Format::Sgf if self.sign == 0 => Some("0".to_owned()),
            Format::Sgf => {
                let by = self.by.map(|by| by.to_string()).unwrap_or_default();
                Some(format!("{}+{by}", if self.sign > 0 { 'B' } else { 'W' }))
            }
            Format::Ggf => Some(format!("{:+.3}", margin?)),
            _ => {
                let (black, all) = ((squares as f64 + margin?) / 2.0, squares as f64);
                let whole = black.fract() == 0.0 && (0.0..=all).contains(&black);
                whole.then(|| format!("{black}-{}", all - black))
            }
        }
    }
}
