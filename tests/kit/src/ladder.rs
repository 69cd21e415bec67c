//! Ladders by trying every atari and every answer, with no shortcut.

use crate::go::{Go, Repetition};

fn liberties(go: &Go, stone: usize) -> Vec<usize> {
    let border = go.region(&go.cells, stone).1;
    border.into_iter().filter(|&point| go.cells[point] == 0).collect()
}

fn after(go: &Go, color: i8, point: usize) -> Option<Go> {
    let mut next = go.clone();
    next.play(color, point).ok()?;
    Some(next)
}

/// The attacker is to move. `is_first` if nobody has moved yet.
fn can_catch(go: &Go, prey: usize, is_first: bool) -> bool {
    let liberties = liberties(go, prey);
    if liberties.len() != 2 {
        return liberties.len() < 2;
    }
    let mut ataris = liberties.into_iter().filter_map(|point| after(go, -go.cells[prey], point));
    ataris.any(|next| (is_first || next.ko.is_none()) && !can_escape(&next, prey))
}

/// The defender is to move, in atari, and may retake a ko.
fn can_escape(go: &Go, prey: usize) -> bool {
    let go = &Go { ko: None, ..go.clone() };
    let mut moves = liberties(go, prey);
    for point in go.region(&go.cells, prey).1 {
        if go.cells[point] != 0 && liberties(go, point).len() == 1 {
            moves.extend(liberties(go, point));
        }
    }
    moves.sort_unstable();
    moves.dedup();
    let mut answers = moves.into_iter().filter_map(|point| after(go, go.cells[prey], point));
    answers.any(|next| !can_catch(&next, prey, false))
}

/// The stones that a ladder captures, sorted.
pub fn ladders(go: &Go) -> Vec<usize> {
    let repetition = Repetition::Allowed;
    let go = &Go { suicide: false, repetition, passes: 0, seen: Vec::new(), ..go.clone() };
    let mut caught = Vec::new();
    for stone in (0..go.cells.len()).filter(|&point| go.cells[point] != 0) {
        let chain = go.region(&go.cells, stone).0;
        let is_caught = || match liberties(go, stone).len() {
            1 => !can_escape(go, stone),
            _ => can_catch(go, stone, true),
        };
        if chain[0] == stone && is_caught() {
            caught.extend(chain);
        }
    }
    caught.sort_unstable();
    caught
}
