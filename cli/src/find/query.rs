//! The query that the arguments of `flipko find` ask for.

use std::{io::Read, path::Path};

use flipko_corpus::find::{By, Pattern, Query};

use crate::{args::FindArgs, failure::Failure, input, report, show};

/// Far more than a pattern of the largest board takes.
const PATTERN_BYTES: u64 = 1 << 20;

pub fn of(args: &FindArgs) -> Result<Query, Failure> {
    let mut query = Query::default();
    let size = args.read.size.map(|size| size.to_string());
    for (by, texts) in args.criteria().into_iter().chain([(By::Size, size.as_slice())]) {
        for text in texts {
            query.require(by, text).map_err(|error| Failure::Usage(error.to_string()))?;
        }
    }
    query.unique = args.unique;

    let shape = args.pattern.as_ref().or(args.position.as_ref());
    let Some(path) = shape else { return Ok(query) };
    if input::is_standard(path) && args.paths.iter().any(|path| input::is_standard(path)) {
        return Err(Failure::Usage("the games and what to look for cannot share stdin".to_owned()));
    }
    let mut pattern =
        if args.pattern.is_some() { read_pattern(path)? } else { position(path, args)? };
    if args.corner {
        pattern =
            pattern.in_corner().map_err(|error| Failure::Usage(format!("--corner: {error}")))?;
    }
    if args.fixed_orientation {
        pattern = pattern.with_fixed_orientation();
    }
    if args.fixed_colors {
        pattern = pattern.with_fixed_colors();
    }
    query.pattern = Some(pattern);
    Ok(query)
}

fn read_pattern(path: &Path) -> Result<Pattern, Failure> {
    let fault = |cause: String| Failure::in_file(input::name(path), cause);
    let mut bytes = Vec::new();
    let read = input::stream(path)?.take(PATTERN_BYTES).read_to_end(&mut bytes);
    if read.map_err(|error| fault(format!("cannot read: {error}")))? as u64 == PATTERN_BYTES {
        return Err(fault("it is too long to be a pattern".to_owned()));
    }
    Pattern::from_bytes(&bytes).map_err(|error| fault(error.to_string()))
}

fn position(path: &Path, args: &FindArgs) -> Result<Pattern, Failure> {
    let entry = input::nth_game(path, &args.read, args.game.unwrap_or(0))?;
    let replay = show::replay_to(&entry, &input::parse(&entry)?, None, args.number)?;
    match &replay.illegal {
        Some(illegal) => Err(Failure::Input(report::illegal(&entry, illegal))),
        None => Ok(Pattern::of_position(&replay.game.position())),
    }
}
