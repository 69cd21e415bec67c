//! Every ladder of every position of some games.

use flipko_core::{Size, go};

use crate::workload::{Report, Workload};

/// The checksum is the number of stones that ladders capture, over the positions after each move.
pub fn run(load: &Workload) -> Report {
    let size = Size::square(load.side).unwrap();
    Report::timed(|| {
        let mut caught = 0;
        let mut positions = 0;
        for game in (0..load.amount).flat_map(|_| &load.games) {
            let mut position = go::Position::new(size);
            for &action in game {
                position.play(size.move_of(action)).expect("the workload is legal");
                caught += position.ladders().len() as u64;
                positions += 1;
            }
        }
        (caught, positions)
    })
}
