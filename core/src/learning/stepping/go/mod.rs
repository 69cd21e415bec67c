//! Go as a [`Stepper`]: a slot of a batch, or a root of a forest with its nodes.

mod cycles;
mod moment;
mod repeats;

use self::{
    cycles::Situations,
    moment::{Moment, packed_fingerprint, packed_turn},
    repeats::{Past, PastBoards, Screened},
};
use super::{Arrays, End, Limits, NodeRef, Outcome, SavedMoves, Stepper};
use crate::{
    Color, Error, IllegalMove, Move, Rng, Settlement, Size, Symmetry,
    features::{
        Encoder, PlanesOut,
        cells::{self, Cells},
        go::{LastMoves, View, needs_legal, needs_moves},
        ledger::Ledger,
    },
    go::{
        Game, Ko, PointSet, Scoring,
        board::layout::Layout,
        ending::score::{Marks, Table},
        game::screen::digest,
    },
    machine::memory::{self, Out},
    simd::Kernel,
};

/// What a stepper keeps of its past, to rule out repetitions.
enum Repeats {
    Simple(Situations),
    Superko { boards: PastBoards, emptied: PointSet },
}

pub(crate) struct GoStepper {
    now: Moment,
    legal: PointSet,
    /// The last eight boards.
    cells: Vec<u16>,
    last_moves: LastMoves,
    saved: SavedMoves,
    repeats: Repeats,
    ledger: Ledger,
    /// Whether a board and the ledger are all that a count needs.
    is_plain: bool,
}

impl GoStepper {
    /// The end of the game that stands at `moment`, and that `game` would rebuild.
    fn end_at(&self, moment: &Moment, limits: Limits, game: impl FnOnce() -> crate::Game) -> End {
        if !self.is_plain || moment.is_ruled || limits.estimate {
            return End::of(game(), limits);
        }
        let table = Table {
            position: &moment.position,
            rules: self.ledger.rules,
            marks: Marks::None,
            is_over: moment.is_over(),
            is_passed_out: moment.is_over(),
            handicap: self.ledger.handicap(),
            prisoners: [0; 2],
            passes: [0; 2],
        };
        End::counted(Settlement::Go(table.settle()), moment.is_over())
    }
}

fn go_game(game: &crate::Game) -> &Game {
    match game {
        crate::Game::Go(game) => game,
        crate::Game::Reversi(_) => unreachable!("the kind was checked"),
    }
}

/// The boards of a node and its ancestors, and then those of its root's stepper.
struct Lineage<'a> {
    node: NodeRef<'a, GoStepper>,
    earlier: &'a PastBoards,
}

impl Past for Lineage<'_> {
    fn any(&self, stones: usize, test: impl Fn(u64) -> bool) -> bool {
        let passes = |packed: &[u64]| {
            let board = packed_fingerprint(packed);
            board.stones == stones && test(board.key)
        };
        self.node.below_root().any(passes) || self.earlier.any(stones, &test)
    }
}

impl Stepper for GoStepper {
    #[inline]
    fn new(whole: &crate::Game) -> Result<GoStepper, Error> {
        let game = go_game(whole);
        let rules = game.rules();
        let repeats = match rules.ko {
            Ko::Simple => Repeats::Simple(Situations::of(game)?),
            _ => Repeats::Superko { boards: PastBoards::of(game)?, emptied: game.emptied() },
        };
        let is_plain =
            rules.scoring == Scoring::Area && !game.is_over() && game.handicap_left() == 0;
        Ok(GoStepper {
            now: Moment::of(game),
            legal: game.legal_points(),
            cells: memory::copy_of(Cells::of(game).padded())?,
            last_moves: LastMoves::of(game),
            saved: SavedMoves::of(whole)?,
            repeats,
            ledger: Ledger::of(game),
            is_plain,
        })
    }

    #[inline]
    fn copy_with_room(&self, moves: usize) -> Result<GoStepper, Error> {
        let repeats = match &self.repeats {
            Repeats::Simple(situations) => Repeats::Simple(situations.copy_with_room(moves)?),
            Repeats::Superko { boards: old, emptied } => {
                let mut boards = PastBoards::new(self.size())?;
                boards.make_room(old.len() + moves)?;
                boards.copy_from(old);
                Repeats::Superko { boards, emptied: *emptied }
            }
        };
        let cells = memory::copy_of(&self.cells)?;
        Ok(GoStepper { cells, saved: self.saved.copy_with_room(moves)?, repeats, ..*self })
    }

    fn make_room(&mut self, moves: usize) -> Result<(), Error> {
        match &mut self.repeats {
            Repeats::Simple(situations) => situations.make_room(moves)?,
            Repeats::Superko { boards, .. } => boards.make_room(boards.len() + moves)?,
        }
        self.saved.make_room(moves)
    }

    #[inline]
    fn go_back_to(&mut self, start: &GoStepper) {
        self.now = start.now;
        self.legal = start.legal;
        self.cells.copy_from_slice(&start.cells);
        self.last_moves = start.last_moves;
        self.ledger = start.ledger;
        self.saved.go_back_to(&start.saved);
        match (&mut self.repeats, &start.repeats) {
            (Repeats::Simple(situations), Repeats::Simple(first)) => situations.go_back_to(first),
            (
                Repeats::Superko { boards, emptied },
                Repeats::Superko { boards: first, emptied: then },
            ) => {
                boards.copy_from(first);
                *emptied = *then;
            }
            _ => unreachable!("a stepper keeps its rules"),
        }
    }

    #[inline]
    fn saved(&self) -> &SavedMoves {
        &self.saved
    }

    #[inline]
    fn size(&self) -> Size {
        self.now.position.size()
    }

    #[inline]
    fn turn(&self) -> Color {
        self.now.position.turn()
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    #[inline]
    fn allows(&self, mv: Move) -> bool {
        mv.point().is_none_or(|point| self.legal.contains(point))
    }

    #[inline(always)]
    fn play(&mut self, kernel: impl Kernel, mv: Move) {
        let mover = self.turn();
        let stones_before = self.now.stones;
        self.now.play(kernel, mv).expect("the move is allowed");
        self.saved.push(mover, mv);
        self.last_moves = self.last_moves.then(mover, mv);
        self.ledger = self.ledger.then(mover, mv);
        let position = &self.now.position;
        cells::push_move(&mut self.cells, mover, mv, position);
        position.store_legal(kernel, &mut self.legal);

        let (boards, emptied) = match &mut self.repeats {
            Repeats::Superko { boards, emptied } => (boards, emptied),
            Repeats::Simple(situations) => {
                if situations.add(digest(position.state.key, mover), self.now.may_end_a_cycle()) {
                    self.now.is_ruled = self.saved.game().is_over();
                }
                return;
            }
        };
        if let Move::Place(point) = mv {
            boards.add(self.now.fingerprint());
            if self.now.stones != stones_before + 1 {
                *emptied |= position.captured();
            }
            // No earlier board has a stone on a point that never lost one. So until that stone can
            // be taken, every board is new, which spares most steps the screen.
            if !emptied.contains(point) && !position.ataris(mover).contains(point) {
                return;
            }
        }
        let screened = Screened { position, stones: self.now.stones, legal: &self.legal, emptied };
        if screened.may_repeat(kernel, boards) {
            self.legal = go_game(&self.saved.game()).legal_points();
        }
    }

    #[inline(always)]
    fn draw(&self, kernel: impl Kernel, rng: &mut Rng) -> Move {
        let points = self.legal.len();
        let choice = rng.below(points + 1);
        let point = if choice < points { self.legal.pick(kernel, |_| choice) } else { None };
        point.map_or(Move::Pass, Move::Place)
    }

    fn end(&self, limits: Limits) -> End {
        self.end_at(&self.now, limits, || self.saved.game())
    }

    #[inline(always)]
    fn write_planes(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>) {
        let view = View {
            position: &self.now.position,
            legal: (!self.is_over()).then_some(&self.legal),
            last_moves: self.last_moves,
            ledger: &self.ledger,
            observer: self.turn(),
            symmetry: Symmetry::Identity,
            cells: &self.cells,
        };
        view.write(kernel, encoder, out);
    }

    #[inline]
    fn write_globals(&self, encoder: &Encoder, out: Out<'_, f32>) {
        encoder.write_globals(self.last_moves, &self.ledger, self.turn(), out);
    }

    #[inline(always)]
    fn write_mask(&self, kernel: impl Kernel, out: Out<'_, u8>) {
        self.legal.write_mask(kernel, true, out);
    }

    fn packed_len(size: Size) -> usize {
        3 * Layout::of(size).words() + 2
    }

    #[inline]
    fn pack(&self, packed: &mut [u64]) {
        self.now.pack(packed);
    }

    #[inline(always)]
    fn grow(
        kernel: impl Kernel,
        parent: NodeRef<'_, GoStepper>,
        mv: Move,
        child: &mut [u64],
    ) -> Result<(), IllegalMove> {
        let mut moment = parent.root().now.unpacked(parent.packed());
        moment.play(kernel, mv)?;
        let board = moment.fingerprint();
        let is_in_doubt = match &parent.root().repeats {
            Repeats::Superko { boards, .. } => {
                mv != Move::Pass && (Lineage { node: parent, earlier: boards }).may_hold(board)
            }
            Repeats::Simple(situations) if moment.may_end_a_cycle() => {
                // Colours alternate once a board can repeat, so only every second ancestor counts.
                let situation = digest(board.key, moment.position.turn().opponent());
                let below = parent.below_root().skip(1).step_by(2);
                let times =
                    below.filter(|packed| packed_fingerprint(packed).key == board.key).count();
                situations.count(situation) as usize + times >= 2
            }
            Repeats::Simple(_) => false,
        };
        if is_in_doubt {
            let mut game = parent.game();
            game.play(mv)?;
            moment.is_ruled = game.given_verdict().is_some();
        }
        moment.pack(child);
        Ok(())
    }

    #[inline(always)]
    fn observe(
        kernel: impl Kernel,
        node: NodeRef<'_, GoStepper>,
        limits: Limits,
        symmetry: Symmetry,
        out: &mut Arrays<'_>,
    ) {
        let root = node.root();
        let moment = root.now.unpacked(node.packed());
        let position = &moment.position;
        let has_stopped = moment.is_over() || node.is_at_limit(limits);
        if has_stopped {
            let end = root.end_at(&moment, limits, || node.game());
            out.push_outcome(end.outcome(moment.is_over()), Some(&end.count));
        } else {
            out.push_outcome(Outcome::default(), None);
        }
        out.push_turn(position.turn());

        let planes = out.next_planes();
        let mask = out.next_mask(has_stopped);
        let is_legal_wanted = mask.is_some() || (needs_legal(out.encoder) && !moment.is_over());
        let legal = if is_legal_wanted { Some(legal_at(kernel, node, &moment)) } else { None };
        let later = moves_backwards(node).take(needs_moves(out.encoder));
        let last_moves = root.last_moves.then_backwards(later);
        let ledger = if out.encoder.globals > 0 { ledger_at(node) } else { root.ledger };
        if let Some(globals) = out.next_globals() {
            out.encoder.write_globals(last_moves, &ledger, position.turn(), globals);
        }
        if let Some(planes) = planes {
            let mut cells = Cells::further_on(&root.cells, &root.now.position, node.below_root());
            if symmetry != Symmetry::Identity {
                cells = cells.transformed(symmetry);
            }
            let view = View {
                position,
                legal: legal.as_ref(),
                last_moves,
                ledger: &ledger,
                observer: position.turn(),
                symmetry,
                cells: cells.padded(),
            };
            view.write(kernel, out.encoder, planes);
        }
        if let (Some(legal), Some(mask)) = (&legal, mask) {
            legal.write_mask(kernel, true, mask);
        }
    }
}

/// The moves from the root to `node` with their movers, the last first.
#[inline(always)]
fn moves_backwards(node: NodeRef<'_, GoStepper>) -> impl Iterator<Item = (Color, Move)> {
    let movers = node.below_root().skip(1).map(packed_turn).chain([node.root().turn()]);
    movers.zip(node.moves_backwards())
}

fn ledger_at(node: NodeRef<'_, GoStepper>) -> Ledger {
    let moves: Vec<_> = moves_backwards(node).collect();
    moves.iter().rfold(node.root().ledger, |ledger, &(mover, mv)| ledger.then(mover, mv))
}

/// The legal points of `node`, which stands at `moment`.
#[inline(always)]
fn legal_at(kernel: impl Kernel, node: NodeRef<'_, GoStepper>, moment: &Moment) -> PointSet {
    let position = &moment.position;
    let legal = position.legal_points_with(kernel);
    if let Repeats::Superko { boards, .. } = &node.root().repeats {
        // A node does not keep the points that have lost a stone.
        let emptied = &PointSet::all(position.size());
        let screened = Screened { position, stones: moment.stones, legal: &legal, emptied };
        if screened.may_repeat(kernel, &Lineage { node, earlier: boards }) {
            return go_game(&node.game()).legal_points();
        }
    }
    legal
}
