//! Past each stated limit, a refusal in bounded time and memory.

use crate::{archives::gzip, support::*};

/// Checks the file under caps that only a runaway would reach.
fn capped(content: impl AsRef<[u8]>) -> Ran {
    let scratch = Scratch::new();
    scratch.write("big", content).write("good", "(;)");
    scratch.sh("ulimit -v 524288 -t 10; flipko check --jobs 2 big good")
}

#[track_caller]
fn is_refused(content: impl AsRef<[u8]>, words: &str) {
    let ran = capped(content).fails(1, "1 ok, 0 illegal, 1 unreadable");
    assert!(ran.stdout.contains(words), "{ran:?}");
}

#[test]
fn a_game_is_at_most_32_mib_in_any_format() {
    for start in ["(;C[", "(;GM[Othello]PB[", "[Event \"\"]\n", "f5d6c3d3c4f4 "] {
        is_refused(format!("{start}{}", "x".repeat(40 << 20)), "limit of 32 MiB");
    }
}

#[test]
fn a_main_line_is_at_most_200000_steps() {
    capped(format!("(;SZ[25]RU[AGA]{})", ";B[]".repeat(200_000))).success();
    is_refused(format!("({})", ";B[]".repeat(200_001)), "limit of 200000 moves");
    is_refused(format!("(;AE{})", "[aa:ss]".repeat(1000)), "limit of 200000 moves");
    is_refused("f5".repeat(200_001), "limit of 200000 moves");
}

#[test]
fn variations_nest_a_million_deep() {
    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    capped(nested(1_000_000)).success();
    is_refused(nested(1_000_001), "limit of 1000000 deep");
}

#[test]
fn archives_are_limited_in_depth_and_expansion() {
    let wrapped = |depth| (0..depth).fold(b"(;)".to_vec(), |inner, _| gzip(&inner));
    capped(wrapped(8)).success();
    is_refused(wrapped(9), "limit of 8 inside");
    let spaces = gzip(&[b' '; 1 << 22]).repeat(2000);
    let ran = capped(gzip(&[gzip(b"(;)"), spaces].concat())).fails(1, "2 ok");
    assert!(ran.stdout.contains("expands past the limit"), "{ran:?}");
}

#[test]
fn many_unclosed_games_take_linear_time() {
    capped("(;GM[1];B[aa]\n".repeat(100_000)).fails(1, "100000 unreadable");
}

#[test]
fn memory_follows_the_game_and_not_the_file() {
    let line = "(yes \"(;C[$(printf %4000s)])\" || true) | head -n 50000 | (ulimit -d 32768; flipko check --jobs 2)";
    assert!(Scratch::new().sh(line).stderr.starts_with("50000 games: 50000 ok"));
}
