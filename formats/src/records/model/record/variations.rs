//! Replaying every branch of a record.
//!
//! One game goes down the tree and takes its moves back on the way up, so a move is played about
//! once however many variations follow it.

use std::{fmt, rc::Rc};

use flipko_core::{Position, go};

use super::{NodeError, Reading, Record, games, replay};
use crate::records::{
    limits,
    model::{Line, NodeId, Step, Tree, Visit, play::Cursor},
};

/// A variation that holds an illegal move, or a value that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadVariation {
    /// Which variation it is, from 1 in the order of the file. The main line is 0.
    pub number: usize,
    /// The node at fault.
    pub node: NodeId,
    /// What is wrong there.
    pub error: NodeError,
}

impl fmt::Display for BadVariation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "variation {}: {}", self.number, self.error)
    }
}

impl std::error::Error for BadVariation {}

/// What a replay of the whole tree finds.
pub(in crate::records) struct Survey {
    /// The first fault of each line, the main line included.
    pub bad: Vec<BadVariation>,
    /// By a node's number: whether the game reaches it and gets through it.
    pub sound: Vec<bool>,
}

/// A cursor just before a move. Taking that move back also takes back every setup since.
#[derive(Clone, Copy)]
struct BeforeMove {
    next: usize,
    moves: usize,
    played: usize,
}

/// How things stood where a branch opened.
struct BranchStart {
    number: usize,
    start: Position,
    steps: usize,
    mark: Option<BeforeMove>,
    is_cut_off: bool,
    other_game: Option<Rc<Record>>,
}

struct Surveyor<'a> {
    record: &'a Record,
    tree: &'a Tree,
    rules: Option<go::Rules>,
    /// The facts of the branch that is being played, if it has its own.
    other_game: Option<Rc<Record>>,
    /// From the root to the nodes that were last played.
    line: Line,
    /// None where the line has to be played from its start.
    cursor: Option<Cursor>,
    mark: Option<BeforeMove>,
    /// The variation that is being played.
    number: usize,
    /// Whether a fault above keeps the game from reaching the nodes.
    is_cut_off: bool,
    /// The moves and setup stones played so far.
    work: usize,
    survey: Survey,
}

impl Surveyor<'_> {
    /// Plays a run of nodes that has no branch in it.
    fn play_run(&mut self, run: &[NodeId]) {
        let mut rest = run;
        while !rest.is_empty() && !self.is_cut_off {
            // Setups count together until the next move, so a piece runs to that.
            let has_move = |&id: &NodeId| self.tree.has_move(id);
            let len = rest.iter().position(has_move).map_or(rest.len(), |last| last + 1);
            let (piece, after) = rest.split_at(len);
            rest = after;
            if let Err(error) = self.play(piece) {
                let node = piece[len - 1];
                self.survey.bad.push(BadVariation { number: self.number, node, error });
                self.is_cut_off = true;
            } else {
                piece.iter().for_each(|id| self.survey.sound[id.number() as usize] = true);
            }
        }
    }

    fn play(&mut self, nodes: &[NodeId]) -> Result<(), NodeError> {
        if self.line.steps.is_empty() {
            // The nodes may change the start.
            self.cursor = None;
        }
        if self.number > 0
            && self.other_game.is_none()
            && let Some(&id) = nodes.iter().find(|&&id| self.tree.has_game_info(id))
        {
            let line = self.tree.line_through(id);
            self.work += line.len();
            self.enter(games::other_game(self.record, &line).map(Rc::new));
        }
        Reading::of(self.tree, nodes.iter().copied())?.extend(&mut self.line)?;
        let line = &self.line;
        let game = self.other_game.as_deref().unwrap_or(self.record);
        let cursor =
            self.cursor.get_or_insert_with(|| replay::cursor_at(game, line.start, self.rules));
        for step in &line.steps[cursor.next..] {
            self.work += if let Step::Setup(changes) = step { changes.len() } else { 1 };
            if self.work > limits::REPLAYED {
                let why = format!("the variations pass the limit of {} steps", limits::REPLAYED);
                return Err(NodeError::Property(why));
            }
        }
        while let Some(next) = cursor.peek(line)? {
            let played = cursor.game.move_count();
            let mark = BeforeMove { next: cursor.next, moves: cursor.moves, played };
            cursor.play(line, next)?;
            self.mark = Some(mark);
        }
        Ok(())
    }

    /// Goes on in another game, or in the record's. Its rules hold from the start.
    fn enter(&mut self, game: Option<Rc<Record>>) {
        self.line.declared = game.as_deref().unwrap_or(self.record).line.declared;
        self.other_game = game;
        self.cursor = None;
    }

    fn fork(&self) -> BranchStart {
        BranchStart {
            number: self.number,
            start: self.line.start,
            steps: self.line.steps.len(),
            mark: self.mark,
            is_cut_off: self.is_cut_off,
            other_game: self.other_game.clone(),
        }
    }

    fn return_to(&mut self, fork: BranchStart) {
        if fork.other_game.is_some() != self.other_game.is_some() {
            self.enter(fork.other_game);
        }
        self.number = fork.number;
        self.line.start = fork.start;
        self.line.steps.truncate(fork.steps);
        self.mark = fork.mark;
        self.is_cut_off = fork.is_cut_off || self.work > limits::REPLAYED;
        let (Some(mark), Some(cursor)) = (fork.mark, &mut self.cursor) else {
            self.cursor = None;
            return;
        };
        // A cursor that has gone back further has not played on since, and stays where it is.
        while cursor.game.move_count() > mark.played {
            cursor.game.undo();
            cursor.next = mark.next;
            cursor.moves = mark.moves;
        }
    }
}

pub(in crate::records) fn survey(record: &Record, rules: Option<go::Rules>) -> Survey {
    let tree = record.tree();
    let mut surveyor = Surveyor {
        record,
        tree,
        rules,
        other_game: None,
        line: record.line.blank(),
        cursor: None,
        mark: None,
        number: 0,
        is_cut_off: false,
        work: 0,
        survey: Survey { bad: Vec::new(), sound: vec![false; tree.len()] },
    };
    let mut forks = Vec::new();
    let mut run = Vec::new();
    let mut variations = 0;
    let mut previous = Visit::Open;
    for visit in tree.walk() {
        if let Visit::Node(id) = visit {
            run.push(id);
        } else {
            surveyor.play_run(&run);
            run.clear();
        }
        if visit == Visit::Open {
            forks.push(surveyor.fork());
            // A first child goes on with its parent's line.
            if previous == Visit::Close {
                variations += 1;
                surveyor.number = variations;
            }
        } else if visit == Visit::Close {
            surveyor.return_to(forks.pop().expect("a walk closes what it opens"));
        }
        previous = visit;
    }
    surveyor.survey
}
