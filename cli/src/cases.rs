//! `flipko cases`.

use std::{collections::HashSet, fs, path::Path};

use flipko_judge::cases::{Case, Exercise, Suite};

use crate::{
    args::{CasesArgs, SuiteArgs},
    failure::Failure,
    output,
    report::count,
};

/// The cases that the arguments ask for.
pub fn suite(args: &SuiteArgs) -> Result<Vec<Case>, Failure> {
    let Suite { cases, left_out } = Suite::new(args.exercise()?, args.random, args.seed);
    if left_out > 0 {
        let named = count(left_out, "named case");
        output::tell(format_args!("flipko: a {} board has no room for {named}", args.go.size));
    }
    Ok(cases)
}

/// Whether `input` is named as our cases are, and a right solution of `exercise` would fail it.
fn contradicts(input: &Path, exercise: Exercise) -> bool {
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let is_ours = name.split_once('-').is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let answer = || exercise.answer(&fs::read(input).ok()?);
    is_ours
        && fs::read_to_string(input.with_extension("out")).is_ok_and(|old| Some(old) != answer())
}

pub fn run(args: &CasesArgs) -> Result<(), Failure> {
    let cases = suite(&args.suite)?;
    let folder = &args.output;
    let refused = |error| Failure::writing(folder.display(), error);
    fs::create_dir_all(folder).map_err(refused)?;
    let input_of = |case: &Case| folder.join(format!("{}.in", case.name));
    let inputs: HashSet<_> = cases.iter().map(input_of).collect();
    let mut others =
        Vec::from_iter(fs::read_dir(folder).map_err(refused)?.flatten().map(|it| it.path()));
    others.retain(|path| path.extension().is_some_and(|it| it == "in") && !inputs.contains(path));
    let exercise = args.suite.exercise()?;
    if let Some(other) = others.iter().filter(|input| contradicts(input, exercise)).min() {
        let why = format!("{} is a case of other options; use another folder", other.display());
        return Err(Failure::Usage(why));
    }

    for case in &cases {
        let input = input_of(case);
        output::save(case.input.text().as_bytes(), &input, &[])?;
        output::save(case.input.answer().as_bytes(), &input.with_extension("out"), &[])?;
    }
    output::tell(format_args!("wrote {} to {}", count(cases.len(), "case"), folder.display()));
    if !others.is_empty() {
        output::tell(format_args!(
            "flipko: it also has {} from before",
            count(others.len(), "other input")
        ));
    }
    Ok(())
}
