//! The estimate of the dead stones, and the end of a recorded game.

use flipko_core::Kind;

use crate::{
    game::flipko_game,
    go::as_go,
    pointers::{Buffer, get, get_mut, offer},
    record::flipko_record,
    rules::{self, flipko_rules},
    score::named_dead,
    status::{flipko_status, guard},
    values::COLOR,
    verdict::way_to_lose,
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
        let game = as_go(game)?;
        let marks = Buffer::new(marks, capacity, needed)?;
        let owners = (!owners.is_null()).then(|| Buffer::new(owners, capacity, needed));
        let owners = owners.transpose()?;
        let size = game.position().size();
        let marks = marks.take(size.area())?;

        let estimate = game.estimate();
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

/// Fails if a record of Go has territory marks that cannot be read. flipko_record_game passes over
/// those, so call this before you trust the count of that game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_check_marks(record: *const flipko_record) -> flipko_status {
    guard(|| Ok(get(record, "record")?.0.check_marks()?))
}

/// Ends a recorded game by counting its last board, with `dead` as flipko_game_score_go takes it.
/// That sets its result, and in Go the territory marks of its last node. `rules` are as in
/// flipko_record_game, and become the record's, with their komi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_end_by_count(
    record: *mut flipko_record,
    rules: *const flipko_rules,
    dead: *const i32,
    len: usize,
) -> flipko_status {
    guard(|| {
        let record = &mut get_mut(record, "record")?.0;
        let given = rules::read_for_record(rules)?;
        let dead = named_dead(record.size(), dead, len)?;
        // A copy is changed, so that a refusal changes nothing.
        let mut ended = record.clone();
        if let (Kind::Go, Some(komi)) = (record.kind(), given.komi) {
            let mut info = record.info().clone();
            info.komi = Some(komi.points());
            ended.set_info(&info)?;
        }
        ended.end_by_count(given.rules, dead.as_deref())?;
        *record = ended;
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
        record.end_by_loss(COLOR.value(loser)?, way_to_lose(ending)?)?;
        Ok(())
    })
}
