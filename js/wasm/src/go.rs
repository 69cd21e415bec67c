//! What only games of Go can do.

use flipko_core::{Game, Settlement, Size, go};
use wasm_bindgen::prelude::*;

use crate::{
    count::Count,
    failure::{Failure, Outcome},
    game::RawGame,
    rules::{self, GivenRules},
    values::{color, content, object, or_null, sign},
};

fn not_go() -> Failure {
    Failure::new("wrong_kind", &"this is only for games of Go")
}

impl RawGame {
    fn as_go(&self) -> Outcome<&go::Game> {
        if let Game::Go(game) = &self.0 { Ok(game) } else { Err(not_go()) }
    }

    fn go_mut(&mut self) -> Outcome<&mut go::Game> {
        if let Game::Go(game) = &mut self.0 { Ok(game) } else { Err(not_go()) }
    }

    fn names(&self, points: go::PointSet) -> JsValue {
        self.grid().names(&mut points.iter())
    }

    fn mask(&self, points: go::PointSet) -> Vec<u8> {
        self.grid().board(|point| points.contains(point).into())
    }

    fn counted(&self, dead: Option<Vec<u32>>) -> Outcome<Settlement> {
        let Some(dead) = dead else { return Ok(self.0.settle()) };
        Ok(Settlement::Go(self.as_go()?.score(&self.grid().points(&dead)?)?))
    }
}

#[wasm_bindgen]
impl RawGame {
    pub fn go(width: usize, height: usize, rules: &GivenRules) -> Outcome<RawGame> {
        Ok(RawGame(go::Game::new(Size::new(width, height)?, rules.read()?).into()))
    }

    pub fn rules(&self) -> Outcome<JsValue> {
        Ok(rules::to_object(self.as_go()?.rules()))
    }

    #[wasm_bindgen(js_name = setKomi)]
    pub fn set_komi(&mut self, points: f64) -> Outcome {
        self.go_mut()?.set_komi(go::Komi::new(points)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = fixedHandicap)]
    pub fn fixed_handicap(&mut self, stones: usize) -> Outcome {
        Ok(self.go_mut()?.fixed_handicap(stones)?)
    }

    #[wasm_bindgen(js_name = freeHandicap)]
    pub fn free_handicap(&mut self, actions: &[u32]) -> Outcome {
        let points = self.grid().points(actions)?;
        Ok(self.go_mut()?.free_handicap(&points)?)
    }

    #[wasm_bindgen(js_name = declareHandicap)]
    pub fn declare_handicap(&mut self, stones: usize) -> Outcome {
        Ok(self.go_mut()?.declare_handicap(stones)?)
    }

    pub fn handicap(&self) -> Outcome<usize> {
        Ok(self.as_go()?.handicap())
    }

    #[wasm_bindgen(js_name = handicapLeft)]
    pub fn handicap_left(&self) -> Outcome<usize> {
        Ok(self.as_go()?.handicap_left())
    }

    pub fn ko(&self) -> Outcome<JsValue> {
        Ok(or_null(self.as_go()?.position().ko().map(|point| self.grid().name(point.into()))))
    }

    pub fn prisoners(&self, taker: i8) -> Outcome<u32> {
        Ok(self.as_go()?.prisoners(color(taker)))
    }

    #[wasm_bindgen(js_name = setTurn)]
    pub fn set_turn(&mut self, mover: i8) -> Outcome {
        self.go_mut()?.set_turn(color(mover));
        Ok(())
    }

    pub fn setup(&mut self, actions: &[u32], contents: &[i8]) -> Outcome {
        let points = self.grid().points(actions)?;
        let changes: Vec<_> =
            points.into_iter().zip(contents.iter().copied().map(content)).collect();
        Ok(self.go_mut()?.setup(&changes)?)
    }

    pub fn chain(&self, action: usize) -> Outcome<JsValue> {
        let position = self.as_go()?.position();
        let chain = position.size().move_of(action).point().and_then(|point| position.chain(point));
        Ok(or_null(chain.map(|chain| {
            object(&[
                ("color", chain.color.sign().into()),
                ("stones", self.names(chain.stones)),
                ("liberties", self.names(chain.liberties)),
            ])
        })))
    }

    pub fn liberties(&self) -> Outcome<Vec<i32>> {
        let mut counts = vec![0; self.0.size().area()];
        self.as_go()?.position().liberties(&mut counts)?;
        Ok(counts)
    }

    #[wasm_bindgen(js_name = passAlive)]
    pub fn pass_alive(&self, player: i8) -> Outcome<JsValue> {
        let life = self.as_go()?.position().pass_alive(color(player));
        Ok(object(&[
            ("stones", self.mask(life.stones).into()),
            ("territory", self.mask(life.territory).into()),
        ]))
    }

    pub fn dead(&self) -> Outcome<JsValue> {
        Ok(self.names(self.as_go()?.dead().unwrap_or(go::PointSet::none(self.0.size()))))
    }

    #[wasm_bindgen(js_name = setDead)]
    pub fn set_dead(&mut self, dead: Option<Vec<u32>>) -> Outcome {
        let dead = dead.map(|actions| self.grid().points(&actions)).transpose()?;
        Ok(self.go_mut()?.set_dead(dead.as_deref())?)
    }

    pub fn estimate(&self) -> Outcome<JsValue> {
        let estimate = self.as_go()?.estimate();
        Ok(object(&[
            ("dead", self.names(estimate.dead)),
            ("seki", self.names(estimate.seki)),
            ("doubtful", self.names(estimate.doubtful)),
            ("owners", self.grid().board(|point| estimate.owner(point)).into()),
            ("isFinished", estimate.is_finished.into()),
            ("isSure", estimate.is_sure().into()),
        ]))
    }

    #[wasm_bindgen(js_name = scoreWith)]
    pub fn score_with(&self, dead: Option<Vec<u32>>) -> Outcome<JsValue> {
        Ok(Count::of(&self.counted(dead)?).to_object(self.grid()))
    }

    pub fn owners(&self, dead: Option<Vec<u32>>) -> Outcome<Vec<i8>> {
        let count = self.counted(dead)?;
        Ok(self.grid().board(|point| sign(count.owner(point))))
    }
}
