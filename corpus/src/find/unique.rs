//! Telling the copies of one game, and which of them to keep.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use flipko_formats::records::Record;

use super::phrase::{folded, words};
use crate::reading::Location;

/// What stands for a name that is not known.
const NOBODY: [&str; 4] = ["black", "white", "unknown", "anonymous"];
/// Properties that every copy has, or that only tell how it was stored.
const BARE: [&str; 13] =
    ["B", "W", "AB", "AW", "AE", "PL", "GM", "SZ", "FF", "CA", "AP", "ST", "HA"];

/// How much a copy tells. Of two, the earlier field decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fullness {
    names: usize,
    /// The bytes of its comments, and its variations.
    notes: usize,
    properties: usize,
}

/// What is compared of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    id: u64,
    /// A hash of Black's name and of White's, if they are known.
    players: [Option<u64>; 2],
    fullness: Fullness,
}

impl Identity {
    pub fn of(record: &Record) -> Identity {
        let info = record.info();
        let players = [&info.black_name, &info.white_name].map(|name| player(name.as_deref()?));
        let mut fullness =
            Fullness { names: players.iter().flatten().count(), ..Fullness::default() };
        for node in record.nodes() {
            let comments = ["C", "GC"].into_iter().filter_map(|name| node.text(name));
            fullness.notes += comments.map(|text| text.trim().len()).sum::<usize>();
            fullness.notes += node.children().len().saturating_sub(1);
            fullness.properties += node.names().filter(|name| !BARE.contains(name)).count();
        }
        let mut id = record.id();
        // Problems, and games that were never played, have no moves to tell them apart.
        if record.moves().is_empty() {
            let turn = record.replay(None).game.turn();
            id = hash((id, turn, info.parsed_date().map(|date| date.to_string())));
        }
        Identity { id, players, fullness }
    }
}

/// A hash of a name that leaves out letter case, accents, punctuation and the order of the words.
fn player(name: &str) -> Option<u64> {
    let name = folded(name);
    let mut words = Vec::from_iter(words(&name));
    if words.is_empty() || matches!(words[..], [word] if NOBODY.contains(&word)) {
        return None;
    }
    words.sort_unstable();
    Some(hash(words))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The fullest copy of a game so far.
struct Kept<T> {
    /// Its players are those that any of the copies names.
    identity: Identity,
    location: Location,
    /// None once it has been given out.
    item: Option<T>,
}

/// An id with each player's name, or with a wildcard for one who is not known.
type IndexKey = (u64, [Name; 2]);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name {
    Known(u64),
    Unknown,
    /// In the index alone: whatever the name is.
    Any,
}

/// One copy of each game, in the order in which the games first came.
pub(super) struct Copies<T> {
    kept: Vec<Kept<T>>,
    /// Places in `kept`. Thousands of pairs of players may have played one short game, so a search
    /// must not pass over all with an id.
    index: HashMap<IndexKey, usize>,
    /// Each copy that was dropped, with the place of the one that stands for it.
    dropped: Vec<(Location, usize)>,
    given: usize,
}

impl<T> Copies<T> {
    pub fn new() -> Copies<T> {
        Copies { kept: Vec::new(), index: HashMap::new(), dropped: Vec::new(), given: 0 }
    }

    /// Gives the item, where it now lies, if it is the one that is kept.
    pub fn add(
        &mut self,
        mut identity: Identity,
        mut location: Location,
        item: T,
    ) -> Option<&mut T> {
        let mut is_kept = true;
        let place = self.copy_of(identity).unwrap_or(self.kept.len());
        if let Some(kept) = self.kept.get_mut(place) {
            identity.players =
                [0, 1].map(|side| kept.identity.players[side].or(identity.players[side]));
            kept.identity.players = identity.players;
            is_kept = identity.fullness > kept.identity.fullness && kept.item.is_some();
            if is_kept {
                kept.identity = identity;
                kept.item = Some(item);
                std::mem::swap(&mut kept.location, &mut location);
            }
            self.dropped.push((location, place));
        } else {
            self.kept.push(Kept { identity, location, item: Some(item) });
        }
        let listed = |name: Option<u64>| [name.map_or(Name::Unknown, Name::Known), Name::Any];
        for key in keys(identity.id, identity.players.map(listed)) {
            self.index.insert(key, place);
        }
        self.kept[place].item.as_mut().filter(|_| is_kept)
    }

    /// The place of a game with this id, none of whose known players differs.
    fn copy_of(&self, identity: Identity) -> Option<usize> {
        let sought =
            |name: Option<u64>| name.map_or([Name::Any; 2], |it| [Name::Known(it), Name::Unknown]);
        // A game that was listed with an unknown player may have got a name since.
        let fits = |&place: &usize| {
            let mut pairs = self.kept[place].identity.players.into_iter().zip(identity.players);
            pairs.all(|(one, other)| one.zip(other).is_none_or(|(one, other)| one == other))
        };
        let keys = keys(identity.id, identity.players.map(sought));
        keys.into_iter().filter_map(|key| self.index.get(&key).copied()).find(fits)
    }

    /// The next copy that is kept. No later one can then take its place.
    pub fn next(&mut self) -> Option<T> {
        let item = self.kept.get_mut(self.given)?.item.take();
        self.given += 1;
        item
    }

    /// How many games are kept, and how many of those have been given out.
    pub fn counts(&self) -> (usize, usize) {
        (self.kept.len(), self.given)
    }

    pub fn dropped_count(&self) -> usize {
        self.dropped.len()
    }

    pub fn dropped(&self, index: usize) -> Option<(&Location, &Location)> {
        self.dropped.get(index).map(|(location, place)| (location, &self.kept[*place].location))
    }
}

fn keys(id: u64, [black, white]: [[Name; 2]; 2]) -> [IndexKey; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(first, second)| (id, [black[first], white[second]]))
}
