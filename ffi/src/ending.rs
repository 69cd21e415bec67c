//! The end of a game: its dead stones, and its result in a record.

use crate::{
    game::flipko_game,
    go::as_go,
    pointers::{Buffer, array, get_mut, offer},
    record::{ENDING, flipko_record},
    rules::{self, flipko_rules},
    status::{Failure, flipko_status, guard},
    values::{COLOR, points},
};

/// A bit of flipko_game_estimate's marks: the stone is dead.
pub const FLIPKO_STONE_DEAD: u8 = 1;
/// A bit of flipko_game_estimate's marks: the stone lives in seki.
pub const FLIPKO_STONE_SEKI: u8 = 2;
/// A bit of flipko_game_estimate's marks: the stone may have been judged wrongly.
pub const FLIPKO_STONE_DOUBTFUL: u8 = 4;

/// Go: finds the dead stones. `marks` gets a board of FLIPKO_STONE_ bits. `owners`, unless it is null,
/// gets a board from 1 for Black to -1 for White; `capacity` is that of each. `is_finished`, which
/// may be null, gets 0 if a large part of the board is still to be played out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_estimate(
    game: *const flipko_game,
    marks: *mut u8,
    owners: *mut f32,
    capacity: usize,
    needed: *mut usize,
    is_finished: *mut i32,
) -> flipko_status {
    guard(|| {
        let position = as_go(game)?.position();
        let marks = Buffer::new(marks, capacity, needed)?;
        let owners = (!owners.is_null()).then(|| Buffer::new(owners, capacity, needed));
        let owners = owners.transpose()?;
        let size = position.size();
        let marks = marks.take(size.area())?;

        let estimate = position.estimate();
        let sets = [
            (FLIPKO_STONE_DEAD, estimate.dead),
            (FLIPKO_STONE_SEKI, estimate.seki),
            (FLIPKO_STONE_DOUBTFUL, estimate.doubtful),
        ];
        for (mark, point) in marks.iter_mut().zip(size.points()) {
            *mark = sets.iter().filter(|(_, set)| set.contains(point)).map(|(bit, _)| bit).sum();
        }
        if let Some(owners) = owners {
            owners.fill(size.points().map(|point| estimate.owner(point)))?;
        }
        offer(is_finished, estimate.is_finished.into());
        Ok(())
    })
}

/// Ends a recorded game by counting its last board, in Go without the `len` stones in `dead`. That
/// sets its result, and in Go the territory marks of its last node. Null `rules` mean the record's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_end_by_count(
    record: *mut flipko_record,
    rules: *const flipko_rules,
    dead: *const i32,
    len: usize,
) -> flipko_status {
    guard(|| {
        let record = &mut get_mut(record, "record")?.0;
        let rules = rules::read(rules)?;
        let dead = array(dead, len, "dead")?;
        record.end_by_count(rules, &points(record.size(), dead)?)?;
        Ok(())
    })
}

/// Ends a recorded game with a loss for the colour `loser`. `ending` is FLIPKO_ENDING_RESIGNATION,
/// FLIPKO_ENDING_TIME or FLIPKO_ENDING_FORFEIT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_end_by_loss(
    record: *mut flipko_record,
    loser: i32,
    ending: i32,
) -> flipko_status {
    guard(|| {
        let record = &mut get_mut(record, "record")?.0;
        let ending =
            ENDING.value(ending)?.ok_or_else(|| Failure::invalid("a loss needs an ending"))?;
        record.end_by_loss(COLOR.value(loser)?, ending)?;
        Ok(())
    })
}
