//! The one table of planes. A new feature is a field of [`Features`], a function that adds its planes,
//! and a row here.

use super::{Features, Layers, MOST, Network, go, katago, reversi};
use crate::Kind;

/// One field of [`Features`].
pub(crate) struct Feature {
    pub field: &'static str,
    /// How many are asked for: 0 or 1 for a switch.
    pub count: fn(&Features, Kind) -> usize,
    pub go: Option<Group<PushGo>>,
    pub reversi: Option<Group<PushReversi>>,
}

type PushGo = fn(&go::View<'_>, usize, &mut Layers);
type PushReversi = fn(&reversi::View<'_>, usize, &mut Layers);

/// The planes of a feature in one game.
#[derive(Clone, Copy)]
pub(crate) struct Group<F> {
    pub names: Names,
    /// Adds them, given their count.
    pub push: F,
}

#[derive(Clone, Copy)]
pub(crate) enum Names {
    Fixed(&'static [&'static str]),
    /// This stem with each number from 1 to the count.
    Numbered(&'static str),
    /// The observer's and the opponent's stones on each of at most so many boards, and then these.
    Boards(usize, &'static [&'static str]),
}

impl Names {
    /// The largest count.
    pub fn most(self) -> usize {
        match self {
            Names::Fixed(_) => 1,
            Names::Numbered(_) => MOST,
            Names::Boards(most, _) => most,
        }
    }

    pub fn len(self, count: usize) -> usize {
        match self {
            Names::Fixed(names) => names.len(),
            Names::Numbered(_) => count,
            Names::Boards(_, rest) => 2 * count + rest.len(),
        }
    }

    pub fn get(self, count: usize, plane: usize) -> String {
        match self {
            Names::Fixed(names) => names[plane].to_owned(),
            Names::Numbered(stem) => format!("{stem}_{}", plane + 1),
            Names::Boards(_, rest) if plane >= 2 * count => rest[plane - 2 * count].to_owned(),
            Names::Boards(..) => format!("{}_{}", ["own", "other"][plane % 2], plane / 2),
        }
    }
}

impl Feature {
    /// None if a game of `kind` lacks it.
    pub fn names(&self, kind: Kind) -> Option<Names> {
        match kind {
            Kind::Go => self.go.map(|planes| planes.names),
            Kind::Reversi => self.reversi.map(|planes| planes.names),
        }
    }
}

/// In the order of the planes.
pub(super) static TABLE: [Feature; 10] = [
    Feature {
        field: "history",
        count: Features::boards,
        go: Some(Group { names: Names::Boards(MOST, &["white"]), push: go::history }),
        reversi: Some(Group { names: Names::Boards(1, &[]), push: reversi::discs }),
    },
    Feature {
        field: "liberties",
        count: |features, _| features.liberties,
        go: Some(Group { names: Names::Numbered("liberties"), push: go::liberties }),
        reversi: None,
    },
    Feature {
        field: "ko",
        count: |features, _| features.ko.into(),
        go: Some(Group { names: Names::Fixed(&["ko", "superko"]), push: go::ko }),
        reversi: None,
    },
    Feature {
        field: "legal",
        count: |features, _| features.legal.into(),
        go: Some(Group { names: Names::Fixed(&["legal"]), push: go::legal }),
        reversi: Some(Group {
            names: Names::Fixed(&["own_legal", "other_legal"]),
            push: reversi::legal,
        }),
    },
    Feature {
        field: "ladders",
        count: |features, _| features.ladders.into(),
        go: Some(Group { names: Names::Fixed(&["ladders"]), push: go::ladders }),
        reversi: None,
    },
    Feature {
        field: "pass_alive",
        count: |features, _| features.pass_alive.into(),
        go: Some(Group {
            names: Names::Fixed(&["own_pass_alive", "other_pass_alive"]),
            push: go::pass_alive,
        }),
        reversi: None,
    },
    Feature {
        field: "last_moves",
        count: |features, _| features.last_moves,
        go: Some(Group { names: Names::Numbered("move"), push: go::last_moves }),
        reversi: None,
    },
    Feature {
        field: "stable",
        count: |features, _| features.stable.into(),
        go: None,
        reversi: Some(Group {
            names: Names::Fixed(&["own_stable", "other_stable"]),
            push: reversi::stable,
        }),
    },
    Feature {
        field: "KataGo",
        count: |features, _| (features.network == Some(Network::KataGo)).into(),
        go: Some(Group { names: Names::Fixed(&katago::PLANES), push: katago::planes }),
        reversi: None,
    },
    Feature {
        field: "Leela Zero",
        count: |features, _| (features.network == Some(Network::LeelaZero)).into(),
        go: Some(Group { names: Names::Fixed(&LEELA_ZERO), push: go::leela_zero }),
        reversi: None,
    },
];

#[rustfmt::skip]
const LEELA_ZERO: [&str; 18] = [
    "own_0", "own_1", "own_2", "own_3", "own_4", "own_5", "own_6", "own_7",
    "other_0", "other_1", "other_2", "other_3", "other_4", "other_5", "other_6", "other_7",
    "black", "white",
];
