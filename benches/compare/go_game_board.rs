//! The crate `go_game_board`, a port of libego, as a peer.

use std::cell::RefCell;

use go_game_board::{Board, Color, Player, Vertex};

use crate::workload::{Report, Workload};

pub fn run(work: &str, load: &Workload) -> Option<Report> {
    let with_masks = work.starts_with("go-masks");
    if !with_masks && work != "go-replay" {
        return None;
    }
    let side = load.side;
    let vertex = |at| {
        if at == side * side {
            Vertex::pass()
        } else {
            Vertex::from_coords((at / side) as isize, (at % side) as isize)
        }
    };
    let (empty, board) = (Board::with_size(side, side), RefCell::new(Board::with_size(side, side)));
    let replay = |moves: &[Vertex]| {
        let (mut board, mut legal) = (board.borrow_mut(), 0);
        board.load(&empty);
        for (&vertex, player) in
            moves.iter().zip([Player::Black, Player::White].into_iter().cycle())
        {
            if with_masks {
                legal += (0..board.empty_vertex_count())
                    .filter(|&i| board.is_legal(player, board.empty_vertex(i)))
                    .count();
            }
            assert!(board.is_legal(player, vertex));
            board.play_legal(player, vertex);
        }
        ((), legal as u64)
    };
    Some(load.replay(vertex, replay, |(), at| match board.borrow().color_at(vertex(at)) {
        Color::Black => 1,
        Color::White => 2,
        _ => 0,
    }))
}
