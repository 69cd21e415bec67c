//! Counting one game as the flags say.

use flipko_core::{
    Game, Kind, Settlement,
    go::{self, PointSet},
};
use flipko_formats::{
    printable,
    records::{Entry, Illegal, NodeError, ReadError, Record},
};

use crate::{
    args::ScoreArgs,
    failure::Failure,
    report::{self, GameRow},
};

pub struct Counted {
    pub record: Record,
    pub game: Game,
    pub count: Settlement,
}

/// Why a game has no count.
pub enum Fault {
    Unreadable(ReadError),
    Illegal(Kind, Illegal),
    Marks(NodeError),
    /// A flag does not fit the game.
    Usage(String),
}

impl Fault {
    pub fn failure(&self, entry: &Entry) -> Failure {
        match self {
            Fault::Unreadable(error) => Failure::Input(report::unreadable(entry, error)),
            Fault::Illegal(_, illegal) => Failure::Input(report::illegal(entry, illegal)),
            Fault::Marks(error) => Failure::Input(printable(&format!(
                "{}: game {}: {error}; --estimate does without the marks",
                entry.file(),
                entry.index()
            ))),
            Fault::Usage(why) => Failure::Usage(why.clone()),
        }
    }

    pub fn row<'a>(&self, entry: &'a Entry) -> GameRow<'a> {
        match self {
            Fault::Unreadable(error) => GameRow::unreadable(entry, error),
            Fault::Illegal(kind, illegal) => GameRow::refused(entry, *kind, illegal),
            Fault::Marks(error) => GameRow::unreadable(entry, error),
            Fault::Usage(why) => GameRow::unreadable(entry, why),
        }
    }
}

impl Counted {
    pub fn of(entry: &Entry, args: &ScoreArgs) -> Result<Counted, Fault> {
        let mut record = entry.parse().map_err(Fault::Unreadable)?;
        if args.komi.is_some() {
            let mut info = record.info().clone();
            info.komi = args.komi;
            record.set_info(&info).map_err(|error| Fault::Usage(format!("--komi: {error}")))?;
        }
        let replay = record.replay(args.rules);
        if let Some(illegal) = replay.illegal {
            return Err(Fault::Illegal(record.kind(), illegal));
        }

        let game = replay.game;
        let count = match &game {
            Game::Go(game) => {
                if !args.estimate {
                    record.check_marks().map_err(Fault::Marks)?;
                }
                Settlement::Go(corrected(game, args)?)
            }
            Game::Reversi(_) if args.dead.is_empty() && args.alive.is_empty() => game.settle(),
            Game::Reversi(_) => return Err(Fault::Usage("Reversi has no dead stones".to_owned())),
        };
        Ok(Counted { record, game, count })
    }
}

/// The stones of the chains that a flag names.
fn chains(position: &go::Position, flag: &str, names: &[String]) -> Result<PointSet, Fault> {
    let mut stones = PointSet::none(position.size());
    for name in names {
        let wrong = |why: String| Fault::Usage(format!("--{flag} {name}: {why}"));
        let mv = Kind::Go.parse_move(position.size(), name).map_err(|it| wrong(it.to_string()))?;
        let chain = mv.point().and_then(|point| position.chain(point));
        stones |= chain.ok_or_else(|| wrong("there is no stone there".to_owned()))?.stones;
    }
    Ok(stones)
}

/// The count of `game`, with the caller's corrections. It always has the estimate, which also knows
/// the sekis and whether the board is played out.
fn corrected(game: &go::Game, args: &ScoreArgs) -> Result<go::Score, Fault> {
    let position = game.position();
    let named_dead = chains(position, "dead", &args.dead)?;
    let named_alive = chains(position, "alive", &args.alive)?;
    if let Some(point) = (named_dead & named_alive).iter().next() {
        let name = Kind::Go.format_move(position.size(), point.into());
        return Err(Fault::Usage(format!("the chain on {name} is both --dead and --alive")));
    }

    let [dead, alive] = [named_dead, named_alive].map(|stones| Vec::from_iter(stones.iter()));
    let count = if args.estimate { go::Game::estimated_score } else { go::Game::corrected_score };
    let mut score = count(game, &dead, &alive).expect("the points hold stones");
    let mut estimate = score.estimate.take().unwrap_or_else(|| {
        let mut estimate = Box::new(game.estimate());
        estimate.doubtful = PointSet::none(position.size());
        estimate
    });
    estimate.seki -= score.dead;
    score.estimate = Some(estimate);
    Ok(score)
}
