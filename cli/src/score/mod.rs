//! `flipko score`.

mod counted;
mod rows;
mod sheet;

use flipko_formats::{Picture, records::Entry};

use self::{counted::Counted, sheet::Sheet};
use crate::{args::ScoreArgs, failure::Failure, input, output, pictures, report, table::Table};

/// The first of the given flags that are about a single game.
fn flag_for_one(args: &ScoreArgs) -> Option<&'static str> {
    let flags = [
        ("--game", args.game.is_some()),
        ("-o", args.output.is_some()),
        ("--dead", !args.dead.is_empty()),
        ("--alive", !args.alive.is_empty()),
    ];
    flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
}

pub fn run(args: &ScoreArgs) -> Result<(), Failure> {
    output::keep_apart(args.json, args.table.csv.as_deref(), args.output.as_deref())?;
    let flag = flag_for_one(args);
    let file = match (&args.paths[..], flag) {
        ([file], _) if input::is_standard(file) || !file.is_dir() => file,
        (paths, None) => {
            let readers = input::readers(paths, &args.read);
            let readers = readers.map(|it| it.with_skipped_files(args.table.skipped));
            return rows::print(Vec::new(), readers, args);
        }
        (_, Some(flag)) => {
            let why = format!("{flag} is for one game: name one file, and not several or a folder");
            return Err(Failure::Usage(why));
        }
    };
    args.output.as_deref().map(pictures::is_png).transpose()?;

    let mut reader = input::records(file, &args.read).with_skipped_files(args.table.skipped);
    if flag.is_none() && args.table.csv.is_some() {
        return rows::print(Vec::new(), [reader], args);
    }
    let entry = input::nth_of(&mut reader, file, args.game.unwrap_or(0))?;
    if args.game.is_none()
        && let Some(second) = reader.next()
    {
        if flag.is_none() {
            return rows::print(vec![entry, second], [reader], args);
        }
        input::tell_of_more_games(file);
    }
    reader.skipped_files().iter().for_each(|name| output::tell(report::skipped_file(name)));
    present(&entry, args)
}

/// Gives the board and the sheet of one game.
fn present(entry: &Entry, args: &ScoreArgs) -> Result<(), Failure> {
    let counted = Counted::of(entry, args).map_err(|fault| fault.failure(entry))?;
    let sheet = Sheet::new(entry, &counted, args);
    let columns = Sheet::columns();
    if let Some(mut table) = Table::open(args.table.csv.as_deref(), &columns, &args.paths)? {
        table.add(&columns.cells(&sheet))?;
        table.finish()?;
    }

    let Counted { record, game, count } = &counted;
    let result = count.verdict().to_string();
    let mut info = record.info().clone();
    // On a terminal, the sheet below the board has the komi.
    info.komi = args.komi.or(info.komi).filter(|_| args.output.is_some());
    let mut picture = Picture::new(game);
    picture.result = Some(&result);
    picture.describe(&info);
    picture.score = count.as_go();
    if args.output.is_some() || !args.json && args.table.csv.is_none() {
        let svg = || picture.svg();
        let text = |ansi| picture.text(ansi);
        pictures::present(svg, text, args.output.as_deref(), &args.paths)?;
    }
    if args.json {
        output::print((report::json_line(&sheet) + "\n").as_bytes())
    } else if args.table.csv.is_some() {
        Ok(())
    } else if args.output.as_deref().is_some_and(input::is_standard) {
        output::tell(sheet.to_string().trim_end());
        Ok(())
    } else {
        let gap = if args.output.is_none() { "\n" } else { "" };
        output::print(format!("{gap}{sheet}").as_bytes())
    }
}
