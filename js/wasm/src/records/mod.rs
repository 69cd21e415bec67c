//! Records, and their pictures.

mod node;
mod picture;
mod reader;
mod record;

use flipko_core::go::Rules;
use flipko_formats::records::{Illegal, NodeError};

use crate::{
    failure::{Failure, Outcome},
    rules::GivenRules,
};

fn chosen_rules(rules: Option<GivenRules>) -> Outcome<Option<Rules>> {
    rules.map(|rules| rules.read()).transpose()
}

impl From<Illegal> for Failure {
    fn from(error: Illegal) -> Failure {
        Failure::illegal(error.illegal, &error, None)
    }
}

impl From<NodeError> for Failure {
    fn from(error: NodeError) -> Failure {
        match error {
            NodeError::Illegal(illegal) => illegal.into(),
            _ => Failure::invalid(&error),
        }
    }
}
