//! The query that the arguments of `flipko find` ask for.

use std::{io::Read, path::Path};

use flipko_core::{Kind, Position, go, reversi};
use flipko_corpus::find::{By, Pattern, Query, QueryError};
use flipko_formats::records::Entry;

use crate::{args::FindArgs, failure::Failure, input, output, report, show};

/// Far more than a pattern of the largest board takes.
const PATTERN_BYTES: u64 = 1 << 20;

pub fn of(args: &FindArgs) -> Result<Query, Failure> {
    let mut query = Query::default();
    let size = args.read.size.map(|size| size.to_string());
    for (by, texts) in args.criteria().into_iter().chain([(By::Size, size.as_slice())]) {
        for text in texts {
            query.require(by, text).map_err(Failure::usage)?;
        }
    }
    query.unique = args.unique;
    if let Some(depth) = args.next {
        query.set_depth(depth).map_err(|error| Failure::Usage(format!("--next: {error}")))?;
    }

    let shape = args.pattern.as_ref().or(args.position.as_ref());
    let mut pattern = match shape {
        None if args.next.is_none() => return Ok(query),
        None => Pattern::of_position(&usual_start(&query, args)?),
        Some(path)
            if input::is_standard(path) && args.paths.iter().any(|it| input::is_standard(it)) =>
        {
            return Err(Failure::Usage(
                "the games and what to look for cannot share stdin".to_owned(),
            ));
        }
        Some(path) if args.pattern.is_some() => read_pattern(path, args)?,
        Some(path) => {
            let entry = chosen_game(input::records(path, &args.read), path, args)?;
            Pattern::of_position(&position(&entry, args)?)
        }
    };
    if args.fixed_orientation {
        pattern = pattern.with_fixed_orientation();
    }
    if args.fixed_colors {
        pattern = pattern.with_fixed_colors();
    }
    query.pattern = Some(pattern);
    Ok(query)
}

/// How a game starts on the board of the first one that `query` wants.
fn usual_start(query: &Query, args: &FindArgs) -> Result<Position, Failure> {
    // The games are read twice. One that is missing is reported the second time.
    if args
        .paths
        .iter()
        .any(|it| input::is_standard(it) || it.exists() && !it.is_file() && !it.is_dir())
    {
        return Err(Failure::Usage(
            "for the games of a pipe, --next needs --position or --pattern".to_owned(),
        ));
    }
    let records = input::readers(&args.paths, &args.read).flatten().flat_map(|entry| entry.parse());
    let first = records.into_iter().find(|record| matches!(query.search(record), Ok(Some(_))));
    let Some(first) = first else { return Ok(reversi::Position::default().into()) };
    let (kind, size) = (first.kind(), first.size());
    output::tell(format_args!(
        "flipko: these are the openings of {kind} {size}; --size chooses another board"
    ));
    Ok(match kind {
        Kind::Go => go::Position::new(size).into(),
        Kind::Reversi => reversi::Position::new(size).expect("a record is on this board").into(),
    })
}

/// A typed pattern, or else the stones of a record.
fn read_pattern(path: &Path, args: &FindArgs) -> Result<Pattern, Failure> {
    let fault = |cause: String| Failure::in_file(input::name(path), cause);
    let refusal = |error: QueryError| match error {
        QueryError::CornerOfBoard => Failure::Usage(format!("--corner: {error}")),
        _ => fault(error.to_string()),
    };
    let mut bytes = Vec::new();
    let read = input::stream(path)?.take(PATTERN_BYTES).read_to_end(&mut bytes);
    let is_cut =
        read.map_err(|error| fault(format!("cannot read: {error}")))? as u64 == PATTERN_BYTES;
    let is_file = !input::is_standard(path) && path.is_file();
    let too_long = || fault("it is too long to be a pattern".to_owned());
    let not_typed = match Pattern::from_bytes(&bytes) {
        _ if is_cut && !is_file => return Err(too_long()),
        _ if is_cut => too_long(),
        Ok(_) if args.game.or(args.number).is_some() => {
            let why = "--game and --move are for a record, and this pattern is typed";
            return Err(Failure::usage(why));
        }
        Ok(pattern) if args.corner => return pattern.in_corner().map_err(refusal),
        Ok(pattern) => return Ok(pattern),
        Err(error) => refusal(error),
    };

    let reader = if is_file {
        input::records(path, &args.read)
    } else {
        input::records_in(bytes, path, &args.read)
    };
    let mut entries = reader.may_be_empty().peekable();
    if entries.peek().is_none() {
        return Err(not_typed);
    }
    let entry = chosen_game(entries, path, args)?;
    if let Err(unreadable) = input::parse(&entry) {
        output::tell(unreadable);
        return Err(Failure::Input(format!("{not_typed}; nor can it be read as a record")));
    }
    Pattern::of_stones(&position(&entry, args)?, args.corner).map_err(refusal)
}

fn chosen_game(
    mut entries: impl Iterator<Item = Entry>,
    path: &Path,
    args: &FindArgs,
) -> Result<Entry, Failure> {
    let entry = input::nth_of(&mut entries, path, args.game.unwrap_or(0))?;
    if args.game.is_none() && entries.next().is_some() {
        input::tell_of_more_games(path);
    }
    Ok(entry)
}

fn position(entry: &Entry, args: &FindArgs) -> Result<Position, Failure> {
    let replay = show::replay_to(entry, &input::parse(entry)?, None, args.number)?;
    match &replay.illegal {
        Some(illegal) => Err(Failure::Input(report::illegal(entry, illegal))),
        None => Ok(replay.game.position()),
    }
}
