//! Changing a record. Every change goes to the tree, and the facts and the main line are then read
//! from it again; if that fails, the tree is put back.

mod branches;
mod facts;
mod follow;
mod forms;
mod from_game;
mod node_mut;
mod set;

use flipko_core::{Color, Ending, Game, Point, Verdict, go};

pub(in crate::records) use follow::adopt;
pub use node_mut::NodeMut;

use super::{Info, NodeError, NodeId, Record};

/// # Making and changing
impl Record {
    /// A record of `game`, with its rules, its komi and its marks. A finished game gives the result,
    /// unless `info` has one.
    pub fn from_game(game: &Game, info: Info) -> Record {
        from_game::record_of(game, info)
    }

    /// The first node, to change.
    pub fn root_mut(&mut self) -> NodeMut<'_> {
        NodeMut { record: self, id: NodeId::ROOT, rules: None }
    }

    /// The node with this id, to change.
    pub fn node_mut(&mut self, id: NodeId) -> Result<NodeMut<'_>, NodeError> {
        self.node(id)?;
        Ok(NodeMut { record: self, id, rules: None })
    }

    /// Gives the record these facts. Those that are as they were stay as they were written.
    pub fn set_info(&mut self, info: &Info) -> Result<(), NodeError> {
        facts::set_info(self, info)
    }

    /// Ends the game with its count: that of [`Record::settle`], or with exactly these stones `dead`.
    /// In Go the last node also gets the territory marks, and other `rules` become the record's.
    pub fn end_by_count(
        &mut self,
        rules: Option<go::Rules>,
        dead: Option<&[Point]>,
    ) -> Result<Verdict, NodeError> {
        facts::end_by_count(self, rules, dead)
    }

    /// Ends the game with a loss by [`Ending::Resignation`], [`Ending::Time`] or
    /// [`Ending::Forfeit`], and with no territory marks.
    pub fn end_by_loss(&mut self, loser: Color, ending: Ending) -> Result<Verdict, NodeError> {
        facts::end_by_loss(self, loser, ending)
    }
}
