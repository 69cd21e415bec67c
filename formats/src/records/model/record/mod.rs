//! One recorded game, whatever its format, and all that can be asked of it.
//!
//! [`Record`]'s methods for reading stand here, and the files beside this one do their work.

mod audit;
pub mod ending;
mod error;
pub mod games;
mod locate;
mod markup;
pub mod node;
pub mod plant;
mod reading;
pub mod replay;
pub mod route;
pub mod variations;

use std::{fmt, sync::OnceLock};

use flipko_core::{Color, Game, Kind, Move, Settlement, Size, go};

pub use audit::Audit;
use ending::Territory;
pub use error::NodeError;
pub use node::Node;
pub(in crate::records) use reading::Reading;
pub use replay::{Replay, Walk};
pub use variations::BadVariation;

use super::{
    Illegal, Info, Line, NodeId, Reached, Stamp, Tree,
    facts::rules::{self, Customs},
    play::{self, Cursor},
    results,
};

/// The text that a record was read from. It holds all that the facts and the main line do not.
#[derive(Clone)]
pub(in crate::records) struct Original {
    /// The name of its format.
    pub format: &'static str,
    pub text: String,
    /// Makes the tree of the record that has this text.
    pub plant: fn(&Record) -> Tree,
}

/// The game at the node that was added last, so that a line is not replayed for each new move.
#[derive(Clone)]
pub(super) struct Tip {
    pub node: NodeId,
    pub rules: Option<go::Rules>,
    pub cursor: Cursor,
    pub is_on_main_line: bool,
}

/// A recorded game. It may hold an illegal move, which only [`Record::replay`] finds.
///
/// Its facts and its main line are at hand. The tree below [`Record::root`] is built when it is
/// first asked for; once that is edited, they follow it.
#[derive(Clone)]
pub struct Record {
    pub(in crate::records) info: Info,
    pub(in crate::records) line: Line,
    pub(in crate::records) original: Option<Original>,
    pub(crate) stamp: Stamp,
    pub(super) customs: Customs,
    pub(super) tree: OnceLock<Tree>,
    pub(super) is_edited: bool,
    pub(super) tip: Option<Box<Tip>>,
}

/// # Facts
impl Record {
    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.line.kind()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.line.size()
    }

    /// The players, the result and so on.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The number of handicap stones, set up or played as Black's first moves. It is 0 unless the
    /// record declares a handicap; where that and the stones disagree, the stones count.
    pub fn handicap(&self) -> usize {
        self.line.handicap()
    }

    /// What the recorded result is worth to Black: 1, -1, or 0 for a draw. None if the record
    /// does not say.
    pub fn outcome(&self) -> Option<i8> {
        self.info.verdict()?.outcome()
    }

    /// Whether this is a game of Go that names rules which flipko does not know, or cannot count by.
    pub fn has_unknown_rules(&self) -> bool {
        let is_known = self.rules_text().is_some_and(|text| text.is_exact);
        self.kind() == Kind::Go && self.info.rules.is_some() && !is_known
    }

    /// Whether this is a game of Reversi that fewer discs win.
    pub fn is_anti_othello(&self) -> bool {
        self.kind() == Kind::Reversi
            && self.info.rules.as_deref().is_some_and(rules::is_anti_othello)
    }

    /// The rules that the record names, as far as they are known.
    pub fn named_rules(&self) -> Option<go::Rules> {
        let rules = self.rules_text()?.rules;
        let has_superko = self.customs.has_superko && rules == go::Rules::CHINESE;
        Some(if has_superko { go::Rules::CHINESE_OGS } else { rules })
    }

    /// The rules that [`Record::replay`] plays Go under, when it is given those `chosen`.
    pub fn go_rules(&self, chosen: Option<go::Rules>) -> go::Rules {
        let mut lenient =
            if self.customs.is_by_area { go::Rules::CHINESE } else { go::Rules::JAPANESE };
        lenient.suicide = true;
        let mut rules = chosen.or_else(|| self.named_rules()).unwrap_or(lenient);
        // An odd komi such as 6.75 becomes the half point that picks the same winner.
        let halves =
            |points: f64| if points.fract() == 0.0 { points } else { points.floor() + 0.5 };
        let points = self.info.komi.map_or(0.0, halves).clamp(-1000.0, 1000.0);
        rules.komi = go::Komi::new(points).unwrap_or_default();
        rules
    }

    /// A fingerprint of the board, the setup and the moves of the main line. It is the same for the
    /// game's eight images, in any format, and in every release.
    pub fn id(&self) -> u64 {
        play::id::of(&self.line)
    }
}

/// # The main line
impl Record {
    /// The moves of the main line, with the forced passes that a Reversi record leaves out.
    /// From an illegal move on, they are as written.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        replay::moves(self)
    }

    /// Replays the main line, up to any illegal move.
    ///
    /// Go is played under `rules`, or else those that the record names, or else with simple ko and
    /// suicide allowed, which refuses only what every common rule set refuses. Such a record is
    /// counted by territory, unless its komi or its program says area. The komi is the record's, or
    /// else 0. A colour may move twice running, and play may go on after two passes or a cycle.
    pub fn replay(&self, rules: Option<go::Rules>) -> Replay {
        self.walk(rules).run(|_, _| false)
    }

    /// Like [`Record::replay`], but stops after move `number`, counted as [`Replay::moves`] is.
    pub fn replay_to(&self, rules: Option<go::Rules>, number: usize) -> Replay {
        let is_counted = |mv| self.kind().counts(mv);
        self.walk(rules).run(|cursor, mv| cursor.moves >= number && is_counted(mv))
    }

    /// The game after the first `count` of [`Record::moves`], or after all if there are fewer.
    pub fn game_at(&self, rules: Option<go::Rules>, count: usize) -> Result<Game, Illegal> {
        let replay = self.walk(rules).run(|cursor, _| cursor.game.move_count() >= count);
        replay.illegal.map_or(Ok(replay.game), Err)
    }

    /// Like [`Record::replay`], but one move at a time.
    pub fn walk(&self, rules: Option<go::Rules>) -> Walk<'_> {
        Walk::new(self, rules)
    }

    /// The position that [`Record::replay`] would come to. It is quicker, since it gives no game.
    pub fn reach(&self, rules: Option<go::Rules>) -> Reached {
        let start = || replay::cursor_at(self, self.line.start, rules);
        Reached::without_game(&self.line, self.go_rules(rules))
            .unwrap_or_else(|| Reached::with_game(&self.line, start()))
    }

    /// The fault that [`Record::replay`] would find, as quickly as [`Record::reach`] finds it.
    pub fn check(&self, rules: Option<go::Rules>) -> Result<(), Illegal> {
        self.reach(rules).illegal.map_or(Ok(()), Err)
    }

    /// Refuses territory marks of Go that cannot be read. A replay passes over those.
    pub fn check_marks(&self) -> Result<(), NodeError> {
        if self.kind() == Kind::Go { Territory::marked_in(self).map(drop) } else { Ok(()) }
    }

    /// The count of the last board, under `rules` as [`Record::replay`] takes them. It is that of
    /// the replayed game, but marks that cannot be read are an error.
    pub fn settle(&self, rules: Option<go::Rules>) -> Result<Settlement, NodeError> {
        Ok(ending::last_game(self, rules, None)?.settle())
    }

    /// Compares the recorded result with the last board of `replay`, which is
    /// [`Record::replay`]'s under `rules`.
    pub fn audit(&self, replay: &Replay, rules: Option<go::Rules>) -> Audit {
        audit::of(self, replay, rules)
    }
}

/// # Nodes and variations
impl Record {
    /// The first node.
    pub fn root(&self) -> Node<'_> {
        Node { record: self, id: NodeId::ROOT }
    }

    /// The node with this id.
    pub fn node(&self, id: NodeId) -> Result<Node<'_>, NodeError> {
        if !self.tree().contains(id) {
            return Err(NodeError::Unknown(id));
        }
        Ok(Node { record: self, id })
    }

    /// The root, and from there each first child.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree().main_line().map(|id| Node { record: self, id })
    }

    /// Every node, in the order of the file: the root first, and a variation after all of the one
    /// before it.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree().nodes().map(|id| Node { record: self, id })
    }

    /// The nodes from the root to the end of a variation. Those are numbered as in
    /// [`BadVariation`], and 0 is the main line.
    pub fn variation(&self, number: usize) -> Option<Vec<Node<'_>>> {
        locate::variation(self, number)
    }

    /// The node of that variation which shows the board after move `number`, counted as
    /// [`Replay::moves`] is: the move's own, or the last before the next move
    /// that sets up stones.
    pub fn node_after(&self, variation: usize, number: usize) -> Option<Node<'_>> {
        locate::node_after(self, variation, number)
    }

    /// The number of variations beside the main line.
    pub fn variation_count(&self) -> usize {
        self.nodes().map(|node| node.children().len().saturating_sub(1)).sum()
    }

    /// Replays every variation, under the rules that [`Record::replay`] would take, and gives the
    /// first fault of each. What lies below a fault is not reached.
    pub fn bad_variations(&self, rules: Option<go::Rules>) -> Vec<BadVariation> {
        let mut bad = variations::survey(self, rules).bad;
        bad.retain(|bad| bad.number > 0);
        bad
    }
}

// For the code that reads, writes and edits records.
impl Record {
    pub(in crate::records) fn new(line: Line, mut info: Info) -> Record {
        info.is_result_in_stones |=
            line.kind() == Kind::Go && info.result.as_deref().is_some_and(results::says_stones);
        Record {
            info,
            line,
            original: None,
            stamp: Stamp::default(),
            customs: Customs::default(),
            tree: OnceLock::new(),
            is_edited: false,
            tip: None,
        }
    }

    pub(in crate::records) fn tree(&self) -> &Tree {
        let plant = self.original.as_ref().map_or(Tree::of as fn(&_) -> _, |text| text.plant);
        self.tree.get_or_init(|| plant(self))
    }

    /// The tree, if it may differ from what was read.
    pub(in crate::records) fn edited_tree(&self) -> Option<&Tree> {
        self.tree.get().filter(|_| self.is_edited)
    }

    /// The moves of a Reversi game without its forced passes.
    pub(in crate::records) fn unforced_moves(&self) -> Vec<(Color, Move)> {
        let legal = self.replay(None).game.move_count();
        let moves = self.moves().into_iter().enumerate();
        moves
            .filter(|&(index, (_, mv))| mv != Move::Pass || index >= legal)
            .map(|(_, m)| m)
            .collect()
    }

    fn rules_text(&self) -> Option<go::RulesText> {
        go::RulesText::read(self.info.rules.as_deref()?)
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        fn text(record: &Record) -> Option<(&str, &str)> {
            record.original.as_ref().map(|original| (original.format, &*original.text))
        }
        let is_edited = self.is_edited || other.is_edited;
        self.info == other.info
            && self.line == other.line
            && text(self) == text(other)
            && (!is_edited || self.tree() == other.tree())
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Record");
        fields.field("info", &self.info).field("line", &self.line);
        fields.finish_non_exhaustive()
    }
}
