//! The header and the exported symbols.

use std::fs;

use crate::support::*;

fn header() -> String {
    fs::read_to_string(root().join("include/flipko.h")).unwrap()
}

/// `FLIPKO_BLESS=1 cargo test header_is_fresh` writes it anew.
#[test]
fn the_header_is_fresh() {
    let fresh = crate::header::fresh();
    if std::env::var_os("FLIPKO_BLESS").is_some() {
        fs::write(root().join("include/flipko.h"), &fresh).unwrap();
    }
    assert!(header() == fresh, "stale: run FLIPKO_BLESS=1 cargo test header_is_fresh");
}

#[test]
fn every_item_of_the_header_has_a_comment() {
    let header = header();
    let lines: Vec<_> = header.lines().skip_while(|line| *line != "#include <stdint.h>").collect();
    let starts =
        ["#define", "typedef", "void ", "flipko_status ", "const char *", "uint64_t ", "int32_t "];
    let items: Vec<_> =
        lines.windows(2).filter(|pair| starts.iter().any(|s| pair[1].starts_with(s))).collect();
    assert!(items.len() > 100);
    for pair in items {
        assert!(pair[0].ends_with(" */"), "{} has no comment", pair[1]);
    }
}

#[test]
fn the_header_compiles_as_c99_c17_and_cpp17() {
    let scratch = Scratch::new();
    let own = "#define FLIPKO_NO_EXERCISES\n#include <flipko.h>\nvoid PrintBoard(int own);\n";
    scratch.write("all.c", "#include <flipko.h>\n#include <flipko.h>\n").write("own.c", own);
    for compiler in ["gcc", "clang"].into_iter().filter(|compiler| has_program(compiler)) {
        for language in ["c -std=c99", "c -std=c17", "c++ -std=c++17"] {
            let flags = "-Wall -Wextra -Wpedantic -Wpadded -Wundef -Werror -fsyntax-only";
            scratch
                .sh(&format!(r#"{compiler} -x {language} {flags} -I"$ROOT/include" all.c own.c"#))
                .success();
        }
    }
}

#[test]
fn the_exported_symbols_are_the_committed_list() {
    let exported = Scratch::new()
        .sh(r#"nm -D --defined-only -j "$LIB/libflipko.so" | LC_ALL=C sort"#)
        .success();
    assert_eq!(exported, fs::read_to_string(root().join("tests/released/symbols.txt")).unwrap());
    let tested = fs::read_dir(root().join("c-harness/tests")).unwrap();
    let tested: String =
        tested.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    for symbol in exported.lines() {
        assert!(tested.contains(&format!("{symbol}(")), "no C test calls {symbol}");
    }
}

/// A line of `structs.txt` is a struct, a field, its offset and its size, as the release had them.
#[test]
fn the_released_structs_keep_their_layout() {
    // These went or moved when the library became libflipko.so.1.
    let changed = ["float_planes", "float_planes_len", "has_ending", "has_ending_len"];
    let mut checks = "#include <flipko.h>\n".to_owned();
    for folder in releases_with("structs.txt") {
        let changed = if folder.ends_with("0.2.0") { &changed[..] } else { &[] };
        for line in fs::read_to_string(folder.join("structs.txt")).unwrap().lines() {
            let [name, field, offset, size] = Vec::from_iter(line.split(' ')).try_into().unwrap();
            if field != "reserved" && !changed.contains(&field) {
                let place = format!("offsetof({name}, {field}) == {offset}");
                let width = format!("sizeof(({name} *)0)->{field} == {size}");
                checks += &format!("_Static_assert({place} && {width}, \"{line}\");\n");
            }
        }
    }
    assert!(checks.lines().count() > 100);
    let compile = format!(r#"{} -fsyntax-only -I"$ROOT/include" layout.c"#, cc());
    Scratch::new().write("layout.c", checks).sh(&compile).success();
}

/// Calls every function of the header with zero for each number and null for each pointer.
#[test]
fn null_pointers_get_a_status() {
    let (header, mut calls) = (header(), String::new());
    for declaration in header.split("\nflipko_status ").skip(1) {
        let (name, parameters) = declaration.split_once(')').unwrap().0.split_once('(').unwrap();
        let zeros = vec!["0"; parameters.split(',').count()].join(", ");
        calls += &format!("EXPECT({name}({zeros}) != FLIPKO_OK && flipko_last_error());\n");
        calls += &format!("EXPECT({name}({zeros}) != FLIPKO_INTERNAL);\n");
    }
    for declaration in header.split("\nvoid flipko_").skip(1) {
        let (name, parameters) = declaration.split_once(')').unwrap().0.split_once('(').unwrap();
        calls +=
            &format!("flipko_{name}({});\n", vec!["0"; parameters.split(',').count()].join(", "));
    }
    assert!(calls.lines().count() > 100);
    let scratch = Scratch::new();
    scratch.write("nulls.c", format!("#include \"expect.h\"\nint main(void) {{\n{calls}}}\n"));
    let build = format!(r#"{} -I"$ROOT/include" -I"$ROOT/c-harness/tests" nulls.c {SHARED}"#, cc());
    scratch.sh(&format!("{build} && ./a.out")).success();
}
