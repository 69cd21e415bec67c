//! Go rules as plain objects.

use flipko_core::go::{Compensation, Ko, Komi, Placement, Rules, Scoring};
use wasm_bindgen::prelude::*;

use crate::{
    failure::Outcome,
    values::{chosen, object, or_null},
};

const KO: [(Ko, &str); 3] =
    [(Ko::Simple, "simple"), (Ko::Positional, "positional"), (Ko::Situational, "situational")];
const SCORING: [(Scoring, &str); 2] = [(Scoring::Area, "area"), (Scoring::Territory, "territory")];
const COMPENSATION: [(Compensation, &str); 3] = [
    (Compensation::None, "none"),
    (Compensation::PerStone, "per_stone"),
    (Compensation::PerStoneAfterFirst, "per_stone_after_first"),
];
const PLACEMENT: [(Placement, &str); 2] = [(Placement::Fixed, "fixed"), (Placement::Free, "free")];

#[wasm_bindgen]
extern "C" {
    /// A `Rules` of `js/src/rules.ts`, whose fields have their types.
    pub type GivenRules;
    #[wasm_bindgen(method, getter)]
    fn name(this: &GivenRules) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn ko(this: &GivenRules) -> String;
    #[wasm_bindgen(method, getter)]
    fn suicide(this: &GivenRules) -> bool;
    #[wasm_bindgen(method, getter)]
    fn scoring(this: &GivenRules) -> String;
    #[wasm_bindgen(method, getter)]
    fn komi(this: &GivenRules) -> f64;
    #[wasm_bindgen(method, getter)]
    fn compensation(this: &GivenRules) -> String;
    #[wasm_bindgen(method, getter)]
    fn placement(this: &GivenRules) -> String;
}

impl GivenRules {
    pub fn read(&self) -> Outcome<Rules> {
        let mut rules = self.name().map_or(Ok(Rules::default()), |name| Rules::named(&name))?;
        rules.ko = chosen("ko", &self.ko(), &KO)?;
        rules.suicide = self.suicide();
        rules.scoring = chosen("scoring", &self.scoring(), &SCORING)?;
        rules.komi = Komi::new(self.komi())?;
        rules.compensation = chosen("compensation", &self.compensation(), &COMPENSATION)?;
        rules.placement = chosen("placement", &self.placement(), &PLACEMENT)?;
        Ok(rules)
    }
}

fn word<T: PartialEq>(choices: &[(T, &str)], value: T) -> JsValue {
    or_null(choices.iter().find(|choice| choice.0 == value).map(|choice| choice.1))
}

pub fn to_object(rules: Rules) -> JsValue {
    object(&[
        ("name", or_null(rules.name())),
        ("ko", word(&KO, rules.ko)),
        ("suicide", rules.suicide.into()),
        ("scoring", word(&SCORING, rules.scoring)),
        ("komi", rules.komi.points().into()),
        ("compensation", word(&COMPENSATION, rules.compensation)),
        ("placement", word(&PLACEMENT, rules.placement)),
    ])
}

#[wasm_bindgen(js_name = namedRules)]
pub fn named_rules(name: &str) -> Outcome<JsValue> {
    Ok(to_object(Rules::named(name)?))
}
