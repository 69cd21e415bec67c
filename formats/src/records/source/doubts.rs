//! What reading had to guess, gathered so that a run can say it once.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Why a game may have been read otherwise than it was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::records) enum Doubt {
    /// The encoding of this name was guessed.
    Guessed(&'static str),
    /// It was declared, and some bytes are not in it.
    Contradicted(&'static str),
    /// A fact was missing, as this sentence tells.
    Assumed(&'static str),
}

/// What reading has guessed or assumed. Clones share one list, so several readers can fill it.
#[derive(Clone, Debug, Default)]
pub struct Doubts(Arc<Mutex<BTreeSet<Doubt>>>);

impl Doubts {
    fn list(&self) -> MutexGuard<'_, BTreeSet<Doubt>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::records) fn note(&self, doubt: Doubt) {
        self.list().insert(doubt);
    }

    /// How many different ones there have been.
    pub fn count(&self) -> usize {
        self.list().len()
    }

    /// Sentences for the user: one for each assumption, and one for all encodings, which names the
    /// `option` that sets them.
    pub fn lines(&self, option: &str) -> Vec<String> {
        let mut guessed = Vec::new();
        let mut clauses = Vec::new();
        let mut lines = Vec::new();
        for &doubt in self.list().iter() {
            match doubt {
                Doubt::Guessed(name) => guessed.push(name),
                Doubt::Contradicted(name) => {
                    clauses.push(format!("some text is not the {name} that it declares"))
                }
                Doubt::Assumed(sentence) => lines.push(sentence.to_owned()),
            }
        }
        if !guessed.is_empty() {
            clauses.insert(
                0,
                format!("guessed {} for text that declares no encoding", guessed.join(", ")),
            );
        }
        if !clauses.is_empty() {
            lines.push(format!("{}; {option} says what it is", clauses.join(", and ")));
        }
        lines
    }
}
