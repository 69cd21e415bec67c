//! A refusal on its way to being thrown.

use std::fmt::Display;

use flipko_core::{Error, IllegalMove};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../errors.js")]
extern "C" {
    /// An error of JavaScript.
    pub type Failure;
    #[wasm_bindgen(js_name = failure)]
    fn with_reason(message: &str, reason: &str) -> Failure;
    #[wasm_bindgen(js_name = illegalMove)]
    fn of_rule(message: &str, reason: &str, index: Option<usize>) -> Failure;
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn new(reason: &str, message: &dyn Display) -> Failure {
        with_reason(&message.to_string(), reason)
    }

    pub fn invalid(message: &dyn Display) -> Failure {
        Failure::new("invalid_argument", message)
    }

    /// `index` is the move's place in a sequence.
    pub fn illegal(illegal: IllegalMove, message: &dyn Display, index: Option<usize>) -> Failure {
        of_rule(&message.to_string(), illegal.reason(), index)
    }
}

impl From<IllegalMove> for Failure {
    fn from(illegal: IllegalMove) -> Failure {
        Failure::illegal(illegal, &illegal, None)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Illegal(illegal) => illegal.into(),
            _ => Failure::new(error.reason(), &error),
        }
    }
}
