//! `flipko show`.

use std::{io::Write, path::Path};

use anstream::{AutoStream, ColorChoice};
use flipko_formats::Picture;

use crate::{args::ShowArgs, failure::Failure, input, output, png, report};

fn is_png(path: &Path) -> Result<bool, Failure> {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" || extension == "svg" => Ok(extension == "png"),
        _ if input::is_standard(path) => Ok(false),
        _ => Err(Failure::Usage(format!(
            "{}: a picture's name ends in .svg or .png",
            path.display()
        ))),
    }
}

pub fn run(args: &ShowArgs) -> Result<(), Failure> {
    let as_png = args.output.as_deref().map_or(Ok(false), is_png)?;
    let entry = input::nth_game(&args.file, args.size, args.game)?;
    let record =
        entry.parse().map_err(|error| Failure::Input(report::unreadable(&entry, &error)))?;
    let replay = record.replay_to(args.rules, args.number.unwrap_or(usize::MAX));
    if let (None, Some(number)) =
        (&replay.illegal, args.number.filter(|&number| number > replay.moves))
    {
        let why = format!("there is no move {number}: game {} has {}", args.game, replay.moves);
        return Err(Failure::in_file(entry.file(), why));
    }

    let (info, mut picture) = (record.info(), Picture::new(&replay.game));
    picture.numbers = args.numbers;
    picture.black_name = info.black_name.as_deref();
    picture.white_name = info.white_name.as_deref();
    picture.result = info.result.as_deref();
    if let Some(path) = &args.output {
        let mut out = output::create(path, &args.file)?;
        let svg = picture.svg();
        let bytes = if as_png { png::render(&svg)? } else { svg.into_bytes() };
        let written = out.write_all(&bytes).and_then(|()| output::uninterrupted(|| out.finish()));
        written.map_err(|error| Failure::writing(output::name(path), error))?;
    } else {
        let mut stdout = anstream::stdout();
        let text = picture.text(AutoStream::choice(&std::io::stdout()) != ColorChoice::Never);
        stdout.write_all(text.as_bytes()).map_err(|error| Failure::writing("stdout", error))?;
    }
    let Some(illegal) = replay.illegal else { return Ok(()) };
    output::tell(report::illegal(&entry, &illegal));
    Err(Failure::Reported)
}
