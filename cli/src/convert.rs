//! `flipko convert`.

use flipko_core::Kind;
use flipko_formats::records::{Format, SaveError, Writer};

use crate::{args::ConvertArgs, failure::Failure, input, output, report};

fn failure(args: &ConvertArgs, error: SaveError) -> Failure {
    match error {
        SaveError::Io(error) => Failure::writing(output::name(&args.output), error),
        SaveError::Full(_) => {
            Failure::in_file(input::name(&args.file), format!("{error}; choose one with --game"))
        }
        _ => Failure::in_file(output::name(&args.output), error),
    }
}

pub fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let extension = args.output.extension().unwrap_or_default().to_string_lossy();
    let name = args.format.as_deref().unwrap_or(&extension);
    if Format::named(name, Kind::Go).is_none() {
        return Err(Failure::Usage(format!(
            "{}: flipko writes .sgf, .ggf, .pgn, .obf and .txt; for another name, give --format",
            args.output.display()
        )));
    }
    let out = output::create(&args.output, &args.file)?;
    let mut writer = Writer::new(out, name).map_err(|error| failure(args, error))?;
    let chosen =
        args.game.map(|index| input::nth_game(&args.file, args.size, index)).transpose()?;
    let mut reader = chosen.is_none().then(|| input::records(&args.file, args.size));
    let entries = chosen.into_iter().chain(reader.iter_mut().flatten());

    let mut written = 0;
    let mut problems = 0;
    let mut complain = |line: String| {
        problems += 1;
        output::tell(line);
    };
    for entry in entries {
        let record = match entry.parse() {
            Ok(record) => record,
            Err(error) => {
                complain(report::unreadable(&entry, &error));
                continue;
            }
        };
        match writer.add(&record) {
            Ok(()) => written += 1,
            Err(SaveError::Game(error)) => {
                complain(format!("{}: game {}: error: {error}", entry.file(), entry.index()));
            }
            Err(error) => return Err(failure(args, error)),
        }
        // In triples, a skipped move is normal.
        if let Some(illegal) =
            record.replay(None).illegal.filter(|_| record.format() != Some(Format::Triples))
        {
            complain(report::illegal(&entry, &illegal));
        }
    }
    if let Some(files @ 1..) = reader.map(|reader| reader.skipped()) {
        output::tell(format_args!("flipko: {}", report::skipped(files)));
    }
    let Some(format) = writer.format() else {
        return Err(Failure::in_file(
            input::name(&args.file),
            "no game was converted, and nothing written",
        ));
    };
    let mut lost = writer.lost().to_vec();
    lost.sort();
    output::uninterrupted(|| writer.finish()).map_err(|error| failure(args, error))?;
    if !lost.is_empty() {
        output::tell(format_args!("flipko: {format} cannot hold: {}", lost.join("; ")));
    }
    if problems == 0 {
        return Ok(());
    }
    Err(Failure::Input(format!("wrote {written} of the games; see the problems above")))
}
