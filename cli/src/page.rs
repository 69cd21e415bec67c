//! `flipko show -o OUT.html`.

use std::{path::Path, slice};

use flipko_formats::{Page, PageError, records::Entry};

use crate::{args::ShowArgs, failure::Failure, input, output, report};

pub fn is_page(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"))
}

pub fn run(args: &ShowArgs, path: &Path) -> Result<(), Failure> {
    let of_one_picture = [
        ("--move", args.number.is_some()),
        ("--moves", args.moves.is_some()),
        ("--variation", args.variation != 0),
        ("--node", args.node.is_some()),
        ("--numbers", args.numbers),
    ];
    if let Some((flag, _)) = of_one_picture.into_iter().find(|&(_, is_given)| is_given) {
        let why = format!("a page has every move, so {flag} is only for .svg and .png");
        return Err(Failure::Usage(why));
    }
    let entries: Box<dyn Iterator<Item = Entry>> = match args.game {
        Some(index) => Box::new([input::nth_game(&args.file, &args.read, index)?].into_iter()),
        None => Box::new(input::records(&args.file, &args.read)),
    };

    let mut page = Page::new(args.rules, args.crop.as_deref());
    let mut is_whole = true;
    for entry in entries {
        let place = format!("{}: game {}", entry.file(), entry.index());
        let faults = match entry.parse().map(|record| page.add(&record)) {
            Err(error) => vec![report::unreadable(&entry, &error)],
            Ok(Ok(faults)) => faults.iter().map(|fault| format!("{place}: {fault}")).collect(),
            Ok(Err(PageError::Picture(error))) => return Err(Failure::usage(error)),
            Ok(Err(error)) => {
                let why =
                    format!("{place}: {error}; choose games with --game, or with flipko find");
                return Err(Failure::Input(why));
            }
        };
        is_whole &= faults.is_empty();
        faults.iter().for_each(output::tell);
    }
    match page.html() {
        Some(html) => output::save(html.as_bytes(), path, slice::from_ref(&args.file))?,
        None if is_whole => {
            return Err(Failure::in_file(input::name(&args.file), "it holds no game"));
        }
        None => {}
    }
    if is_whole { Ok(()) } else { Err(Failure::Reported) }
}
