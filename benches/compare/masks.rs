//! Replay that writes each mask as bytes, which is what the C call does.

use flipko_core::{Out, Size, go};

use crate::workload::{Report, Workload};

/// The checksum adds the legal actions before each game's last move.
pub fn run(load: &Workload) -> Report {
    let size = Size::square(load.side).unwrap();
    let empty = go::Position::new(size);
    let width = size.area() + 1;
    let longest = load.games.iter().map(Vec::len).max().unwrap_or(0);
    let mut masks = vec![0; longest * width];
    crate::flipko::replay(load, |moves| {
        let mut position = empty;
        let mut rest = Out::Values(&mut masks);
        let write = |legal: &go::PointSet| legal.write_actions(true, rest.split_off(width));
        position.replay_with_masks(moves.iter().copied(), write).expect("the workload is legal");
        let last = &masks[(moves.len() - 1) * width..][..width];
        (position, last.iter().map(|&legal| u64::from(legal)).sum())
    })
}
