//! `flipko grade`.

use flipko_judge::{
    cases::{Case, Input, Suite},
    grade::{Graded, Grader, Slip, Solution},
};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::{args::GradeArgs, cases, class, failure::Failure, output, report::json_line};

/// The bytes of an output that a row of JSON has.
const JSON_BYTES: usize = 16 << 10;

/// Programs depend on these keys: add to them, and change none.
#[derive(Serialize)]
struct CaseRow<'a> {
    name: &'a str,
    status: &'static str,
    rule: Option<&'a str>,
    cause: Option<&'a str>,
    input: String,
    expected: String,
    output: Option<String>,
    stderr: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shrunk_input: Option<String>,
}

impl<'a> CaseRow<'a> {
    fn new(case: &'a Case, graded: &'a Graded) -> CaseRow<'a> {
        let attempt = graded.attempt.as_ref();
        let shrunk_input = graded.explanation.as_ref().and_then(|it| it.shrunk_input.as_ref());
        CaseRow {
            name: &case.name,
            status: attempt.map_or("not_run", |attempt| attempt.status.name()),
            rule: case.rule.as_deref(),
            cause: attempt.map(|attempt| &*attempt.cause).filter(|cause| !cause.is_empty()),
            input: case.input.text(),
            expected: case.input.answer(),
            output: attempt.map(|attempt| start_of(attempt.stdout())),
            stderr: attempt.map(|attempt| start_of(attempt.stderr())),
            shrunk_input: shrunk_input.map(Input::text),
        }
    }
}

fn start_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(JSON_BYTES)]).into_owned()
}

pub fn run(args: &GradeArgs) -> Result<(), Failure> {
    let cases = match &args.cases {
        Some(folder) => Suite::read(args.suite.exercise()?, folder).map_err(Failure::input)?.cases,
        None => cases::suite(&args.suite)?,
    };
    output::handle_interrupts();
    if let Some(folder) = &args.class {
        return class::run(args, folder, &cases);
    }
    match Slip::find(&args.command) {
        Some(Slip::Certain(hint)) => return Err(Failure::Input(hint)),
        Some(Slip::Likely(hint)) => output::tell(format_args!("flipko: {hint}")),
        None => {}
    }
    let solution =
        Solution { command: args.command.clone(), timeout: args.timeout, is_exact: args.exact };
    let mut grader = Grader::new(solution);
    let bar = ProgressBar::new(cases.len() as u64);
    for case in &cases {
        let graded = grader.grade(case).map_err(|error| {
            Failure::Input(format!("cannot run {}: {error}", args.command[0].display()))
        })?;
        let text = if args.json {
            json_line(&CaseRow::new(case, &graded)) + "\n"
        } else {
            graded.explanation.map(|explanation| explanation.text).unwrap_or_default()
        };
        // A closed pipe must not pass for a right solution.
        bar.suspend(|| output::print_if_read(&text))?;
        bar.inc(1);
    }
    bar.finish_and_clear();

    let summary = grader.summary();
    if args.json {
        output::tell(summary);
    } else {
        _ = output::print(format!("{summary}\n").as_bytes());
    }
    if grader.right() == cases.len() { Ok(()) } else { Err(Failure::Reported) }
}
