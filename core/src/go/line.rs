//! Go as a [`Line`]: a slot of a batch, or a root of a forest with its nodes.

use super::{
    Game, Ko, PointSet, SearchPosition,
    features::{LastMoves, View, needs_legal},
    layout::Layout,
    planes::{self, Cells},
    repeats::{Boards, Past, Screened, Summary},
    state::State,
    zobrist::Stone,
};
use crate::{
    Color, Error, IllegalMove, Move, Rng, Size, Symmetry,
    features::{Encoder, PlanesOut},
    memory::{self, Out},
    simd::Kernel,
    stepping::{Arrays, Line, Node, Outcome, Trail},
};

/// A position, with the counts that the end of the game and superko need.
#[derive(Clone, Copy)]
struct Moment {
    position: SearchPosition,
    /// The passes in a row just made.
    passes: u8,
    stones: usize,
}

/// A packed [`Moment`] is its three sets, its hash, and a word with these fields.
struct Counts {
    stones: u16,
    ko: Stone,
    turn: Color,
    passes: u8,
}

impl Counts {
    fn word(&self) -> u64 {
        let [stones, ko] = [self.stones, self.ko.number()].map(u64::from);
        stones | ko << 16 | (self.turn as u64) << 32 | u64::from(self.passes) << 40
    }

    #[inline]
    fn of_packed(packed: &[u64]) -> Counts {
        let word = packed[packed.len() - 1];
        Counts {
            stones: word as u16,
            ko: Stone::numbered((word >> 16) as u16),
            turn: Color::BOTH[(word >> 32) as usize % 2],
            passes: (word >> 40) as u8,
        }
    }
}

#[inline]
fn packed_key(packed: &[u64]) -> u64 {
    packed[packed.len() - 2]
}

impl Moment {
    #[inline]
    fn is_over(&self) -> bool {
        self.passes >= Game::PASSES_TO_END
    }

    #[inline]
    fn summary(&self) -> Summary {
        Summary { key: self.position.state.key, stones: self.stones }
    }

    /// Plays a move under simple ko.
    #[inline]
    fn play(&mut self, kernel: impl Kernel, mv: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let captures = self.position.play_on(kernel, mv)?;
        if mv == Move::Pass {
            self.passes += 1;
        } else {
            self.passes = 0;
            self.stones = self.stones + 1 - captures.total();
        }
        Ok(())
    }

    #[inline]
    fn pack(&self, packed: &mut [u64]) {
        let (sets, [key, counts]) = packed.split_last_chunk_mut().expect("it has its length");
        let State { ko, turn, .. } = self.position.state;
        self.position.pack_sets(sets);
        *key = self.position.state.key;
        *counts = Counts { stones: self.stones as u16, ko, turn, passes: self.passes }.word();
    }

    /// Another moment of the same game.
    #[inline]
    fn unpacked(mut self, packed: &[u64]) -> Moment {
        let Counts { stones, ko, turn, passes } = Counts::of_packed(packed);
        let state = State { key: packed_key(packed), ko, turn, ..self.position.state };
        self.position.unpack(packed, state);
        self.stones = stones.into();
        self.passes = passes;
        self
    }
}

/// What a line keeps under superko.
struct Superko {
    boards: Boards,
    emptied: PointSet,
}

pub(crate) struct GoLine {
    now: Moment,
    legal: PointSet,
    /// The last eight boards.
    cells: Vec<u16>,
    last_moves: LastMoves,
    trail: Trail,
    superko: Option<Superko>,
    /// Komi and compensation.
    to_white: f64,
}

impl GoLine {
    #[inline]
    fn winner_at(&self, moment: &Moment) -> Option<Color> {
        Color::leading(f64::from(moment.position.area().margin()) - self.to_white)
    }
}

fn go_game(game: &crate::Game) -> &Game {
    match game {
        crate::Game::Go(game) => game,
        crate::Game::Reversi(_) => unreachable!("the kind was checked"),
    }
}

/// The boards of a node and its ancestors, and then those of its root's line.
struct Lineage<'a> {
    node: Node<'a, GoLine>,
    earlier: &'a Boards,
}

impl Past for Lineage<'_> {
    fn any(&self, stones: usize, test: impl Fn(u64) -> bool) -> bool {
        let passes = |packed: &[u64]| {
            usize::from(Counts::of_packed(packed).stones) == stones && test(packed_key(packed))
        };
        self.node.below_root().any(passes) || self.earlier.any(stones, &test)
    }
}

impl Line for GoLine {
    #[inline]
    fn new(whole: &crate::Game) -> Result<GoLine, Error> {
        let game = go_game(whole);
        let position = SearchPosition::from(*game.position());
        let superko = match game.rules().ko {
            Ko::Simple => None,
            _ => Some(Superko { boards: Boards::of(game)?, emptied: game.emptied() }),
        };
        Ok(GoLine {
            now: Moment { position, passes: game.passes(), stones: position.stone_count() },
            legal: game.legal_points(),
            cells: memory::copy_of(Cells::of(game).padded())?,
            last_moves: LastMoves::of(game),
            trail: Trail::of(whole)?,
            superko,
            to_white: game.rules().komi.points() + f64::from(game.compensation()),
        })
    }

    #[inline]
    fn copy_with_room(&self, moves: usize) -> Result<GoLine, Error> {
        let mut copy = GoLine {
            cells: memory::copy_of(&self.cells)?,
            trail: self.trail.copy_with_room(moves)?,
            superko: None,
            ..*self
        };
        if let Some(superko) = &self.superko {
            let mut boards = Boards::new(self.size())?;
            boards.make_room(superko.boards.len() + moves)?;
            boards.copy_from(&superko.boards);
            copy.superko = Some(Superko { boards, emptied: superko.emptied });
        }
        Ok(copy)
    }

    fn make_room(&mut self, moves: usize) -> Result<(), Error> {
        if let Some(Superko { boards, .. }) = &mut self.superko {
            boards.make_room(boards.len() + moves)?;
        }
        self.trail.make_room(moves)
    }

    #[inline]
    fn go_back_to(&mut self, start: &GoLine) {
        self.now = start.now;
        self.legal = start.legal;
        self.cells.copy_from_slice(&start.cells);
        self.last_moves = start.last_moves;
        self.trail.go_back_to(&start.trail);
        if let (Some(superko), Some(first)) = (&mut self.superko, &start.superko) {
            superko.boards.copy_from(&first.boards);
            superko.emptied = first.emptied;
        }
    }

    #[inline]
    fn trail(&self) -> &Trail {
        &self.trail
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
        self.trail.push(mover, mv);
        self.last_moves = self.last_moves.then(mv);
        let position = &self.now.position;
        planes::push_move(&mut self.cells, mover, mv, position);
        position.store_legal(kernel, &mut self.legal);

        let Some(Superko { boards, emptied }) = &mut self.superko else { return };
        if let Move::Place(point) = mv {
            boards.add(self.now.summary());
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
            self.legal = go_game(&self.trail.game()).legal_points();
        }
    }

    #[inline(always)]
    fn draw(&self, kernel: impl Kernel, rng: &mut Rng) -> Move {
        let points = self.legal.len();
        let choice = rng.below(points + 1);
        let point = if choice < points { self.legal.pick(kernel, |_| choice) } else { None };
        point.map_or(Move::Pass, Move::Place)
    }

    #[inline]
    fn winner(&self) -> Option<Color> {
        self.winner_at(&self.now)
    }

    #[inline(always)]
    fn write_planes(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>) {
        let view = View {
            position: &self.now.position,
            legal: (!self.is_over()).then_some(&self.legal),
            last_moves: self.last_moves,
            observer: self.turn(),
            symmetry: Symmetry::Identity,
            cells: &self.cells,
        };
        view.write(kernel, encoder, out);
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
        parent: Node<'_, GoLine>,
        mv: Move,
        child: &mut [u64],
    ) -> Result<(), IllegalMove> {
        let mut moment = parent.root().now.unpacked(parent.packed());
        moment.play(kernel, mv)?;
        if let Some(superko) = &parent.root().superko
            && mv != Move::Pass
            && (Lineage { node: parent, earlier: &superko.boards }).may_hold(moment.summary())
        {
            parent.game().play(mv)?;
        }
        moment.pack(child);
        Ok(())
    }

    #[inline(always)]
    fn observe(kernel: impl Kernel, node: Node<'_, GoLine>, out: &mut Arrays<'_>) {
        let root = node.root();
        let moment = root.now.unpacked(node.packed());
        let position = &moment.position;
        let winner = if moment.is_over() { root.winner_at(&moment) } else { None };
        out.push_outcome(Outcome { winner, terminated: moment.is_over(), truncated: false });
        out.push_turn(position.turn());

        let planes = out.next_planes();
        let mask = out.next_mask(moment.is_over());
        let is_legal_wanted = mask.is_some() || (needs_legal(out.encoder) && !moment.is_over());
        let legal = if is_legal_wanted { Some(legal_at(kernel, node, &moment)) } else { None };
        if let Some(planes) = planes {
            let cells = Cells::further_on(&root.cells, &root.now.position, node.below_root());
            let later = node.moves_backwards().take(out.encoder.features.last_moves);
            let view = View {
                position,
                legal: legal.as_ref(),
                last_moves: root.last_moves.then_backwards(later),
                observer: position.turn(),
                symmetry: Symmetry::Identity,
                cells: cells.padded(),
            };
            view.write(kernel, out.encoder, planes);
        }
        if let (Some(legal), Some(mask)) = (&legal, mask) {
            legal.write_mask(kernel, true, mask);
        }
    }
}

/// The legal points of `node`, which stands at `moment`.
#[inline(always)]
fn legal_at(kernel: impl Kernel, node: Node<'_, GoLine>, moment: &Moment) -> PointSet {
    let position = &moment.position;
    let legal = position.legal_points_with(kernel);
    if let Some(superko) = &node.root().superko {
        // A node does not keep the points that have lost a stone.
        let emptied = &PointSet::all(position.size());
        let screened = Screened { position, stones: moment.stones, legal: &legal, emptied };
        if screened.may_repeat(kernel, &Lineage { node, earlier: &superko.boards }) {
            return go_game(&node.game()).legal_points();
        }
    }
    legal
}
