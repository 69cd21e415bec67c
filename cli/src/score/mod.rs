//! `flipko score`.

mod sheet;

use flipko_core::{
    Game, Kind, Point,
    go::{self, PointSet},
};
use flipko_formats::{Picture, records::Record};

use self::sheet::{Counted, DeadFrom, Found, Sheet};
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

/// The dead stones by the record's marks or else by the estimate, with the caller's corrections.
fn find_dead(record: &Record, game: &go::Game, args: &ScoreArgs) -> Result<Found, Failure> {
    let position = game.position();
    let named_dead = chains(position, "dead", &args.dead)?;
    let named_alive = chains(position, "alive", &args.alive)?;
    if let Some(point) = (named_dead & named_alive).iter().next() {
        let name = Kind::Go.format_move(position.size(), point.into());
        return Err(Failure::Usage(format!("the chain on {name} is both --dead and --alive")));
    }

    let none = PointSet::none(position.size());
    let mut found = Found {
        source: DeadFrom::Rules,
        dead: none,
        seki: none,
        doubtful: none,
        is_finished: true,
    };
    let marked = if args.estimate { Ok(None) } else { record.marked_dead(position) };
    let marked = marked.map_err(|error| {
        let why = format!("game {}: {error}; --estimate does without the marks", args.game);
        Failure::in_file(input::name(&args.file), why)
    })?;
    let estimate = position.estimate();
    if let Some(points) = marked {
        let marked_chains = points.into_iter().filter_map(|point| position.chain(point));
        found.dead = marked_chains.fold(none, |all, chain| all | chain.stones);
        found.source = DeadFrom::Marks;
    } else if args.estimate || !is_tromp_taylor(record, args) {
        found.dead = estimate.dead;
        found.doubtful = estimate.doubtful - named_dead - named_alive;
        found.source = DeadFrom::Estimate;
    }
    found.is_finished = estimate.is_finished;
    found.dead = (found.dead | named_dead) - named_alive;
    found.seki = estimate.seki - found.dead;
    Ok(found)
}

/// Those rules take no stone off. Ing's are played alike but do, so this goes by the name.
fn is_tromp_taylor(record: &Record, args: &ScoreArgs) -> bool {
    let named = || go::Rules::named(record.info().rules.as_deref()?).ok();
    args.rules.or_else(named) == Some(go::Rules::TROMP_TAYLOR)
}

pub fn run(args: &ScoreArgs) -> Result<(), Failure> {
    args.output.as_deref().map(show::is_png).transpose()?;
    if args.json && args.output.as_deref().is_some_and(input::is_standard) {
        return Err(Failure::Usage("--json and -o - cannot share stdout".to_owned()));
    }
    let entry = input::nth_game(&args.file, args.size, args.game)?;
    let mut record = input::parse(&entry)?;
    if args.komi.is_some() {
        let mut info = record.info().clone();
        info.komi = args.komi;
        record.set_info(&info).map_err(|error| Failure::Usage(format!("--komi: {error}")))?;
    }
    let replay = record.replay(args.rules);
    if let Some(illegal) = &replay.illegal {
        return Err(Failure::Input(report::illegal(&entry, illegal)));
    }

    let counted = match &replay.game {
        Game::Go(game) => {
            let found = find_dead(&record, game, args)?;
            let dead: Vec<Point> = found.dead.iter().collect();
            let score = game.score(&dead).map_err(|it| Failure::in_file(entry.file(), it))?;
            Counted::Go { game, found: Box::new(found), score: Box::new(score) }
        }
        Game::Reversi(game) if args.dead.is_empty() && args.alive.is_empty() => {
            Counted::Reversi(game)
        }
        Game::Reversi(_) => return Err(Failure::Usage("Reversi has no dead stones".to_owned())),
    };
    let verdict = record.count_game(&replay.game, &counted.dead());
    let verdict = verdict.map_err(|it| Failure::in_file(entry.file(), it))?;
    let sheet = Sheet::new(&entry, &record, &counted, verdict, args);

    let result = verdict.to_string();
    let mut picture = Picture::new(&replay.game);
    picture.black_name = record.info().black_name.as_deref();
    picture.white_name = record.info().white_name.as_deref();
    picture.result = Some(&result);
    if let Counted::Go { score, .. } = &counted {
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
