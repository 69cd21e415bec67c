//! `flipko convert`.

use flipko_formats::records::{Entry, Format};

use crate::{args::ConvertArgs, failure::Failure, input, output, report, sink::Sink};

struct Converter {
    sink: Sink,
    problems: usize,
}

impl Converter {
    fn complain(&mut self, line: &str) {
        self.problems += 1;
        output::tell(line);
    }

    fn add(&mut self, entry: &Entry) -> Result<(), Failure> {
        let record = match entry.parse() {
            Ok(record) => record,
            Err(error) => {
                self.complain(&report::unreadable(entry, &error));
                return Ok(());
            }
        };
        if let Some(refusal) = self.sink.add(&record, entry.file(), entry.index())? {
            self.complain(&refusal);
        }
        // In triples, a skipped move is normal.
        if record.format() != Some(Format::Triples)
            && let Err(illegal) = record.check(None)
        {
            self.complain(&report::illegal(entry, &illegal));
        }
        Ok(())
    }

    fn add_game_of_each(&mut self, args: &ConvertArgs, index: usize) -> Result<(), Failure> {
        for path in &args.paths {
            match input::nth_game(path, &args.read, index) {
                Ok(entry) => self.add(&entry)?,
                Err(failure) => {
                    self.sink.note_gap();
                    self.complain(&format!("flipko: {failure}"));
                }
            }
        }
        Ok(())
    }

    fn add_all(&mut self, args: &ConvertArgs) -> Result<(), Failure> {
        let mut skipped = 0;
        for reader in input::readers(&args.paths, &args.read) {
            let mut reader = reader.with_skipped_files(args.skipped);
            reader.try_for_each(|entry| self.add(&entry))?;
            skipped += reader.skipped();
            reader.skipped_files().iter().for_each(|name| output::tell(report::skipped_file(name)));
        }
        if skipped > 0 {
            output::tell(format_args!("flipko: {}", report::skipped(skipped)));
        }
        Ok(())
    }
}

pub fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let sink = Sink::open(&args.output, args.format.as_deref(), &args.paths)?;
    let mut converter = Converter { sink, problems: 0 };
    let added = match args.game {
        Some(index) => converter.add_game_of_each(args, index),
        None => converter.add_all(args),
    };
    added.map_err(|failure| failure.after_faults(converter.problems > 0))?;

    let Converter { sink, problems } = converter;
    let written = sink.written;
    if written == 0 {
        let names: Vec<_> = args.paths.iter().map(|path| input::name(path)).collect();
        return Err(Failure::in_file(
            names.join(", "),
            "no game was converted, and nothing written",
        ));
    }
    sink.finish().map_err(|failure| failure.after_faults(problems > 0))?;
    if problems == 0 {
        return Ok(());
    }
    Err(Failure::Input(format!("wrote {written} of the games; see the problems above")))
}
