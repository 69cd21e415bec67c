//! Random games through `Position::rollouts`.

use flipko_core::{
    Position, Size, go, reversi,
    rollouts::{Options, Outputs},
};

use crate::workload::{Report, Workload};

/// The checksum is the number of games, since no two programs play the same ones.
pub fn run(work: &str, load: &Workload) -> Report {
    let size = Size::square(load.side).unwrap();
    let start: Position = match work {
        "reversi-rollouts" => reversi::Position::default().into(),
        _ => go::Position::new(size).into(),
    };
    let games = load.amount;
    let mut moves = vec![0; games];
    let mut margins = vec![0; games];
    let mut owners = vec![0.0; size.area()];
    Report::timed(|| {
        let mut outputs = Outputs::default();
        outputs.moves = (&mut moves).into();
        outputs.margins = (&mut margins).into();
        outputs.owners = (&mut owners).into();
        start.rollouts(games, Options::default(), outputs).unwrap();
        (games as u64, moves.iter().copied().map(u64::from).sum())
    })
}
