//! The names of the rule sets, which an error lists too.

/// A saved game holds a name as its place here, so the list may only grow at the end.
pub(crate) const RULE_NAMES: [&str; 8] = [
    "japanese",
    "korean",
    "chinese",
    "chinese-ogs",
    "chinese-kgs",
    "aga",
    "new-zealand",
    "tromp-taylor",
];
