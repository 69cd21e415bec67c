//! What is left of an input, as pieces that any thread can advance.

use std::sync::Arc;

use flipko_formats::{internal::Settings, records::Entry};

use super::{
    key::{END, Key},
    shard::Part,
};
use crate::source::{Common, Games, Listing, Opened, Source};

/// All that a reader is to read, and how. It is enough to find any place in the input again.
#[derive(Clone)]
pub(super) struct Plan {
    pub parts: Vec<Part>,
    pub common: Arc<Common>,
    pub settings: Settings,
}

/// What is met in the input. `T` is an entry, or what has been made of one.
pub(super) enum Event<T> {
    Game(T),
    /// An entry that is another shard's.
    OthersGame,
    /// A file that is no record.
    Skipped(String),
    /// The end of a part. It has a name if it is a file that was named outright.
    End(usize, Option<String>),
}

impl<T> Event<T> {
    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Event<U> {
        match self {
            Event::Game(game) => Event::Game(make(game)),
            Event::OthersGame => Event::OthersGame,
            Event::Skipped(name) => Event::Skipped(name),
            Event::End(part, name) => Event::End(part, name),
        }
    }
}

/// A stretch of the input.
pub(super) struct Feed {
    /// That of the next thing that it gives.
    pub key: Key,
    pub stretch: Stretch,
}

pub(super) enum Stretch {
    /// The parts of the plan that have not been begun.
    Parts,
    Listing(Listing),
    Unopened(Source),
    Games(Box<OpenGames>),
    End(Option<String>),
}

pub(super) struct OpenGames {
    games: Games,
    /// The entries so far, those of other shards included.
    entries: usize,
}

impl OpenGames {
    /// The event at `key`, which is then advanced.
    pub fn next(&mut self, key: &mut Key, plan: &Plan) -> Option<Event<Entry>> {
        let found = self.games.next()?;
        key.advance();
        let entry = match found {
            Ok(entry) => entry,
            Err(skipped) => return Some(Event::Skipped(skipped.0)),
        };
        let (_, members) = key.within_part().split_last().expect("games are inside a part");
        let is_ours = plan.parts[key.part()].share.has(members, self.entries);
        self.entries += 1;
        Some(if is_ours { Event::Game(entry) } else { Event::OthersGame })
    }
}

impl Feed {
    pub fn of_parts(first: usize) -> Feed {
        Feed { key: Key::of_part(first), stretch: Stretch::Parts }
    }

    /// Whether it is so little work to [open](Feed::open) that no other thread need do it.
    pub fn is_list(&self) -> bool {
        matches!(self.stretch, Stretch::Parts | Stretch::Listing(_))
    }

    /// Replaces a list with its first item and its rest, or a source with what it holds. `add` gets
    /// them last first.
    pub fn open(self, plan: &Plan, mut add: impl FnMut(Feed)) {
        let Feed { key, stretch } = self;
        let (first, rest) = match stretch {
            Stretch::Parts => {
                let Some(part) = plan.parts.get(key.part()) else { return };
                let has_more = key.part() + 1 < plan.parts.len();
                (Source::Input(part.input.clone()), has_more.then_some(Stretch::Parts))
            }
            Stretch::Listing(mut listing) => {
                let Some(first) = listing.next() else { return };
                (first, Some(Stretch::Listing(listing)))
            }
            Stretch::Unopened(mut source) => {
                if key.within_part().is_empty()
                    && let Source::Input(input) = source
                {
                    let input = input.held(&plan.common.meter);
                    add(Feed { key: key.inside(END), stretch: Stretch::End(input.file_name()) });
                    source = Source::Input(input);
                }
                let stretch = match source.open(&plan.common, &plan.settings) {
                    Opened::Listing(listing) => Stretch::Listing(listing),
                    Opened::Games(games) => {
                        Stretch::Games(Box::new(OpenGames { games: *games, entries: 0 }))
                    }
                };
                return add(Feed { key: key.inside(0), stretch });
            }
            Stretch::Games(_) | Stretch::End(_) => return add(Feed { key, stretch }),
        };
        if let Some(stretch) = rest {
            let mut key = key.clone();
            key.advance();
            add(Feed { key, stretch });
        }
        add(Feed { key, stretch: Stretch::Unopened(first) });
    }
}

/// The feeds of all from `place` on, last first, found anew. Only the file that has the place is
/// read twice. A part that cannot be is given whole, and will say so.
pub(super) fn feeds_from(place: &Key, plan: &Plan) -> Vec<Feed> {
    let mut feeds = vec![Feed::of_parts(place.part())];
    if !plan.parts.get(place.part()).is_some_and(|part| part.input.can_be_read_again()) {
        if place.within_part() == [END] {
            feeds.push(Feed { key: place.clone(), stretch: Stretch::End(None) });
            feeds[0].key.advance();
        }
        return feeds;
    }
    while let Some(mut feed) = feeds.pop_if(|feed| feed.key < *place) {
        match &mut feed.stretch {
            Stretch::Games(games) => {
                while feed.key < *place && games.next(&mut feed.key, plan).is_some() {}
                if feed.key >= *place {
                    feeds.push(feed);
                }
            }
            Stretch::Unopened(_) if !place.within_part().starts_with(feed.key.within_part()) => {}
            _ => feed.open(plan, |feed| feeds.push(feed)),
        }
    }
    feeds
}
