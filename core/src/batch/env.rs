//! One game of a batch.

use crate::{
    Color, IllegalMove, Move, Rng, Size, go,
    planes::{GoPlanes, write_reversi},
    position::write_mask,
    reversi,
};

/// A game that keeps its legal moves at hand.
pub(super) trait Env: Clone + Send + Sync {
    fn size(&self) -> Size;
    fn turn(&self) -> Color;
    fn is_over(&self) -> bool;
    fn allows(&self, mv: Move) -> bool;
    /// Plays a move, or says why not.
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove>;
    /// Draws uniformly from the legal moves of a game that is not over.
    fn draw(&self, rng: &mut Rng) -> Move;
    fn winner(&self) -> Option<Color>;
    fn write_planes(&self, out: &mut [u8]);
    fn write_mask(&self, out: &mut [u8]);
}

#[derive(Clone)]
pub(super) struct GoEnv {
    legal: go::PointSet,
    game: go::Game,
    planes: GoPlanes,
}

impl GoEnv {
    pub fn new(game: &go::Game) -> GoEnv {
        let (planes, mut game) = (GoPlanes::of(game), game.clone());
        game.forget();
        GoEnv { legal: game.legal_points(), game, planes }
    }
}

impl Env for GoEnv {
    fn size(&self) -> Size {
        self.game.position().size()
    }

    fn turn(&self) -> Color {
        self.game.position().turn()
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn allows(&self, mv: Move) -> bool {
        mv.point().is_none_or(|point| self.legal.contains(point))
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        self.game.forget();
        self.planes.push(self.game.position());
        self.legal = self.game.legal_points();
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Move {
        let (points, choice) = (self.legal.len(), rng.below(self.legal.len() + 1));
        let point = if choice < points { self.legal.pick(|_| choice) } else { None };
        point.map_or(Move::Pass, Move::Place)
    }

    fn winner(&self) -> Option<Color> {
        let to_white = self.game.rules().komi.points() + f64::from(self.game.compensation());
        Color::leading(f64::from(self.game.position().area_margin()) - to_white)
    }

    fn write_planes(&self, out: &mut [u8]) {
        self.planes.write(self.turn(), out);
    }

    fn write_mask(&self, out: &mut [u8]) {
        write_mask(self.size(), |row| self.legal.row(row), true, out);
    }
}

#[derive(Clone)]
pub(super) struct ReversiEnv {
    legal: reversi::PointSet,
    position: reversi::Position,
}

impl ReversiEnv {
    pub fn new(position: &reversi::Position) -> ReversiEnv {
        ReversiEnv { legal: position.legal_points(), position: *position }
    }
}

impl Env for ReversiEnv {
    fn size(&self) -> Size {
        self.position.size()
    }

    fn turn(&self) -> Color {
        self.position.turn()
    }

    fn is_over(&self) -> bool {
        self.legal.is_empty() && self.position.is_over()
    }

    fn allows(&self, mv: Move) -> bool {
        mv.point().map_or(self.legal.is_empty(), |point| self.legal.contains(point))
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.play(mv)?;
        self.legal = self.position.legal_points();
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Move {
        self.position.random_move(rng).unwrap_or(Move::Pass)
    }

    fn winner(&self) -> Option<Color> {
        self.position.score().winner()
    }

    fn write_planes(&self, out: &mut [u8]) {
        write_reversi(&self.position, self.turn(), out);
    }

    fn write_mask(&self, out: &mut [u8]) {
        write_mask(self.size(), |row| self.legal.row(row), self.legal.is_empty(), out);
    }
}
