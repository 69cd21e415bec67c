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

/// What may stand before a professional's number, as `P` does in Fox's records.
const PROFESSIONAL: [&str; 8] =
    ["professional", "pro", "p", "职业", "職業", "专业", "プロ", "프로"];
const AMATEUR: [&str; 6] = ["amateur", "ama", "业余", "業餘", "アマ", "아마"];

impl Rank {
    /// Reads `5k`, `3 dan`, `9p`, `1d?`, `九段`, `3급`, `P9`, `职业九段` or `2310`, whatever follows.
    pub fn read(text: &str) -> Option<Rank> {
        let text = text.trim().to_lowercase();
        let after = |words: &[&str]| words.iter().find_map(|word| text.strip_prefix(word));
        let Some(rest) = after(&PROFESSIONAL) else {
            return Rank::from_number_on(after(&AMATEUR).unwrap_or(&text));
        };
        match Rank::from_number_on(rest)? {
            Rank::Dan(number) | Rank::Professional(number) | Rank::Rating(number @ 1.0..=10.0) => {
                Some(Rank::Professional(number))
            }
            Rank::Kyu(_) | Rank::Rating(_) => None,
        }
    }

    fn from_number_on(text: &str) -> Option<Rank> {
        let text = text.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let mut letters = rest.trim_start_matches([' ', '-']).chars();
        let number = match text[..text.len() - rest.len()].parse() {
            Ok(number) => number,
            Err(_) => {
                let numeral =
                    letters.next().map(|c| if matches!(c, '初' | '초') { '一' } else { c })?;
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
