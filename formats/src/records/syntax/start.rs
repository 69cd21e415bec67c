//! Telling where a game of SGF or GGF starts. Prose, smileys and program text have parentheses too.

/// How far past a place the checks of what follows it may look.
pub(super) const LOOKAHEAD: usize = 64;
/// How far a game with no `;` at its start is followed, to tell it from a remark.
const REMARK: usize = 400;

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub(super) fn peek(bytes: &[u8]) -> &[u8] {
    bytes[..bytes.len().min(LOOKAHEAD)].trim_ascii_start()
}

/// The name of the property that `bytes` start with.
fn property_name(bytes: &[u8]) -> Option<&[u8]> {
    let bytes = peek(bytes);
    let (name, rest) = bytes.split_at(bytes.iter().take_while(|&&b| is_name_byte(b)).count());
    (name.first()?.is_ascii_alphabetic() && peek(rest).starts_with(b"[")).then_some(name)
}

pub(super) fn starts_property(bytes: &[u8]) -> bool {
    property_name(bytes).is_some()
}

/// Whether properties with no `;` before them go on to a node, a stone or a move. `(FF[4])` does not.
fn goes_on_to_play(bytes: &[u8]) -> bool {
    let mut rest = &bytes[..bytes.len().min(REMARK)];
    loop {
        rest = rest.trim_ascii_start();
        let name = property_name(rest);
        if rest.starts_with(b";") || matches!(name, Some(b"B" | b"W" | b"AB" | b"AW")) {
            return true;
        }
        if name.is_none() && !rest.starts_with(b"[") {
            // Near the end of what is looked at, a name may be cut in two.
            let is_cut = rest.iter().all(|&byte| is_name_byte(byte));
            return is_cut
                || rest.strip_prefix(b"(").is_some_and(|rest| peek(rest).starts_with(b";"));
        }
        let is_end = |&at: &usize| rest[at - 1] != b'\\';
        match memchr::memchr_iter(b']', rest).find(is_end) {
            Some(end) => rest = &rest[end + 1..],
            None => return true,
        }
    }
}

/// Whether a game starts after a `(`. It `is_alone` if no word stands before it on its line.
fn opens_game(rest: &[u8], is_alone: bool) -> bool {
    match peek(rest) {
        // In `for (; a[i]; i++)`, the name has no capital.
        [b';', node @ ..] if starts_property(node) => {
            is_alone
                || property_name(node).is_some_and(|name| name.iter().any(u8::is_ascii_uppercase))
        }
        // Empty nodes, as in `for (;;)`, need a property after them or a line of their own.
        [b';', node @ ..] => {
            let after = &node[node.iter().take_while(|b| b"(); \t\r\n".contains(b)).count()..];
            let is_closed = node[..node.len() - after.len()].contains(&b')');
            let line = node.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
            let fills_line = is_alone && line.iter().all(|byte| b"(); \t".contains(byte));
            let is_empty = matches!(peek(node), [b';' | b'(' | b')', ..]);
            is_empty && (fills_line || starts_property(after) && (is_alone || !is_closed))
        }
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => goes_on_to_play(rest),
        _ => false,
    }
}

/// Whether the game after a `(` opens with a property that a variation would not have.
pub(super) fn opens_root(rest: &[u8]) -> bool {
    let node = peek(peek(rest).strip_prefix(b";").unwrap_or(rest));
    ["GM[", "FF[", "SZ[", "CA[", "AP[", "EV[", "PB[", "PW[", "TE["]
        .iter()
        .any(|name| node.starts_with(name.as_bytes()))
}

/// The last byte before `at` that is no space or tab.
fn before(bytes: &[u8], at: usize) -> Option<u8> {
    bytes[..at].iter().copied().rfind(|byte| !b" \t".contains(byte))
}

/// Whether no word stands just before `at` on its line.
fn is_alone(bytes: &[u8], at: usize, at_start: bool) -> bool {
    before(bytes, at).map_or(at_start, |byte| !byte.is_ascii_alphanumeric())
}

/// Whether `rest` is properties and nodes up to a parenthesis, or for longer than a remark is.
fn is_all_markup(rest: &[u8]) -> bool {
    let is_long = rest.len() > REMARK;
    let mut rest = &rest[..rest.len().min(REMARK)];
    loop {
        let is_between = |byte: &&u8| byte.is_ascii_uppercase() || b"; \t\r\n".contains(byte);
        rest = &rest[rest.iter().take_while(is_between).count()..];
        let is_end = |&at: &usize| rest[at - 1] != b'\\';
        match rest {
            [] => return is_long,
            [b')', ..] => return true,
            [b'(', branch @ ..] => return peek(branch).starts_with(b";"),
            [b'[', ..] => match memchr::memchr_iter(b']', rest).find(is_end) {
                Some(end) => rest = &rest[end + 1..],
                None => return is_long,
            },
            _ => return false,
        }
    }
}

/// Whether a game that has lost its `(` starts at the `;` or the name at `at`.
fn is_headless(bytes: &[u8], at: usize, at_start: bool) -> bool {
    let rest = &bytes[at..];
    let is_node = match rest {
        [b';', node @ ..] => {
            starts_property(node) && (opens_root(rest) || is_alone(bytes, at, at_start))
        }
        _ => opens_root(rest) && starts_afresh(bytes, at, at_start),
    };
    is_node && is_all_markup(rest)
}

/// Whether `at` is first on its line, or just after a game.
fn starts_afresh(bytes: &[u8], at: usize, at_start: bool) -> bool {
    before(bytes, at).map_or(at_start, |byte| b")\r\n".contains(&byte))
}

/// Whether the bytes end in the first few of a game, after its `(`.
fn is_stump(rest: &[u8]) -> bool {
    let name = peek(rest).strip_prefix(b";").unwrap_or(peek(rest)).trim_ascii();
    rest.len() < LOOKAHEAD && name.len() <= 2 && name.iter().all(u8::is_ascii_uppercase)
}

/// The first root in `bytes`, with or without its `(`.
pub(super) fn find_root(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b'(', b';', bytes).find(|&at| match bytes[at] {
        b'(' => opens_root(&bytes[at + 1..]) && opens_game(&bytes[at + 1..], true),
        _ => opens_root(&bytes[at..]) && is_headless(bytes, at, true),
    })
}

/// The first game in `bytes`. They are `at_start` if a file or a game ends just before them.
pub(super) fn find_start(bytes: &[u8], at_start: bool) -> Option<usize> {
    memchr::memchr_iter(b'(', bytes)
        .find(|&at| opens_game(&bytes[at + 1..], is_alone(bytes, at, at_start)))
}

/// The same, or else what is left of a game that has lost its start or all but that.
pub(super) fn find_start_or_remains(bytes: &[u8], at_start: bool) -> Option<usize> {
    (0..bytes.len()).find(|&at| match bytes[at] {
        b'(' => {
            let rest = &bytes[at + 1..];
            opens_game(rest, is_alone(bytes, at, at_start))
                || is_stump(rest) && starts_afresh(bytes, at, at_start)
        }
        b';' | b'A'..=b'Z' => is_headless(bytes, at, at_start),
        _ => false,
    })
}
