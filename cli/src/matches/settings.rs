//! From the command line to the settings of a match.

use std::path::Path;

use flipko_core::{Game, Size, go::Komi};
use flipko_judge::matches::{Clock, Opening, Openings, Overtime, Settings};

use crate::{
    args::{Kind, MatchArgs, ReadArgs},
    failure::Failure,
    input, output, report,
};

pub fn of(args: &MatchArgs) -> Result<Settings, Failure> {
    let player = |text: &String| {
        text.parse().map_err(|why| Failure::usage(format_args!("--engine {text}: {why}")))
    };
    let sprt = |text: &String| {
        text.parse().map_err(|why| Failure::usage(format_args!("--sprt {text}: {why}")))
    };
    let moves = args.opening_moves.map(usize::from);
    Ok(Settings {
        players: args.engines.iter().map(player).collect::<Result<_, _>>()?,
        is_gauntlet: args.gauntlet,
        games: args.games as usize,
        clock: clock(args)?,
        max_moves: args.max_moves.map(usize::from),
        timeout: args.timeout,
        jobs: args.jobs.into(),
        sprt: args.sprt.as_ref().map(sprt).transpose()?,
        openings: match &args.openings {
            Some(path) => read_openings(args, path, moves)?,
            None => {
                let handicap = args.handicap.unwrap_or(0).into();
                Openings::random(
                    new_game(args, args.size)?,
                    handicap,
                    moves.unwrap_or(0),
                    args.seed,
                )
                .map_err(Failure::usage)?
            }
        },
    })
}

fn clock(args: &MatchArgs) -> Result<Option<Clock>, Failure> {
    let overtime = match (args.increment, args.byoyomi) {
        (_, Some(length)) => Overtime::Byoyomi(args.periods.into(), length),
        _ if args.time.is_none() => return Ok(None),
        _ if args.time.is_some_and(|time| time.is_zero()) => {
            return Err(Failure::usage("--time 0 needs --byoyomi"));
        }
        (Some(increment), None) => Overtime::Fischer(increment),
        (None, None) => Overtime::None,
    };
    Ok(Some(Clock { main: args.time.unwrap_or_default(), overtime }))
}

fn new_game(args: &MatchArgs, size: Option<Size>) -> Result<Game, Failure> {
    if matches!(args.kind, Kind::Reversi) && (args.komi.is_some() || args.handicap.is_some()) {
        return Err(Failure::usage("--komi and --handicap are for Go"));
    }
    let mut game = args.kind.game(size, args.rules)?;
    if let (Game::Go(game), Some(komi)) = (&mut game, args.komi) {
        game.set_komi(Komi::new(komi).map_err(Failure::usage)?);
    }
    Ok(game)
}

fn read_openings(args: &MatchArgs, path: &Path, moves: Option<usize>) -> Result<Openings, Failure> {
    let mut size = args.size;
    let mut openings = Vec::new();
    let mut reader = input::records(path, &ReadArgs { size, encoding: args.encoding });
    for entry in &mut reader {
        let record = input::parse(&entry)?;
        size = size.or(Some(record.size()));
        let lines = Opening::all_of(&record, &new_game(args, size)?, moves);
        openings.extend(lines.map_err(|why| {
            Failure::in_file(
                entry.file(),
                format_args!("game {} is no opening: {why}", entry.index()),
            )
        })?);
    }
    if reader.skipped() > 0 {
        output::tell(format_args!("flipko: {}", report::skipped(reader.skipped())));
    }
    Openings::listed(openings)
        .ok_or_else(|| Failure::in_file(input::name(path), "it holds no game"))
}
