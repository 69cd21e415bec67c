//! `flipko grade --class`.

use std::{
    fs,
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    thread,
};

use flipko_corpus::Output;
use flipko_judge::{
    cases::{Case, Suite},
    class::{FEEDBACK_MARK, Mark, Roster, Terms},
};
use indicatif::ProgressBar;

use crate::{
    args::GradeArgs,
    failure::Failure,
    input::is_standard,
    output,
    report::count,
    spreadsheet::{self, Cell, Spreadsheet},
};

/// Programs depend on these names: add to them, and change none.
const COLUMNS: [&str; 8] =
    ["student", "status", "passed", "cases", "not_run", "case", "rule", "cause"];

pub fn run(args: &GradeArgs, folder: &Path, cases: &[Case]) -> Result<(), Failure> {
    let roster = Roster::read(folder, args.cases.as_deref())
        .map_err(|error| Failure::in_file(folder.display(), error))?;
    for path in &roster.skipped {
        output::tell(format_args!("flipko: skipped {}, which is no program", path.display()));
    }
    if roster.submissions.is_empty() {
        return Err(Failure::in_file(folder.display(), "it has no submissions"));
    }
    // A path that cannot be written is told before the wait.
    let table = args
        .csv
        .as_deref()
        .map(|path| create_table(path, args, &roster).map(|it| (path, it)))
        .transpose()?;
    let feedback = feedback_folder(args)?;

    let terms = Terms {
        cases,
        timeout: args.timeout,
        is_exact: args.exact,
        command: args.run.as_deref(),
        jobs: args.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN),
    };
    let bar = ProgressBar::new(roster.submissions.len() as u64);
    let marks = roster.grade(&terms, || bar.inc(1));
    bar.finish_and_clear();
    let marks = marks.map_err(Failure::input)?;
    let students = roster.submissions.iter().map(|it| it.student.as_str());
    let rows: Vec<_> = students.zip(&marks).collect();

    if let Some((path, table)) = table {
        write_table(table, &rows, cases.len())
            .map_err(|error| Failure::writing(output::name(path), error))?;
    }
    let right = marks.iter().filter(|mark| mark.passed == cases.len()).count();
    let mut summary = format!("{right} of {} passed every case", count(marks.len(), "submission"));
    if let Some(folder) = feedback {
        fs::create_dir_all(&folder).map_err(|error| Failure::writing(folder.display(), error))?;
        output::save(b"", &folder.join(FEEDBACK_MARK), &[])?;
        for (student, mark) in &rows {
            let text = format!("{student}\n\n{}", mark.text);
            output::save(text.as_bytes(), &folder.join(format!("{student}.txt")), &[])?;
        }
        summary += &format!("; a text for each is in {}", folder.display());
    }
    if !args.csv.as_deref().is_some_and(is_standard) {
        for (student, mark) in &rows {
            let line = format!(
                "{:4}/{}  {:15}  {student}\n",
                mark.passed,
                cases.len(),
                mark.outcome.name()
            );
            output::print(line.as_bytes())?;
        }
    }
    output::tell(summary);
    Ok(())
}

fn create_table(path: &Path, args: &GradeArgs, roster: &Roster) -> Result<Output, Failure> {
    let cases = args.cases.iter().flat_map(|folder| Suite::files(folder).unwrap_or_default());
    let inputs = Vec::from_iter(cases.flatten().chain(roster.files()));
    spreadsheet::create(path, &inputs)
}

/// Where the texts go. It is never a folder with files of the teacher's own.
fn feedback_folder(args: &GradeArgs) -> Result<Option<PathBuf>, Failure> {
    let table = args.csv.as_deref().filter(|it| !is_standard(it) && (it.is_file() || !it.exists()));
    let beside_table = table.map(|path| {
        let mut name = path.with_extension("").into_os_string();
        name.push("-feedback");
        PathBuf::from(name)
    });
    let Some(folder) = args.feedback.clone().or(beside_table) else { return Ok(None) };
    match fs::read_dir(&folder).map(|mut entries| entries.next().is_some()) {
        Ok(true) if !folder.join(FEEDBACK_MARK).exists() => Err(Failure::Usage(format!(
            "{} has other files; give --feedback a new or empty folder",
            folder.display()
        ))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Failure::writing(folder.display(), error))
        }
        _ => Ok(Some(folder)),
    }
}

fn write_table(out: Output, rows: &[(&str, &Mark)], cases: usize) -> io::Result<()> {
    let mut sheet = Spreadsheet::new(out, &COLUMNS)?;
    for (student, mark) in rows {
        sheet.row(&[
            Cell::Text(student),
            Cell::Text(mark.outcome.name()),
            Cell::Number(mark.passed as f64),
            Cell::Number(cases as f64),
            Cell::Number(mark.not_run as f64),
            Cell::Text(&mark.case),
            Cell::Text(&mark.rule),
            Cell::Text(&mark.cause),
        ])?;
    }
    let mut out = sheet.finish()?;
    out.flush()?;
    output::uninterrupted(|| out.finish())
}
