//! One recorded game, whatever its format.

use std::{fmt, sync::OnceLock};

use flipko_core::{Kind, Size, go};

use super::{
    Cursor, Info, Line, NodeId, Provenance, Tree, results,
    rules::{self, Customs},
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
    pub(crate) line: Line,
    pub(in crate::records) original: Option<Original>,
    pub(in crate::records) provenance: Provenance,
    pub(super) customs: Customs,
    pub(super) tree: OnceLock<Tree>,
    pub(super) is_edited: bool,
    pub(super) tip: Option<Box<Tip>>,
}

impl Record {
    pub(in crate::records) fn new(line: Line, mut info: Info) -> Record {
        info.is_result_in_stones |=
            line.kind() == Kind::Go && info.result.as_deref().is_some_and(results::says_stones);
        Record {
            info,
            line,
            original: None,
            provenance: Provenance::default(),
            customs: Customs::default(),
            tree: OnceLock::new(),
            is_edited: false,
            tip: None,
        }
    }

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
    pub(crate) fn named_rules(&self) -> Option<go::Rules> {
        let rules = self.rules_text()?.rules;
        let has_superko = self.customs.has_superko && rules == go::Rules::CHINESE;
        Some(if has_superko { go::Rules::CHINESE_OGS } else { rules })
    }

    pub(super) fn rules_text(&self) -> Option<go::RulesText> {
        go::RulesText::read(self.info.rules.as_deref()?)
    }

    pub(in crate::records) fn tree(&self) -> &Tree {
        let plant = self.original.as_ref().map_or(Tree::of as fn(&_) -> _, |text| text.plant);
        self.tree.get_or_init(|| plant(self))
    }

    /// The tree, if it may differ from what was read.
    pub(in crate::records) fn edited_tree(&self) -> Option<&Tree> {
        self.tree.get().filter(|_| self.is_edited)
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
        fields.field("provenance", &self.provenance).finish_non_exhaustive()
    }
}
