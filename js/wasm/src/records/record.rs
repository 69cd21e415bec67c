//! One recorded game.

use flipko_core::go::Rules;
use flipko_formats::{
    internal::{restamp, stamp},
    records::{Format, Info, Record, Written},
};
use wasm_bindgen::prelude::*;

use super::chosen_rules;
use crate::{
    count::{self, Count},
    failure::{Failure, Outcome},
    game::RawGame,
    rules::GivenRules,
    values::{Grid, color, object, or_null},
};

#[wasm_bindgen]
#[derive(Clone)]
pub struct RawRecord {
    pub(crate) record: Record,
    /// Those that replace the record's own.
    pub(crate) rules: Option<Rules>,
}

/// Each text, under its name in JavaScript.
fn texts(info: &mut Info) -> [(&'static str, &mut Option<String>); 10] {
    [
        ("blackName", &mut info.black_name),
        ("whiteName", &mut info.white_name),
        ("blackRank", &mut info.black_rank),
        ("whiteRank", &mut info.white_rank),
        ("result", &mut info.result),
        ("date", &mut info.date),
        ("event", &mut info.event),
        ("place", &mut info.place),
        ("rules", &mut info.rules),
        ("overtime", &mut info.overtime),
    ]
}

fn text_of<'a>(info: &'a mut Info, name: &str) -> Outcome<&'a mut Option<String>> {
    let found = texts(info).into_iter().find(|text| text.0 == name);
    found.map(|text| text.1).ok_or_else(|| Failure::invalid(&format_args!("no text is {name}")))
}

impl RawRecord {
    pub(crate) fn grid(&self) -> Grid {
        Grid(self.record.kind(), self.record.size())
    }

    fn change_info(&mut self, change: impl FnOnce(&mut Info) -> Outcome) -> Outcome {
        let mut info = self.record.info().clone();
        change(&mut info)?;
        Ok(self.record.set_info(&info)?)
    }

    fn written(&self, name: &str) -> Outcome<Written> {
        let format = Format::named(name, self.record.kind());
        let format = format.ok_or_else(|| Failure::invalid(&Format::unknown(name)))?;
        self.record.write(format).map_err(|error| Failure::new("unwritable", &error))
    }
}

#[wasm_bindgen]
impl RawRecord {
    /// A record of `game`, with a text for each of the `names`.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &RawGame, names: Vec<String>, texts: Vec<String>) -> Outcome<RawRecord> {
        let mut info = Info::default();
        for (name, text) in names.iter().zip(texts) {
            *text_of(&mut info, name)? = Some(text);
        }
        Ok(RawRecord { record: Record::from_game(&game.0, info), rules: None })
    }

    pub fn save(&self) -> Vec<u8> {
        self.record.save()
    }

    /// What [`RawRecord::save`] leaves out, besides the rules.
    #[wasm_bindgen(js_name = hasLostBytes)]
    pub fn has_lost_bytes(&self) -> bool {
        stamp(&self.record).has_lost_bytes
    }

    pub fn load(
        bytes: &[u8],
        rules: Option<GivenRules>,
        has_lost_bytes: bool,
    ) -> Outcome<RawRecord> {
        let mut record = Record::load(bytes)?;
        let mut known = stamp(&record).clone();
        known.has_lost_bytes |= has_lost_bytes;
        restamp(&mut record, known);
        Ok(RawRecord { record, rules: chosen_rules(rules)? })
    }

    pub fn copy(&self) -> RawRecord {
        self.clone()
    }

    #[wasm_bindgen(js_name = gridKey)]
    pub fn grid_key(&self) -> usize {
        self.grid().key()
    }

    pub fn text(&self, name: &str) -> Outcome<Option<String>> {
        Ok(text_of(&mut self.record.info().clone(), name)?.take())
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, name: &str, text: Option<String>) -> Outcome {
        self.change_info(|info| text_of(info, name).map(|field| *field = text))
    }

    #[wasm_bindgen(js_name = setNumbers)]
    pub fn set_numbers(&mut self, komi: Option<f64>, time: Option<f64>) -> Outcome {
        self.change_info(|info| {
            (info.komi, info.time) = (komi, time);
            Ok(())
        })
    }

    /// All that is no text.
    pub fn facts(&self) -> JsValue {
        let (record, info) = (&self.record, self.record.info());
        let date = info.parsed_date().map(|date| {
            object(&[
                ("year", date.year.into()),
                ("month", or_null(date.month)),
                ("day", or_null(date.day)),
            ])
        });
        object(&[
            ("format", or_null(record.format().map(Format::name))),
            ("komi", or_null(info.komi)),
            ("time", or_null(info.time)),
            ("handicap", record.handicap().into()),
            ("verdict", count::verdict(info.verdict())),
            ("outcome", or_null(record.outcome())),
            ("parsedDate", or_null(date)),
            ("hasUnknownRules", record.has_unknown_rules().into()),
            ("isAntiOthello", record.is_anti_othello().into()),
        ])
    }

    pub fn id(&self) -> u64 {
        self.record.id()
    }

    pub fn moves(&self) -> Vec<i32> {
        self.grid().pairs(&self.record.moves())
    }

    /// The game after `count` moves, or else after all.
    pub fn game(&self, count: Option<usize>) -> Outcome<RawGame> {
        let game = self.record.game_at(self.rules, count.unwrap_or(usize::MAX))?;
        match (count, game.move_count()) {
            (Some(count), moves) if moves < count => Err(Failure::invalid(&format_args!(
                "there is no move {count}: the game has {moves}"
            ))),
            _ => Ok(RawGame(game)),
        }
    }

    pub fn score(&self) -> Outcome<JsValue> {
        Ok(Count::of(&self.record.settle(self.rules)?).to_object(self.grid()))
    }

    #[wasm_bindgen(js_name = endByCount)]
    pub fn end_by_count(&mut self, dead: Option<Vec<u32>>) -> Outcome {
        let dead = dead.map(|actions| self.grid().points(&actions)).transpose()?;
        self.record.end_by_count(self.rules, dead.as_deref())?;
        Ok(())
    }

    #[wasm_bindgen(js_name = endByLoss)]
    pub fn end_by_loss(&mut self, loser: i8, ending: &str) -> Outcome {
        self.record.end_by_loss(color(loser), count::way_to_lose(ending)?)?;
        Ok(())
    }

    pub fn write(&self, format: &str) -> Outcome<String> {
        Ok(self.written(format)?.text)
    }

    pub fn lost(&self, format: &str) -> Outcome<Vec<String>> {
        Ok(self.written(format)?.lost)
    }
}
