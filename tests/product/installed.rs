//! What `make install` gives to C, pkg-config and CMake.

use std::{fs, path::PathBuf, sync::OnceLock};

use crate::{
    drop_in::{calls_that_reach_the_library, example},
    support::*,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const EXERCISES: [&str; 7] = [
    "CreateBoard",
    "PlaceStone",
    "UpdateBoardInDir",
    "PrintBoard",
    "GoCreateBoard",
    "GoReplay",
    "GoPrintBoard",
];
/// The command of the manual for a static link, after the program's own files.
const ARCHIVE: &str = "prefix/lib/libflipko.a -Wl,--gc-sections -lpthread -ldl -lm";
/// Succeeds if Black has the four first moves of Reversi.
const ONE_CALL: &str = "#include <flipko.h>
int main(void) { return flipko_reversi_moves(0x810000000, 0x1008000000) != 0x102004080000; }\n";

/// Installs the libraries that the other tests use, so Cargo has nothing to do.
const INSTALL: &str = r#"make -C "$ROOT" install CARGO=true BUILT="$LIB" LINKED="$PWD/linked""#;

/// A folder where `prefix` leads to an installation that was staged with `DESTDIR`, and then moved
/// to a path with a space. `$PREFIX` in the line that comes with it is that path.
fn beside_an_installation() -> Option<(Scratch, String)> {
    static PREFIX: OnceLock<PathBuf> = OnceLock::new();
    if !["make", "pkg-config", "cmake", "c++", "clang"].into_iter().all(has_program) {
        return None;
    }
    let prefix = PREFIX.get_or_init(|| {
        let prefix = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("moved prefix");
        let to = prefix.display();
        let install = format!(r#"{INSTALL} DESTDIR="$PWD/the stage" PREFIX="/opt/R&D 1""#);
        let line = format!(r#"{install}; rm -rf "{to}"; mv "the stage/opt/R&D 1" "{to}""#);
        Scratch::new().sh(&line).success();
        prefix
    });
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(prefix, scratch.path("prefix")).unwrap();
    Some((scratch, format!(r#"PREFIX="{}""#, prefix.display())))
}

/// Whether a program is under half the shared library's size. One that takes everything is over it.
fn is_small(scratch: &Scratch, program: &str) -> bool {
    let size = |name| fs::metadata(scratch.path(name)).unwrap().len();
    size(program) < size("prefix/lib/libflipko.so") / 2
}

fn needs_the_shared_library(scratch: &Scratch, program: &str) -> bool {
    scratch.sh(&format!("readelf -d {program}")).success().contains("[libflipko.so.1]")
}

#[test]
fn an_installation_has_every_header_and_every_export() {
    let Some((scratch, _)) = beside_an_installation() else { return };
    scratch.sh(r#"diff -r "$ROOT/include" prefix/include"#).success();
    let exports =
        |folder| scratch.sh(&format!("nm -D --defined-only -j {folder}/libflipko.so")).success();
    assert_eq!(exports("prefix/lib"), exports(r#""$LIB""#));
}

#[test]
fn pkg_config_links_either_library() {
    let Some((scratch, prefix)) = beside_an_installation() else { return };
    let sh = |line: &str| {
        let path = r#"export PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig""#;
        scratch.sh(&format!("{prefix}; {path}; {line}")).success()
    };
    assert_eq!(sh("pkg-config --modversion flipko").trim(), VERSION);
    scratch.write("one.c", ONE_CALL);

    sh(r#"eval "cc one.c $(pkg-config --cflags --libs flipko) -o shared""#);
    sh("LD_LIBRARY_PATH=prefix/lib ./shared");
    assert!(needs_the_shared_library(&scratch, "shared"));

    sh(r#"eval "cc -static one.c $(pkg-config --static --cflags --libs flipko) -o all"; ./all"#);
    assert!(is_small(&scratch, "all"));

    let flags = "$(pkg-config --static --cflags --libs flipko | sed s/-lflipko/-l:libflipko.a/)";
    sh(&format!(r#"eval "cc -shared -fPIC one.c {flags} -o plugin.so""#));
    assert!(is_small(&scratch, "plugin.so") && !needs_the_shared_library(&scratch, "plugin.so"));
}

#[test]
fn cmake_links_either_library() {
    let Some((scratch, prefix)) = beside_an_installation() else { return };
    let configure = r#"cmake -S "$ROOT/c-harness/cmake" -B . -DCMAKE_PREFIX_PATH="$PREFIX""#;
    scratch.sh(&format!("{prefix}; {configure}; cmake --build .")).success();
    assert_eq!(scratch.sh("./perft; ./perft_static").success(), "8200\n8200\n");
    assert!(needs_the_shared_library(&scratch, "perft"));
    assert!(!needs_the_shared_library(&scratch, "perft_static"));
    assert!(is_small(&scratch, "perft_static"));
}

#[test]
fn cmake_finds_the_versions_that_this_one_serves() {
    let Some((scratch, _)) = beside_an_installation() else { return };
    let requests = [
        (String::new(), 1),
        ("0.1".to_owned(), 1),
        ("0.1 EXACT".to_owned(), 0),
        (format!("{VERSION} EXACT"), 1),
        (format!("{VERSION}.1"), 0),
        (format!("0.1...{VERSION}"), 1),
        (format!("0.1...<{VERSION}"), 0),
        ("0.1...0.1.9".to_owned(), 0),
        ("0.1...<99".to_owned(), 1),
    ];
    let mut project = "cmake_minimum_required(VERSION 3.19)\nproject(versions NONE)\n".to_owned();
    let mut expected = String::new();
    for (request, found) in requests {
        project += &format!("find_package(flipko {request} QUIET NO_DEFAULT_PATH PATHS prefix)\n");
        project += &format!("message(\"{request}: ${{flipko_FOUND}}\")\n");
        expected += &format!("{request}: {found}\n");
    }
    assert_eq!(scratch.write("CMakeLists.txt", project).sh("cmake .").stderr, expected);
}

#[test]
fn a_static_link_takes_only_what_is_used() {
    let Some((scratch, _)) = beside_an_installation() else { return };
    scratch.write("one.c", ONE_CALL);
    scratch.sh(&format!("cc one.c -Iprefix/include {ARCHIVE}; ./a.out")).success();
    assert!(is_small(&scratch, "a.out"));
}

#[test]
fn a_program_keeps_its_own_functions_of_the_exercises() {
    let Some((scratch, _)) = beside_an_installation() else { return };
    let each = |code: fn(&str) -> String| EXERCISES.map(code).concat();
    let own = each(|name| format!("int {name}(void) {{ return 1; }}\n"));
    let main = format!(
        "#define FLIPKO_NO_EXERCISES\n#include <flipko.h>\n{}int main(void) {{ return {}!*flipko_version() != 7; }}",
        each(|name| format!("int {name}(void);\n")),
        each(|name| format!("{name}() + ")),
    );
    scratch.write("own.c", own).write("main.c", main);
    scratch.sh("cc -fPIC -Iprefix/include -c main.c own.c; cc -shared own.o -o own.so").success();
    for (before, after) in [("own.o", ""), ("", "own.o"), ("./own.so", "")] {
        scratch.sh(&format!("cc main.o {before} {ARCHIVE} {after}; ./a.out")).success();
    }
}

#[test]
fn a_program_takes_from_the_static_library_the_functions_that_it_lacks() {
    let Some((scratch, _)) = beside_an_installation() else { return };
    let board = flipko("reversi", example()).success().replace([' ', '\n'], "");
    let line = format!(r#"cc -DKEEP "$ROOT/c-harness/tests/bodies_deleted.c" {ARCHIVE}; ./a.out"#);
    assert_eq!(scratch.shell(&line, example()).success(), format!("own {board}\n"));

    let line = format!(r#"cc -Iprefix/include "$ROOT/c-harness/go.c" {ARCHIVE}; ./a.out"#);
    assert_eq!(scratch.shell(&line, "2 3 4").success(), flipko("go", "2 3 4").success());
}

#[test]
fn the_static_library_replaces_the_functions_of_an_unchanged_file() {
    let Some((scratch, _)) = beside_an_installation() else { return };
    let source = shared("seed/main.c").unwrap_or(root().join("c-harness/reversi.c"));
    let compile = format!(r#"-w -O2 -include prefix/include/flipko_override.h -c {source:?}"#);
    let pull = "-Wl,-u,CreateBoard,-u,PlaceStone,-u,UpdateBoardInDir,-u,PrintBoard";
    for cc in ["cc", "clang"] {
        let line = format!("{cc} {compile} -o main.o; {cc} {pull} {ARCHIVE} main.o -o main");
        scratch.sh(&line).success();
        assert_eq!(calls_that_reach_the_library(&scratch), [true; 3], "{cc}");
        let board = scratch.shell("./main", example()).success();
        assert_eq!(board, flipko("reversi", example()).success());
    }
}
