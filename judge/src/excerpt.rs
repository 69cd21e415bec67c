//! Quoting what another program has written.

/// No more than `most` characters of the start of `text`, safe to print.
pub fn excerpt(text: &str, most: usize) -> String {
    flipko_formats::printable(&String::from_iter(text.chars().take(most)))
}
