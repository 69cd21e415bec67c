//! Where the games of a match begin.

use std::collections::HashSet;

use flipko_core::{Color, Game, Move, Rng, go, internal::mix};
use flipko_formats::records::{Info, Record};

/// How often a random opening is drawn anew because it has ended the game.
const DRAWS: usize = 100;

/// A board with no move played, and the moves that both engines are then given.
#[derive(Clone, Debug)]
pub struct Opening {
    pub(super) start: Game,
    pub(super) moves: Vec<(Color, Move)>,
}

/// An opening for each pair of games.
#[derive(Clone, Debug)]
pub struct Openings(Source);

#[derive(Clone, Debug)]
enum Source {
    Random { start: Box<Game>, moves: usize, seed: u64 },
    Listed(Vec<Opening>),
}

impl Opening {
    /// The different openings that the lines of `record` give for the new game `empty`: the first
    /// `moves` of each, or else all.
    pub fn all_of(
        record: &Record,
        empty: &Game,
        moves: Option<usize>,
    ) -> Result<Vec<Opening>, String> {
        let mut openings = vec![Opening::of(record, empty.clone(), moves)?];
        let mut seen = HashSet::from([openings[0].id()]);
        let ends = record.nodes().filter(|node| node.children().len() == 0);
        for (number, end) in ends.enumerate().skip(1) {
            let game = end.game(None).map_err(|error| error.to_string());
            let line = game.map(|game| Record::from_game(&game, Info::default()));
            let opening = line.and_then(|line| Opening::of(&line, empty.clone(), moves));
            let opening = opening.map_err(|why| format!("variation {number}: {why}"))?;
            openings.extend(seen.insert(opening.id()).then_some(opening));
        }
        Ok(openings)
    }

    /// That of the main line.
    fn of(record: &Record, empty: Game, moves: Option<usize>) -> Result<Opening, String> {
        let mut start = empty;
        if (record.kind(), record.size()) != (start.kind(), start.size()) {
            let [theirs, ours] = [(record.kind(), record.size()), (start.kind(), start.size())]
                .map(|(kind, size)| format!("{kind} on {size}"));
            return Err(format!("it is {theirs}, and the match is {ours}"));
        }
        let at = |count| record.game_at(None, count).map_err(|illegal| illegal.to_string());
        match (&mut start, at(0)?) {
            (Game::Go(start), Game::Go(first)) => {
                copy_stones(start, &first).map_err(|it| it.to_string())?
            }
            (start, first) if start.position() == first.position() => {}
            _ => {
                return Err(
                    "it does not begin with the usual four discs, and GTP cannot set others up"
                        .to_owned(),
                );
            }
        }

        let mut game = start.clone();
        let mut left = moves.unwrap_or(usize::MAX);
        for (color, mv) in record.moves() {
            if left == 0 {
                break;
            }
            let name = game.kind().format_move(game.size(), mv);
            game.play_as(color, mv)
                .map_err(|illegal| format!("move {}, {name}: {illegal}", game.move_count() + 1))?;
            left -= usize::from(game.kind().counts(mv));
        }
        let recorded = at(game.move_count())?.position();
        if game.size().points().any(|point| game.position().at(point) != recorded.at(point)) {
            return Err("it sets stones up after its first move".to_owned());
        }
        if game.is_over() {
            return Err("the game is over; take only its first moves".to_owned());
        }
        Ok(Opening { start, moves: game.moves() })
    }

    fn id(&self) -> u64 {
        let number = |&(color, mv): &(Color, Move)| {
            2 * self.start.size().action(mv).unwrap_or(0) + color as usize
        };
        self.moves.iter().fold(self.start.position().hash(), |id, it| mix(id ^ number(it) as u64))
    }
}

/// Gives an empty board the handicap, the other stones and the turn of `first`.
fn copy_stones(start: &mut go::Game, first: &go::Game) -> Result<(), flipko_core::Error> {
    if !first.handicap_points().is_empty() {
        start.free_handicap(first.handicap_points())?;
    } else if first.handicap_left() > 1 {
        start.declare_handicap(first.handicap_left())?;
    }
    let (from, to) = (*start.position(), first.position());
    let changes: Vec<_> = to
        .size()
        .points()
        .filter(|&it| from.at(it) != to.at(it))
        .map(|it| (it, to.at(it)))
        .collect();
    if !changes.is_empty() {
        start.setup(&changes)?;
    }
    if start.position().turn() != to.turn() {
        start.set_turn(to.turn());
    }
    Ok(())
}

impl Openings {
    /// So many random `moves` in the new game `empty`, after any `handicap`. Where that has no fixed
    /// points, Black moves first so many times.
    pub fn random(
        empty: Game,
        handicap: usize,
        moves: usize,
        seed: u64,
    ) -> Result<Openings, String> {
        let mut start = empty;
        if let (Game::Go(game), 2..) = (&mut start, handicap) {
            game.fixed_handicap(handicap)
                .or_else(|_| game.declare_handicap(handicap))
                .map_err(|it| it.to_string())?;
        }
        if 2 * moves > start.size().area() {
            return Err(format!(
                "a random opening may fill half of the board, which is {} moves",
                start.size().area() / 2
            ));
        }
        Ok(Openings(Source::Random { start: Box::new(start), moves, seed }))
    }

    /// These in turn, and then again. None if there are none.
    pub fn listed(openings: Vec<Opening>) -> Option<Openings> {
        (!openings.is_empty()).then_some(Openings(Source::Listed(openings)))
    }

    pub(super) fn get(&self, pair: usize) -> Opening {
        match &self.0 {
            Source::Listed(openings) => openings[pair % openings.len()].clone(),
            Source::Random { start, moves, seed } => {
                let mut rng = Rng::stream(*seed, pair as u64);
                let moves = (0..DRAWS).find_map(|_| random_moves(start, *moves, &mut rng));
                Opening { start: Game::clone(start), moves: moves.unwrap_or_default() }
            }
        }
    }

    /// What tells these from others, as names and values.
    pub(super) fn facts(&self) -> Vec<(&'static str, String)> {
        let start = self.get(0).start;
        let mut facts =
            vec![("game", start.kind().name().to_owned()), ("size", start.size().to_string())];
        if let Game::Go(game) = &start {
            let go::Rules { ko, suicide, scoring, compensation, komi, .. } = game.rules();
            let rules = format!(
                "{ko:?} ko, suicide {suicide}, by {scoring:?}, compensation {compensation:?}"
            );
            facts.extend([
                ("rules", rules.to_lowercase()),
                ("handicap", game.handicap().to_string()),
                ("komi", komi.points().to_string()),
            ]);
        }
        facts.push((
            "openings",
            match &self.0 {
                Source::Random { moves: 0, .. } => "none".to_owned(),
                Source::Random { moves, seed, .. } => {
                    format!("{moves} random moves from seed {seed}")
                }
                Source::Listed(openings) => {
                    let id = openings.iter().fold(0, |id, it| mix(id ^ it.id()));
                    format!("{} from records, with the id {id:016x}", openings.len())
                }
            },
        ));
        facts
    }
}

/// None if they end the game.
fn random_moves(start: &Game, count: usize, rng: &mut Rng) -> Option<Vec<(Color, Move)>> {
    let mut game = start.clone();
    let mut played = 0;
    while played < count {
        let mv = game.random_move(rng)?;
        game.play(mv).ok()?;
        played += usize::from(game.kind().counts(mv));
    }
    (!game.is_over()).then(|| game.moves())
}
