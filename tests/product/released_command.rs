//! The subcommands, flags, values, defaults, exit codes and JSON keys of each release.
//!
//! Each line of `command.jsonl` is a line of shell to `run` among the files of `command/`, with
//! the exit `code` that it gave. Some have its exact `stdout`, or the `rows` of its JSON.

use std::{fs, path::Path};

use serde_json::Value;

use crate::support::*;

/// Whether `new` has all that `old` has. Keys may be added, and a sentence may be reworded.
fn has_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(key, old)| {
            new.get(key).is_some_and(|new| match key.as_str() {
                "error" | "rule" | "cause" => new.is_string() == old.is_string(),
                "assumed" => new.is_array(),
                _ => has_all_of(new, old),
            })
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| has_all_of(new, old))
        }
        // The last digits of a logarithm differ between systems.
        (Value::Number(new), Value::Number(old)) if old.is_f64() => {
            (new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-6
        }
        _ => new == old,
    }
}

fn is_as_released(ran: &Ran, case: &Value) -> bool {
    ran.code.is_some_and(|code| case["code"] == code)
        && case.get("stdout").is_none_or(|stdout| *stdout == ran.stdout)
        && case.get("rows").is_none_or(|rows| has_all_of(&ran.rows().into(), rows))
}

#[test]
fn released_command_lines_do_what_they_did() {
    releases_with("command.jsonl").iter().for_each(|folder| run_lines_of(folder));
}

fn run_lines_of(folder: &Path) {
    let cases = fs::read_to_string(folder.join("command.jsonl")).unwrap();
    assert!(cases.lines().count() > 30);
    let mut faults = Vec::new();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let scratch = Scratch::new();
        scratch.sh(&format!("cp -R '{}/command/.' .", folder.display())).success();
        let ran = scratch.sh(case["run"].as_str().unwrap());
        if !is_as_released(&ran, &case) {
            faults.push(format!("was {line}\nnow {ran:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
