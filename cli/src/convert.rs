//! `flipko convert`.

use std::collections::BTreeSet;

use flipko_core::Kind;
use flipko_formats::records::{Entry, Format};

use crate::{
    args::ConvertArgs,
    failure::Failure,
    input,
    output::{self, Output},
    report,
};

/// The most losses that are named.
const LOSSES: usize = 40;

pub fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let extension = args.output.extension().unwrap_or_default().to_string_lossy();
    let name = args.format.as_deref().unwrap_or(&extension);
    if Format::named(name, Kind::Go).is_none() {
        return Err(Failure::Usage(format!(
            "{}: flipko writes .sgf, .ggf, .pgn, .obf and .txt; for another name, give --format",
            args.output.display()
        )));
    }
    let mut out = Output::create(&args.output, &args.file)?;
    let entries: Box<dyn Iterator<Item = Entry>> = match args.game {
        Some(index) => Box::new([input::nth_game(&args.file, args.size, index)?].into_iter()),
        None => Box::new(input::records(&args.file, args.size)),
    };

    let (mut chosen, mut lost, mut written, mut problems) = (None, BTreeSet::new(), 0, 0);
    let mut complain = |line: String| {
        problems += 1;
        output::tell(line);
    };
    for entry in entries.filter(|entry| !Output::is_temporary(entry.file())) {
        let record = match entry.parse() {
            Ok(record) => record,
            Err(error) => {
                complain(report::unreadable(&entry, &error));
                continue;
            }
        };
        let format = *chosen
            .get_or_insert_with(|| Format::named(name, record.kind()).expect("it was checked"));
        if written > 0 && !format.holds_several() {
            let why =
                format!("{format} holds one game, and there are several; choose one with --game");
            return Err(Failure::in_file(input::name(&args.file), why));
        }
        match record.write(format) {
            Ok(game) => {
                out.write(game.text.as_bytes())?;
                lost.extend(game.lost.into_iter().take(LOSSES.saturating_sub(lost.len())));
                written += 1;
            }
            Err(error) => {
                complain(format!("{}: game {}: error: {error}", entry.file(), entry.index()))
            }
        }
        // In triples, a skipped move is normal.
        if let Some(illegal) =
            record.replay(None).illegal.filter(|_| record.format() != Some(Format::Triples))
        {
            complain(report::illegal(&entry, &illegal));
        }
    }
    let (Some(format), 1..) = (chosen, written) else {
        return Err(Failure::in_file(
            input::name(&args.file),
            "no game was converted, and nothing written",
        ));
    };
    out.finish()?;
    if !lost.is_empty() {
        output::tell(format_args!(
            "flipko: {format} cannot hold: {}",
            Vec::from_iter(lost).join("; ")
        ));
    }
    if problems == 0 {
        return Ok(());
    }
    Err(Failure::Input(format!("wrote {written} of the games; see the problems above")))
}
