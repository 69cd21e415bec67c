//! The names of the rule sets, which an error lists too.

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
