//! Finding games, and what was played next in them.

use std::ffi::c_char;

use flipko_corpus::find::{Explorer, Finder, Next};

use crate::{
    interrupt::guard_long,
    pointers::{Buffer, create, free, get, get_mut, offer},
    query::flipko_query,
    reader::flipko_reader,
    record::flipko_record,
    sized::{report, sized},
    status::{FLIPKO_END, Failure, Outcome, flipko_status, guard},
    values::{CONTENT, FLAG, threads},
};

/// A query at work on the games of a reader.
pub struct flipko_finder(Finder);

/// What came next: a move on one of the pattern's points.
pub const FLIPKO_NEXT_INSIDE: i32 = 0;
/// What came next: a move on another point.
pub const FLIPKO_NEXT_ELSEWHERE: i32 = 1;
/// What came next: a pass.
pub const FLIPKO_NEXT_PASS: i32 = 2;
/// What came next: the end of the record.
pub const FLIPKO_NEXT_END: i32 = 3;

/// One way in which games went on, as the pattern sees it: X is Black, whichever it was in the game.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_continuation {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// A FLIPKO_NEXT_ value.
    pub next: i32,
    /// Whose move it is; FLIPKO_EMPTY at the end.
    pub color: i32,
    /// The row in the pattern, from 0 at the top; -1 unless the move is inside.
    pub row: i32,
    /// The column, likewise.
    pub col: i32,
    /// The letter of that point on the diagram, or 0.
    pub label: i32,
    /// The games that went on so.
    pub games: u64,
    /// Those that the mover won; at the end, that X won.
    pub wins: u64,
    /// Those that the other won.
    pub losses: u64,
}

sized!(flipko_continuation: losses);

/// A finder with a copy of `query`. If `unique` is 1 it keeps only the fullest of the games that have
/// one flipko_record_id and no known player in which they differ, and so gives none before it has read
/// all of a reader. `threads` search ahead, and may be FLIPKO_ALL_CORES; the order stays the input's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_new(
    query: *const flipko_query,
    unique: i32,
    threads: i32,
    out: *mut *mut flipko_finder,
) -> flipko_status {
    guard(|| {
        let mut query = get(query, "query")?.0.clone();
        query.unique = FLAG.value(unique)?;
        create(out, || Ok(flipko_finder(Finder::new(query, self::threads(threads)?))))
    })
}

/// Frees a finder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_free(finder: *mut flipko_finder) {
    free(finder)
}

/// The next game of `reader` that is wanted, or FLIPKO_END; keep to one reader until then. `moves`,
/// which may be null, receives the moves played when the pattern first stood, or -1 with no pattern.
/// Any other status is about a game that is unreadable, or whose search met an illegal move: call again
/// to go on. The reader tells the place of either.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_next(
    finder: *mut flipko_finder,
    reader: *mut flipko_reader,
    moves: *mut i32,
    out: *mut *mut flipko_record,
) -> flipko_status {
    guard_long(|| {
        let finder = &mut get_mut(finder, "finder")?.0;
        let reader = get_mut(reader, "reader")?;
        create(out, || {
            let found = reader.feed(|reader| finder.next(reader))?;
            let found =
                found.ok_or_else(|| Failure::new(FLIPKO_END, "no more games are wanted"))?;
            reader.set_place(found.file.as_bytes(), found.index);
            offer(moves, found.sighting.moves.map_or(-1, |moves| moves as i32));
            Ok(flipko_record(found.record))
        })
    })
}

/// For a finder of unique games that has further readers to come: searches all of `reader`, and
/// holds its games and its faults back for flipko_finder_next with the last reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_gather(
    finder: *mut flipko_finder,
    reader: *mut flipko_reader,
) -> flipko_status {
    guard_long(|| {
        let finder = &mut get_mut(finder, "finder")?.0;
        get_mut(reader, "reader")?.feed(|reader| finder.gather(reader))
    })
}

/// The file of dropped copy `index`, from 0, or FLIPKO_END past the last; with `of_kept` 1, that of
/// the copy which was kept in its stead. `game`, which may be null, receives its place in the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_dropped(
    finder: *const flipko_finder,
    index: usize,
    of_kept: i32,
    game: *mut usize,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let dropped = get(finder, "finder")?.0.selection().dropped(index);
        let (copy, kept) = dropped.ok_or_else(|| Failure::new(FLIPKO_END, "there are no more"))?;
        let location = if FLAG.value(of_kept)? { kept } else { copy };
        Buffer::new(out, capacity, needed)?.text(&location.file)?;
        offer(game, location.index);
        Ok(())
    })
}

unsafe fn explorer<'a>(finder: *const flipko_finder) -> Outcome<&'a Explorer> {
    // SAFETY: the caller's promise.
    let explorer = unsafe { get(finder, "finder")? }.0.selection().explorer();
    explorer.ok_or_else(|| Failure::invalid("next moves need a pattern or a position"))
}

/// Of the ways in which the games found so far went on, that of rank `index`, from 0 for the most
/// often played; FLIPKO_END past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_continuation(
    finder: *const flipko_finder,
    index: usize,
    out: *mut flipko_continuation,
) -> flipko_status {
    guard(|| {
        let rows = explorer(finder)?.continuations();
        let row = rows.get(index).ok_or_else(|| Failure::new(FLIPKO_END, "there are no more"))?;
        let point = if let Next::Inside(_, point) = row.next { Some(point) } else { None };
        let continuation = flipko_continuation {
            struct_size: 0,
            next: match row.next {
                Next::Inside(..) => FLIPKO_NEXT_INSIDE,
                Next::Elsewhere(_) => FLIPKO_NEXT_ELSEWHERE,
                Next::Pass(_) => FLIPKO_NEXT_PASS,
                _ => FLIPKO_NEXT_END,
            },
            color: CONTENT.code(row.next.color()),
            row: point.map_or(-1, |point| point.row() as i32),
            col: point.map_or(-1, |point| point.col() as i32),
            label: row.label.map_or(0, |letter| letter as i32),
            games: row.games,
            wins: row.wins,
            losses: row.losses,
        };
        report(out, continuation)
    })
}

/// The pattern with a letter on each of those moves, and their table, as lines of plain text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_text(
    finder: *const flipko_finder,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| Buffer::new(out, capacity, needed)?.text(explorer(finder)?.text(false)))
}

/// The same as an SVG document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_finder_svg(
    finder: *const flipko_finder,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| Buffer::new(out, capacity, needed)?.text(explorer(finder)?.svg()))
}
