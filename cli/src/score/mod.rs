//! `flipko score`.

mod sheet;

use flipko_core::{
    Game, Kind, Point, Settlement,
    go::{self, PointSet},
};
use flipko_formats::Picture;

use self::sheet::Sheet;
use crate::{args::ScoreArgs, failure::Failure, input, output, report, show};

/// The stones of the chains that a flag names.
fn chains(position: &go::Position, flag: &str, names: &[String]) -> Result<PointSet, Failure> {
    let mut stones = PointSet::none(position.size());
    for name in names {
        let wrong = |why: String| Failure::Usage(format!("--{flag} {name}: {why}"));
        let mv = Kind::Go.parse_move(position.size(), name).map_err(|it| wrong(it.to_string()))?;
        let chain = mv.point().and_then(|point| position.chain(point));
        stones |= chain.ok_or_else(|| wrong("there is no stone there".to_owned()))?.stones;
    }
    Ok(stones)
}

/// The count of `game`, with the caller's corrections. It always has the estimate, which also knows
/// the sekis and whether the board is played out.
fn corrected(game: &go::Game, args: &ScoreArgs) -> Result<go::Score, Failure> {
    let position = game.position();
    let named_dead = chains(position, "dead", &args.dead)?;
    let named_alive = chains(position, "alive", &args.alive)?;
    if let Some(point) = (named_dead & named_alive).iter().next() {
        let name = Kind::Go.format_move(position.size(), point.into());
        return Err(Failure::Usage(format!("the chain on {name} is both --dead and --alive")));
    }

    let settled = game.settle();
    let dead: Vec<Point> = ((settled.dead | named_dead) - named_alive).iter().collect();
    let mut score = game.score(&dead).expect("the points hold stones");
    score.dead_from = settled.dead_from;
    let mut estimate = settled.estimate.unwrap_or_else(|| {
        let mut estimate = Box::new(game.estimate());
        estimate.doubtful = PointSet::none(position.size());
        estimate
    });
    estimate.doubtful -= named_dead | named_alive;
    estimate.seki -= score.dead;
    score.estimate = Some(estimate);
    Ok(score)
}

pub fn run(args: &ScoreArgs) -> Result<(), Failure> {
    args.output.as_deref().map(show::is_png).transpose()?;
    if args.json && args.output.as_deref().is_some_and(input::is_standard) {
        return Err(Failure::Usage("--json and -o - cannot share stdout".to_owned()));
    }
    let mut reader = input::records(&args.file, &args.read);
    let entry = input::nth_of(&mut reader, &args.file, args.game.unwrap_or(0))?;
    if args.game.is_none() && reader.next().is_some() {
        output::tell(format_args!(
            "flipko: {} holds more than one game, and only game 0 is counted; --game N chooses another",
            input::name(&args.file)
        ));
    }
    let mut record = input::parse(&entry)?;
    if args.komi.is_some() {
        let mut info = record.info().clone();
        info.komi = args.komi;
        record.set_info(&info).map_err(|error| Failure::Usage(format!("--komi: {error}")))?;
    }
    let mut replay = record.replay(args.rules);
    if let Some(illegal) = &replay.illegal {
        return Err(Failure::Input(report::illegal(&entry, illegal)));
    }

    let count = match &mut replay.game {
        Game::Go(game) => {
            if args.estimate {
                // With its result gone, the game is not counted before its corrections.
                game.resume();
                game.estimate_dead();
            } else if let Err(error) = record.check_marks() {
                let why = format!(
                    "game {}: {error}; --estimate does without the marks",
                    args.game.unwrap_or(0)
                );
                return Err(Failure::in_file(input::name(&args.file), why));
            }
            Settlement::Go(corrected(game, args)?)
        }
        Game::Reversi(_) if args.dead.is_empty() && args.alive.is_empty() => replay.game.settle(),
        Game::Reversi(_) => return Err(Failure::Usage("Reversi has no dead stones".to_owned())),
    };
    let sheet = Sheet::new(&entry, &record, &replay.game, &count, args);

    let result = count.verdict().to_string();
    let mut picture = Picture::new(&replay.game);
    picture.black_name = record.info().black_name.as_deref();
    picture.white_name = record.info().white_name.as_deref();
    picture.result = Some(&result);
    if let Settlement::Go(score) = &count {
        picture.score = Some(score);
    }
    if args.output.is_some() || !args.json {
        let svg = || picture.svg();
        let text = |ansi| picture.text(ansi);
        show::present(svg, text, args.output.as_deref(), &[&args.file])?;
    }
    if args.json {
        output::print((report::json_line(&sheet) + "\n").as_bytes())
    } else if args.output.as_deref().is_some_and(input::is_standard) {
        output::tell(sheet.to_string().trim_end());
        Ok(())
    } else {
        let gap = if args.output.is_none() { "\n" } else { "" };
        output::print(format!("{gap}{sheet}").as_bytes())
    }
}
