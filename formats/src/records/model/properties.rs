//! The properties that mean something, and the form of their values.

use flipko_core::Color;

use super::{Keys, Text};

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
    /// One value of any other kind.
    Single,
    /// One point or more.
    Points,
    /// Points, or an empty value for none.
    PointsOrNone,
    /// Each value is a point, a colon and a text.
    Labels,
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
            "AN" | "AP" | "BM" | "BR" | "BT" | "CA" | "CP" | "DM" | "DO" | "DT" | "EV" | "FG"
            | "GB" | "GN" | "GW" | "HO" | "IT" | "KO" | "N" | "ON" | "OT" | "PB" | "PC" | "PW"
            | "RE" | "RO" | "RU" | "SO" | "SZ" | "TE" | "UC" | "US" | "WR" | "WT" => Form::Single,
            "AB" | "AW" | "AE" | "CR" | "MA" | "SL" | "SQ" | "TR" => Form::Points,
            "DD" | "VW" | "TB" | "TW" => Form::PointsOrNone,
            "LB" => Form::Labels,
            _ => Form::Any,
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Form::Points | Form::PointsOrNone | Form::Labels | Form::Any)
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

/// Whether a property sets up stones or the turn.
pub fn is_setup(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE" | "PL")
}

/// Whether a property changes the board or the turn.
pub fn is_play(name: &str) -> bool {
    is_setup(name) || matches!(name, "B" | "W" | "GM" | "SZ")
}

/// Whether a record's facts hold what a property says.
pub fn is_fact(name: &str) -> bool {
    matches!(name, "KM" | "HA" | "TM") || Text::named(TEXTS, name).is_some()
}
