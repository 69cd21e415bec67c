//! Reversi as a [`Stepper`]: a slot of a batch, or a root of a forest with its nodes.

use super::{Arrays, End, Limits, NodeRef, Outcome, SavedMoves, Stepper};
use crate::{
    Color, Error, Game, IllegalMove, Move, Rng, Settlement, Size, Symmetry,
    features::{self, Encoder, PlanesOut},
    machine::memory::Out,
    reversi::{PointSet, Position, Rules, position::draw, set::lowest_point},
    simd::Kernel,
};

/// A position with its legal squares.
#[derive(Clone, Copy)]
struct Moment {
    position: Position,
    legal: PointSet,
}

impl Moment {
    #[inline]
    fn is_over(&self) -> bool {
        self.legal.is_empty() && self.position.is_over()
    }

    #[inline(always)]
    fn play(&mut self, kernel: impl Kernel, mv: Move) -> Result<(), IllegalMove> {
        if let Err(illegal) = self.position.play_with(kernel, mv) {
            return Err(if self.is_over() { IllegalMove::GameOver } else { illegal });
        }
        self.legal = self.position.legal_points_with(kernel);
        Ok(())
    }

    #[inline(always)]
    fn pack(&self, packed: &mut [u64]) {
        let Position { own, other, .. } = self.position;
        packed.copy_from_slice(&[own, other, self.legal.0, self.position.turn() as u64]);
    }

    /// Another moment on the same board.
    #[inline(always)]
    fn unpacked(self, packed: &[u64]) -> Moment {
        let &[own, other, legal, turn] = packed else { unreachable!("it has its length") };
        let mut position = self.position.with_turn(Color::BOTH[turn as usize % 2]);
        position.own = own;
        position.other = other;
        Moment { position, legal: PointSet(legal) }
    }

    #[inline(always)]
    fn write_planes(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>) {
        features::reversi::write(kernel, encoder, &self.position, self.position.turn(), out);
    }

    #[inline(always)]
    fn write_mask(&self, kernel: impl Kernel, out: Out<'_, u8>) {
        self.legal.write_mask(kernel, self.position.size(), self.legal.is_empty(), out);
    }
}

pub(crate) struct ReversiStepper {
    now: Moment,
    saved: SavedMoves,
    rules: Rules,
    /// Whether its game was given a result, and so takes no move.
    is_ruled: bool,
}

impl ReversiStepper {
    #[inline(always)]
    fn is_over_at(&self, moment: &Moment) -> bool {
        self.is_ruled || moment.is_over()
    }

    fn end_at(&self, moment: &Moment, limits: Limits) -> End {
        if self.is_ruled {
            return End::of(self.saved.game(), limits);
        }
        End::counted(Settlement::Reversi(moment.position, self.rules), moment.is_over())
    }
}

impl Stepper for ReversiStepper {
    fn new(whole: &Game) -> Result<ReversiStepper, Error> {
        let Game::Reversi(game) = whole else { unreachable!("the kind was checked") };
        let position = *game.position();
        Ok(ReversiStepper {
            now: Moment { position, legal: position.legal_points() },
            saved: SavedMoves::of(whole)?,
            rules: game.rules(),
            is_ruled: game.given_verdict().is_some(),
        })
    }

    fn copy_with_room(&self, moves: usize) -> Result<ReversiStepper, Error> {
        Ok(ReversiStepper { saved: self.saved.copy_with_room(moves)?, ..*self })
    }

    fn make_room(&mut self, moves: usize) -> Result<(), Error> {
        self.saved.make_room(moves)
    }

    fn go_back_to(&mut self, start: &ReversiStepper) {
        self.now = start.now;
        self.saved.go_back_to(&start.saved);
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
        self.is_over_at(&self.now)
    }

    #[inline]
    fn allows(&self, mv: Move) -> bool {
        mv.point().map_or(self.now.legal.is_empty(), |point| self.now.legal.contains(point))
    }

    #[inline(always)]
    fn play(&mut self, kernel: impl Kernel, mv: Move) {
        self.saved.push(self.turn(), mv);
        self.now.play(kernel, mv).expect("the move is allowed");
    }

    #[inline(always)]
    fn draw(&self, kernel: impl Kernel, rng: &mut Rng) -> Move {
        match draw(kernel, self.now.legal.0, rng) {
            0 => Move::Pass,
            disc => Move::Place(lowest_point(disc)),
        }
    }

    fn end(&self, limits: Limits) -> End {
        self.end_at(&self.now, limits)
    }

    #[inline(always)]
    fn write_planes(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>) {
        self.now.write_planes(kernel, encoder, out);
    }

    #[inline(always)]
    fn write_mask(&self, kernel: impl Kernel, out: Out<'_, u8>) {
        self.now.write_mask(kernel, out);
    }

    fn packed_len(_: Size) -> usize {
        4
    }

    fn pack(&self, packed: &mut [u64]) {
        self.now.pack(packed);
    }

    #[inline(always)]
    fn grow(
        kernel: impl Kernel,
        parent: NodeRef<'_, ReversiStepper>,
        mv: Move,
        child: &mut [u64],
    ) -> Result<(), IllegalMove> {
        if parent.root().is_ruled {
            return Err(IllegalMove::GameOver);
        }
        let mut moment = parent.root().now.unpacked(parent.packed());
        moment.play(kernel, mv)?;
        moment.pack(child);
        Ok(())
    }

    #[inline(always)]
    fn observe(
        kernel: impl Kernel,
        node: NodeRef<'_, ReversiStepper>,
        limits: Limits,
        symmetry: Symmetry,
        out: &mut Arrays<'_>,
    ) {
        let moment = node.root().now.unpacked(node.packed());
        let is_over = node.root().is_over_at(&moment);
        let has_stopped = is_over || node.is_at_limit(limits);
        if has_stopped {
            let end = node.root().end_at(&moment, limits);
            out.push_outcome(end.outcome(is_over), Some(&end.count));
        } else {
            out.push_outcome(Outcome::default(), None);
        }
        out.push_turn(moment.position.turn());
        if let Some(planes) = out.next_planes() {
            let mut seen = moment;
            if symmetry != Symmetry::Identity {
                seen.position = moment.position.transformed(symmetry);
            }
            seen.write_planes(kernel, out.encoder, planes);
        }
        if let Some(mask) = out.next_mask(has_stopped) {
            moment.write_mask(kernel, mask);
        }
    }
}
