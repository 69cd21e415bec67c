//! Counts and results as plain objects.

use flipko_core::{Color, Ending, Settlement, Tally, Verdict, go::DeadFrom};
use wasm_bindgen::JsValue;

use crate::{
    failure::Outcome,
    values::{Grid, array, chosen, object, or_null},
};

fn tally(tally: Tally) -> JsValue {
    object(&[
        ("stones", tally.stones.into()),
        ("territory", tally.territory.into()),
        ("prisoners", tally.prisoners.into()),
        ("komi", tally.komi.into()),
        ("compensation", tally.compensation.into()),
        ("total", tally.total().into()),
        ("eyesInSeki", tally.eyes_in_seki.into()),
        ("falseEyes", tally.false_eyes.into()),
    ])
}

/// A count, and what it found besides the tallies.
pub struct Count<'a> {
    pub tallies: [Tally; 2],
    pub margin: f64,
    pub go: Option<&'a flipko_core::go::Score>,
}

impl Count<'_> {
    pub fn of(settlement: &Settlement) -> Count<'_> {
        Count {
            tallies: Color::BOTH.map(|color| settlement.tally(color)),
            margin: settlement.margin(),
            go: settlement.as_go(),
        }
    }

    pub fn to_object(&self, grid: Grid) -> JsValue {
        let added = self.go.iter().flat_map(|score| &score.added).map(|&(color, point)| {
            array([color.sign().into(), grid.name(point.into())].into_iter())
        });
        let result = Verdict::of_margin(self.margin);
        object(&[
            ("black", tally(self.tallies[0])),
            ("white", tally(self.tallies[1])),
            ("margin", self.margin.into()),
            ("winner", or_null(result.winner.map(Color::sign))),
            ("dead", grid.names(&mut self.go.iter().flat_map(|score| score.dead.iter()))),
            ("deadFrom", self.go.map_or(DeadFrom::Rules, |score| score.dead_from).name().into()),
            ("added", array(added)),
            ("isSure", self.go.is_none_or(|score| score.is_sure()).into()),
            ("text", result.winner.map_or("Draw".to_owned(), |_| result.to_string()).into()),
        ])
    }
}

pub fn verdict(verdict: Option<Verdict>) -> JsValue {
    or_null(verdict.map(|verdict| {
        object(&[
            ("ending", verdict.ending.name().into()),
            ("winner", or_null(verdict.winner.map(Color::sign))),
            ("margin", or_null(verdict.margin)),
            ("text", verdict.to_string().into()),
        ])
    }))
}

pub fn way_to_lose(word: &str) -> Outcome<Ending> {
    let ways = [Ending::Resignation, Ending::Time, Ending::Forfeit];
    chosen("the ending", word, &ways.map(|ending| (ending, ending.name())))
}
