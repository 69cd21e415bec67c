//! `flipko cases`.

use std::{collections::HashSet, fs};

use flipko_judge::cases::{Case, Suite};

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

pub fn run(args: &CasesArgs) -> Result<(), Failure> {
    let cases = suite(&args.suite)?;
    let folder = &args.output;
    let refused = |error| Failure::writing(folder.display(), error);
    fs::create_dir_all(folder).map_err(refused)?;
    let mut inputs = HashSet::new();
    for case in &cases {
        let input = folder.join(format!("{}.in", case.name));
        output::save(case.input.text().as_bytes(), &input, &[])?;
        output::save(case.input.answer().as_bytes(), &input.with_extension("out"), &[])?;
        inputs.insert(input);
    }
    output::tell(format_args!("wrote {} to {}", count(cases.len(), "case"), folder.display()));

    let paths = fs::read_dir(folder).map_err(refused)?.flatten().map(|entry| entry.path());
    let others = paths
        .filter(|path| path.extension().is_some_and(|it| it == "in") && !inputs.contains(path));
    if let others @ 1.. = others.count() {
        output::tell(format_args!(
            "flipko: it also has {} from before",
            count(others, "other input")
        ));
    }
    Ok(())
}
