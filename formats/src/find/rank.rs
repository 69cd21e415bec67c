//! Ranks and ratings, in one order.

/// From 30 kyu up to 9 dan and then the professionals; ratings are a scale of their own.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Rank {
    /// The number is negative, since 1 kyu is the strongest.
    Kyu(f64),
    Dan(f64),
    Professional(f64),
    Rating(f64),
}

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

impl Rank {
    /// Reads `5k`, `3 dan`, `9p`, `1d?`, `九段`, `3급` or `2310`, whatever follows.
    pub fn read(text: &str) -> Option<Rank> {
        let text = text.trim().to_lowercase();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let mut letters = rest.trim_start_matches([' ', '-']).chars();
        let number = match text[..text.len() - rest.len()].parse() {
            Ok(number) => number,
            Err(_) => {
                let numeral = letters.next().map(|c| if c == '初' { '一' } else { c })?;
                1.0 + NUMERALS.iter().position(|&known| known == numeral)? as f64
            }
        };
        Some(match letters.next() {
            Some('k' | '级' | '級' | '급') => Rank::Kyu(-number),
            Some('d') if rest.contains("pro") => Rank::Professional(number),
            Some('d' | 'a' | '段' | '단') => Rank::Dan(number),
            Some('p') => Rank::Professional(number),
            Some(other) if other.is_alphabetic() => return None,
            _ => Rank::Rating(number),
        })
    }

    pub fn is_rating(self) -> bool {
        matches!(self, Rank::Rating(_))
    }
}
