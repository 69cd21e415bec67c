//! Matching a name as people type it.

/// A text to look for in the name of a player, an event or a place.
#[derive(Clone, Debug)]
pub(super) struct Phrase(String);

impl Phrase {
    /// None if there is nothing to look for.
    pub fn new(text: &str) -> Option<Phrase> {
        Some(folded(text)).filter(|text| !text.is_empty()).map(Phrase)
    }

    pub fn is_in(&self, name: &str) -> bool {
        let name = folded(name);
        name.contains(&self.0) || self.has_its_words_in(&name)
    }

    /// All words but one must be whole, or `Cho U` would find Cho Chikun and `Gu Li` Liu Guo.
    fn has_its_words_in(&self, name: &str) -> bool {
        if words(&self.0).next().is_none() || !words(&self.0).all(|word| name.contains(word)) {
            return false;
        }
        let mut unused = Vec::from_iter(words(name));
        let mut partial = Vec::new();
        // Other scripts may have no spaces between their words.
        for word in words(&self.0).filter(|word| word.is_ascii()) {
            match unused.iter().position(|other| *other == word) {
                Some(place) => _ = unused.swap_remove(place),
                None => partial.push(word),
            }
        }
        match partial[..] {
            [] => true,
            [start] => unused.iter().any(|word| word.starts_with(start)),
            _ => false,
        }
    }
}

/// In lower case and without accents. Only Latin and Greek are spelt in ASCII: in other scripts,
/// different names would become one.
pub(super) fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        let is_spelt = matches!(c, '\u{80}'..='\u{3FF}' | '\u{1E00}'..='\u{201F}' | '！'..='～');
        match is_spelt.then(|| deunicode::deunicode_char(c)).flatten() {
            Some(plain) => folded += plain,
            None => folded.push(c),
        }
    }
    folded.to_lowercase()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
