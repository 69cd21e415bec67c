//! Text from files, made safe to show.

/// `text` on one line, with nothing in it that a terminal would obey or XML would reject:
/// white space becomes a space, and other control and direction characters become U+FFFD.
pub fn printable(text: &str) -> String {
    let clean = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}' => '\u{FFFD}',
        _ if c.is_control() => '\u{FFFD}',
        _ => c,
    };
    text.chars().map(clean).collect()
}

/// The start of `text` in quotes, for a message.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 24;
    let start: String = text.chars().take(MOST).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// The ASCII character that a full-width form stands for; a space for any white space, and for
/// the invisible marks that editors leave.
pub fn plain(c: char) -> char {
    match c {
        '\n' | '\r' => c,
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{3001}' => ',',
        '\u{FEFF}' | '\u{200B}' | '\u{1A}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
