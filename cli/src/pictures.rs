//! Where a picture goes: to the terminal as text, or to a file as SVG or PNG.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anstream::{AutoStream, ColorChoice};

use crate::{failure::Failure, input, output, png};

pub fn is_png(path: &Path) -> Result<bool, Failure> {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" || extension == "svg" => Ok(extension == "png"),
        _ if input::is_standard(path) => Ok(false),
        _ => Err(Failure::Usage(format!(
            "{}: a picture's name ends in .svg or .png; `flipko show` also writes a page, .html",
            path.display()
        ))),
    }
}

/// Writes a picture of something from `sources` to `path`, or else its text to the terminal.
pub fn present(
    svg: impl FnOnce() -> String,
    text: impl FnOnce(bool) -> String,
    path: Option<&Path>,
    sources: &[PathBuf],
) -> Result<(), Failure> {
    let Some(path) = path else {
        let text = text(AutoStream::choice(&std::io::stdout()) != ColorChoice::Never);
        let written = anstream::stdout().write_all(text.as_bytes());
        return written.map_err(|error| Failure::writing("stdout", error));
    };
    let bytes = if is_png(path)? { png::render(&svg())? } else { svg().into_bytes() };
    output::save(&bytes, path, sources)
}
