//! What reading had to guess, gathered so that a run can say it once.

use std::{
    collections::BTreeSet,
    iter,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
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
pub struct Doubts(Arc<Link>);

/// The list only grows, and has no lock that a fork could leave held.
type Link = OnceLock<Box<Noted>>;

#[derive(Debug)]
struct Noted {
    doubt: Doubt,
    is_told: AtomicBool,
    next: Link,
}

impl Doubt {
    fn is_of_encoding(self) -> bool {
        !matches!(self, Doubt::Assumed(_))
    }
}

impl Doubts {
    fn list(&self) -> impl Iterator<Item = &Noted> {
        iter::successors(self.0.get(), |noted| noted.next.get()).map(|noted| &**noted)
    }

    pub(in crate::records) fn note(&self, doubt: Doubt) {
        let mut link = &*self.0;
        loop {
            let new = || Box::new(Noted { doubt, is_told: false.into(), next: Link::new() });
            let noted = link.get_or_init(new);
            if noted.doubt == doubt {
                return;
            }
            link = &noted.next;
        }
    }

    /// Sentences for the user: one for each assumption, and one for all encodings, which names the
    /// `option` that sets them.
    pub fn lines(&self, option: &str) -> Vec<String> {
        sentences(self.list().map(|noted| noted.doubt).collect(), option)
    }

    /// Whether [`Doubts::take_news`] would give anything.
    pub fn has_news(&self) -> bool {
        self.news().next().is_some()
    }

    /// The [lines](Doubts::lines) that no earlier call gave. That on encodings comes only once.
    pub fn take_news(&self, option: &str) -> Vec<String> {
        let news = self.news().filter(|noted| !noted.is_told.swap(true, Relaxed));
        sentences(news.map(|noted| noted.doubt).collect(), option)
    }

    fn news(&self) -> impl Iterator<Item = &Noted> {
        let is_told = |noted: &Noted| noted.is_told.load(Relaxed);
        let knows_encodings = self.list().any(|it| it.doubt.is_of_encoding() && is_told(it));
        self.list().filter(move |it| !(is_told(it) || knows_encodings && it.doubt.is_of_encoding()))
    }
}

fn sentences(doubts: BTreeSet<Doubt>, option: &str) -> Vec<String> {
    let mut guessed = Vec::new();
    let mut clauses = Vec::new();
    let mut lines = Vec::new();
    for doubt in doubts {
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
