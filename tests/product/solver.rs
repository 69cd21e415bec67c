//! `examples/solver.c`, and the benchmark's two builds of it.

use flipko_core::simd::Simd;
use flipko_testkit::{Dice, reversi::Reversi};

use crate::support::*;

fn solver() -> Scratch {
    let scratch = Scratch::new();
    let build = format!(r#"{} -O2 -I"$ROOT/include" "$ROOT/examples/solver.c" {SHARED}"#, cc());
    scratch.sh(&build).success();
    scratch
}

/// The move and the margin of each line that the solver prints, as `G8:+18`.
fn answers(ran: Ran) -> Vec<String> {
    ran.success().lines().map(|line| line.split_once(' ').unwrap().0.to_owned()).collect()
}

#[test]
fn ffo_1_to_19_get_their_published_scores() {
    let Some(path) = shared("data/reversi/records/obf/fforum-1-19.obf") else { return };
    let text = std::fs::read_to_string(path).unwrap();
    let answers = answers(solver().shell("./a.out", &text));
    assert_eq!(answers.len(), 19);
    for (line, answer) in text.lines().zip(answers) {
        // A line lists its moves with their margins, the best first.
        let listed: Vec<_> = line.split(';').skip(1).map(str::trim).collect();
        assert!(listed.contains(&&*answer) && answer[2..] == listed[0][2..], "{answer} {line}");
    }
}

fn minimax(board: &Reversi) -> i32 {
    let after = |action| {
        let mut next = board.clone();
        next.play(action).unwrap();
        -minimax(&next)
    };
    board.legal().into_iter().map(after).max().unwrap_or_else(|| {
        let margin: i32 = board.cells.iter().map(|&cell| i32::from(cell * board.turn)).sum();
        margin + margin.signum() * board.cells.iter().filter(|&&cell| cell == 0).count() as i32
    })
}

/// Random games up to seven moves before their end, and the same as OBF.
fn endings() -> (Vec<Reversi>, String) {
    let (mut boards, mut text) = (Vec::new(), "% Random games\n\n".to_owned());
    for seed in 0..40 {
        let (mut dice, mut game) = (Dice::new(seed), vec![Reversi::new(8)]);
        let mut board = game[0].clone();
        while !board.legal().is_empty() {
            board.play(dice.pick(&board.legal())).unwrap();
            game.push(board.clone());
        }
        let board = game.swap_remove(game.len() - 1 - seed as usize % 8);
        let letter = |cell: i8| ['O', '-', 'X'][(cell + 1) as usize];
        text.extend(board.cells.iter().map(|&cell| letter(cell)));
        text += &format!(" {};\n", letter(board.turn));
        boards.push(board);
    }
    (boards, text)
}

#[test]
fn random_endings_get_the_margins_of_minimax_on_every_path() {
    let (scratch, (boards, text)) = (solver(), endings());
    let expected: Vec<_> = boards.iter().map(minimax).collect();
    for path in Simd::available() {
        let answers = answers(scratch.shell(&format!("FLIPKO_SIMD={path:?} ./a.out"), &text));
        let margin = |answer: &String| answer.split_once(':').unwrap().1.parse::<i32>().unwrap();
        assert_eq!(answers.iter().map(margin).collect::<Vec<_>>(), expected, "{path:?}");
    }
    scratch.shell("./a.out", "XO- X;\n").fails(1, "not a position");
}

#[test]
fn the_benchmark_searches_one_tree_on_both_kinds_of_bitboard() {
    let scratch = Scratch::new();
    scratch.write("endings.obf", endings().1);
    let [ours, plain] = [SHARED, "-DPLAIN"].map(|flags| {
        let build = format!(r#"{} -I"$ROOT/include" "$ROOT/benches/solver/timed.c" {flags}"#, cc());
        scratch.sh(&format!("{build} && ./a.out endings.obf | cut -d' ' -f1,2")).success()
    });
    assert!(ours == plain && ours != "0 0\n", "{ours} {plain}");
}
