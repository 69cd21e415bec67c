//! The properties that mean something, and the form of their values.

use flipko_core::Color;

use crate::records::model::{Keys, Text};

pub const TEXTS: &Keys = &[
    (Text::BlackName, "PB"),
    (Text::WhiteName, "PW"),
    (Text::Result, "RE"),
    (Text::Date, "DT"),
    (Text::Event, "EV"),
    (Text::Place, "PC"),
    (Text::Rules, "RU"),
    (Text::BlackRank, "BR"),
    (Text::WhiteRank, "WR"),
    (Text::Overtime, "OT"),
];

/// The properties that set up stones, and what each puts on its points.
pub const SETUPS: [(&str, Option<Color>); 3] =
    [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];

/// The properties that mark Black's territory and White's.
pub const TERRITORY: [&str; 2] = ["TB", "TW"];

/// The form of a property's values, by FF[4].
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Move,
    Color,
    Whole,
    Real,
    /// One text that may have several lines.
    Lines,
    /// 1, or 2 for emphasis.
    Double,
    /// An empty value.
    Nothing,
    /// One value of any other kind.
    Single,
    /// One point or more.
    Points,
    /// Points, or an empty value for none.
    PointsOrNone,
    /// Each value is a point, a colon and a text.
    Labels,
    /// Each value is two points, with a colon between them.
    Pairs,
    /// A private property, or one that flipko does not check.
    Any,
}

impl Form {
    pub fn of(name: &str) -> Form {
        match name {
            "B" | "W" => Form::Move,
            "PL" => Form::Color,
            "HA" | "MN" | "OB" | "OW" | "GM" | "FF" | "ST" | "PM" => Form::Whole,
            "KM" | "TM" | "BL" | "WL" | "V" => Form::Real,
            "C" | "GC" => Form::Lines,
            "BM" | "DM" | "GB" | "GW" | "HO" | "TE" | "UC" => Form::Double,
            "DO" | "IT" | "KO" => Form::Nothing,
            "AN" | "AP" | "BR" | "BT" | "CA" | "CP" | "DT" | "EV" | "FG" | "GN" | "N" | "ON"
            | "OT" | "PB" | "PC" | "PW" | "RE" | "RO" | "RU" | "SO" | "SZ" | "US" | "WR" | "WT" => {
                Form::Single
            }
            "AB" | "AW" | "AE" | "CR" | "MA" | "SL" | "SQ" | "TR" => Form::Points,
            "DD" | "VW" | "TB" | "TW" => Form::PointsOrNone,
            "LB" => Form::Labels,
            "AR" | "LN" => Form::Pairs,
            _ => Form::Any,
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Form::Points | Form::PointsOrNone | Form::Labels | Form::Pairs | Form::Any)
    }
}

pub fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase())
}

pub fn of_move(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

/// Whose move a property is, if it is one.
pub fn mover(name: &str) -> Option<Color> {
    Color::BOTH.into_iter().find(|&color| of_move(color) == name)
}

pub fn sets_stones(name: &str) -> bool {
    SETUPS.iter().any(|&(known, _)| known == name)
}

/// Whether a property sets up stones or the turn.
pub fn is_setup(name: &str) -> bool {
    sets_stones(name) || name == "PL"
}

/// Whether a property changes the board, the turn, or what is legal.
pub fn is_play(name: &str) -> bool {
    is_setup(name) || matches!(name, "B" | "W" | "KO" | "GM" | "SZ")
}

/// The text of a record's facts that a property holds.
pub fn text_of(name: &str) -> Option<Text> {
    TEXTS.iter().find(|&&(_, known)| known == name).map(|&(text, _)| text)
}

/// Whether a record's facts hold what a property says.
pub fn is_fact(name: &str) -> bool {
    matches!(name, "KM" | "HA" | "TM") || text_of(name).is_some()
}

/// Whether a property tells of a game as a whole. FF[4] has all of a game's in one node.
pub fn is_game_info(name: &str) -> bool {
    matches!(name, "AN" | "BT" | "CP" | "GC" | "GN" | "ON" | "RO" | "SO" | "US" | "WT")
        || is_fact(name)
}

/// The labels that FF[3]'s `L` gives its points, in turn.
pub fn letters() -> impl Iterator<Item = char> {
    ('A'..='Z').chain('a'..='z').cycle()
}
