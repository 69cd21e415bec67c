//! Games of either kind.

use flipko_core::{Color, Game, IllegalMove, Move, Rng, Size, Symmetry, Verdict, reversi};
use wasm_bindgen::prelude::*;

use crate::{
    count::{self, Count},
    failure::{Failure, Outcome},
    values::{Grid, color, content, sign},
};

#[wasm_bindgen]
#[derive(Clone)]
pub struct RawGame(pub(crate) Game);

impl RawGame {
    pub(crate) fn grid(&self) -> Grid {
        Grid(self.0.kind(), self.0.size())
    }

    fn move_of(&self, action: u32) -> Move {
        self.0.size().move_of(action as usize)
    }
}

#[wasm_bindgen]
impl RawGame {
    /// A game of Reversi from `board`, or else from the usual start.
    pub fn reversi(side: usize, board: Option<Vec<i8>>, turn: i8) -> Outcome<RawGame> {
        let size = Size::square(side)?;
        let mut start = reversi::Position::new(size)?;
        let contents = board.into_iter().flatten().map(content);
        start.setup(&size.points().zip(contents).collect::<Vec<_>>())?;
        Ok(RawGame(reversi::Game::new(start.with_turn(color(turn))).into()))
    }

    pub fn load(bytes: &[u8]) -> Outcome<RawGame> {
        Ok(RawGame(Game::load(bytes)?))
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    pub fn copy(&self) -> RawGame {
        self.clone()
    }

    pub fn equals(&self, other: &RawGame) -> bool {
        self.0 == other.0
    }

    #[wasm_bindgen(js_name = gridKey)]
    pub fn grid_key(&self) -> usize {
        self.grid().key()
    }

    pub fn turn(&self) -> i8 {
        self.0.turn().sign()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub fn hash(&self) -> u64 {
        self.0.position().hash()
    }

    pub fn board(&self) -> Vec<i8> {
        let position = self.0.position();
        self.grid().board(|point| sign(position.at(point)))
    }

    pub fn text(&self) -> String {
        self.0.position().to_string()
    }

    #[wasm_bindgen(js_name = moveCount)]
    pub fn move_count(&self) -> usize {
        self.0.move_count()
    }

    pub fn moves(&self) -> Vec<i32> {
        self.grid().pairs(&self.0.moves())
    }

    #[wasm_bindgen(js_name = lastMove)]
    pub fn last_move(&self) -> Vec<i32> {
        self.grid().pairs(self.0.last_move().as_slice())
    }

    #[wasm_bindgen(js_name = lastTaken)]
    pub fn last_taken(&self) -> JsValue {
        self.grid().names(&mut self.0.last_taken().into_iter())
    }

    /// A `mover` of 0 is the player to move.
    pub fn play(&mut self, action: u32, mover: i8) -> Outcome {
        let mv = self.move_of(action);
        self.0.play_as(content(mover).unwrap_or(self.0.turn()), mv).map_err(|illegal| {
            let name = self.0.kind().format_move(self.0.size(), mv);
            Failure::illegal(illegal, &format_args!("cannot play {name}: {illegal}"), None)
        })
    }

    pub fn replay(&mut self, actions: &[u32]) -> Outcome {
        let size = self.0.size();
        let played = self.0.replay(actions.iter().map(|&action| size.move_of(action as usize)));
        played.map_err(|error| Failure::illegal(error.illegal, &error, Some(error.index)))
    }

    pub fn undo(&mut self) -> Outcome<i32> {
        let mv = self.0.undo().ok_or_else(|| Failure::new("end", &"there is no move to undo"))?;
        Ok(self.grid().action(mv))
    }

    #[wasm_bindgen(js_name = legalMask)]
    pub fn legal_mask(&self) -> Outcome<Vec<u8>> {
        let mut mask = vec![0; self.0.size().area() + 1];
        self.0.legal_mask(&mut mask)?;
        Ok(mask)
    }

    /// `state` is that of [`rng_state`], and is moved on.
    #[wasm_bindgen(js_name = randomMove)]
    pub fn random_move(&self, state: &mut [u64]) -> Outcome<i32> {
        let mut rng = Rng::load(state[0]);
        let mv = self.0.random_move(&mut rng).ok_or(IllegalMove::GameOver)?;
        state[0] = rng.save();
        Ok(self.grid().action(mv))
    }

    pub fn verdict(&self) -> JsValue {
        count::verdict(self.0.verdict())
    }

    pub fn score(&self) -> JsValue {
        Count::of(&self.0.settle()).to_object(self.grid())
    }

    /// The bare discs of Reversi.
    pub fn discs(&self, with_empties: bool) -> Outcome<JsValue> {
        let Game::Reversi(game) = &self.0 else {
            return Err(Failure::new("wrong_kind", &"this is only for games of Reversi"));
        };
        let tallies = Color::BOTH.map(|color| game.position().tally(color, with_empties));
        let margin = tallies[0].total() - tallies[1].total();
        Ok(Count { tallies, margin, go: None }.to_object(self.grid()))
    }

    #[wasm_bindgen(js_name = endByLoss)]
    pub fn end_by_loss(&mut self, loser: i8, ending: &str) -> Outcome {
        Ok(self.0.end(Verdict::loss(color(loser), count::way_to_lose(ending)?)?)?)
    }

    #[wasm_bindgen(js_name = endByDraw)]
    pub fn end_by_draw(&mut self) -> Outcome {
        Ok(self.0.end(Verdict::DRAW)?)
    }

    #[wasm_bindgen(js_name = endWithoutResult)]
    pub fn end_without_result(&mut self) -> Outcome {
        Ok(self.0.end(Verdict::VOID)?)
    }

    pub fn resume(&mut self) {
        self.0.resume();
    }

    pub fn transformed(&self, symmetry: usize) -> RawGame {
        RawGame(self.0.transformed(Symmetry::ALL[symmetry]))
    }

    #[wasm_bindgen(js_name = transformMove)]
    pub fn transform_move(&self, action: u32, symmetry: usize) -> i32 {
        let (symmetry, size) = (Symmetry::ALL[symmetry], self.0.size());
        let image = symmetry.transform(size, self.move_of(action));
        Grid(self.0.kind(), symmetry.size(size)).action(image)
    }

    pub fn canonical(&self) -> usize {
        self.0.position().canonical_symmetry() as usize
    }
}

/// All that a new generator knows.
#[wasm_bindgen(js_name = rngState)]
pub fn rng_state(seed: u64, stream: u64) -> u64 {
    Rng::stream(seed, stream).save()
}
