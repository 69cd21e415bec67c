//! `flipko show`.

use std::{io::Write, path::Path};

use anstream::{AutoStream, ColorChoice};
use flipko_formats::Picture;

use crate::{args::ShowArgs, failure::Failure, input, output, png, report};

pub fn is_png(path: &Path) -> Result<bool, Failure> {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" || extension == "svg" => Ok(extension == "png"),
        _ if input::is_standard(path) => Ok(false),
        _ => Err(Failure::Usage(format!(
            "{}: a picture's name ends in .svg or .png",
            path.display()
        ))),
    }
}

/// Writes a picture of a game from `source` to `path`, or else to the terminal.
pub fn present(picture: &Picture, path: Option<&Path>, source: &Path) -> Result<(), Failure> {
    let Some(path) = path else {
        let text = picture.text(AutoStream::choice(&std::io::stdout()) != ColorChoice::Never);
        let written = anstream::stdout().write_all(text.as_bytes());
        return written.map_err(|error| Failure::writing("stdout", error));
    };
    let mut out = output::create(path, source)?;
    let svg = picture.svg();
    let bytes = if is_png(path)? { png::render(&svg)? } else { svg.into_bytes() };
    let written = out.write_all(&bytes).and_then(|()| output::uninterrupted(|| out.finish()));
    written.map_err(|error| Failure::writing(output::name(path), error))
}

pub fn run(args: &ShowArgs) -> Result<(), Failure> {
    args.output.as_deref().map(is_png).transpose()?;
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
    present(&picture, args.output.as_deref(), &args.file)?;
    let Some(illegal) = replay.illegal else { return Ok(()) };
    output::tell(report::illegal(&entry, &illegal));
    Err(Failure::Reported)
}
