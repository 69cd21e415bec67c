//! Recorded games.

use std::ffi::c_char;

use flipko_formats::records::{Format, Info, Record, Written};

use crate::{
    game::flipko_game,
    pointers::{Buffer, array, create, free, get, get_mut, offer, optional_string, place, string},
    rules::{self, flipko_rules},
    sized::{report, sized},
    status::{FLIPKO_UNWRITABLE, Failure, Outcome, flipko_status, guard},
    values::{KIND, colored_moves},
    verdict::flipko_verdict,
};

/// A recorded game. It may hold an illegal move, which flipko_record_check finds.
#[derive(Clone)]
pub struct flipko_record(pub(crate) Record);

/// A text of a record: the player of Black.
pub const FLIPKO_TEXT_BLACK_NAME: i32 = 0;
/// A text of a record: the player of White.
pub const FLIPKO_TEXT_WHITE_NAME: i32 = 1;
/// A text of a record: the result.
pub const FLIPKO_TEXT_RESULT: i32 = 2;
/// A text of a record: the date.
pub const FLIPKO_TEXT_DATE: i32 = 3;
/// A text of a record: the tournament or match.
pub const FLIPKO_TEXT_EVENT: i32 = 4;
/// A text of a record: the place or server.
pub const FLIPKO_TEXT_PLACE: i32 = 5;
/// A text of a record: the name of the Go rules.
pub const FLIPKO_TEXT_RULES: i32 = 6;
/// A text of a record: the format that it was read from, such as "sgf".
pub const FLIPKO_TEXT_FORMAT: i32 = 7;
/// A text of a record: Black's rank or rating.
pub const FLIPKO_TEXT_BLACK_RANK: i32 = 8;
/// A text of a record: White's rank or rating.
pub const FLIPKO_TEXT_WHITE_RANK: i32 = 9;
/// A text of a record: what follows the main time.
pub const FLIPKO_TEXT_OVERTIME: i32 = 10;

fn text_of(info: &mut Info, which: i32) -> Outcome<&mut Option<String>> {
    Ok(match which {
        FLIPKO_TEXT_BLACK_NAME => &mut info.black_name,
        FLIPKO_TEXT_WHITE_NAME => &mut info.white_name,
        FLIPKO_TEXT_RESULT => &mut info.result,
        FLIPKO_TEXT_DATE => &mut info.date,
        FLIPKO_TEXT_EVENT => &mut info.event,
        FLIPKO_TEXT_PLACE => &mut info.place,
        FLIPKO_TEXT_RULES => &mut info.rules,
        FLIPKO_TEXT_BLACK_RANK => &mut info.black_rank,
        FLIPKO_TEXT_WHITE_RANK => &mut info.white_rank,
        FLIPKO_TEXT_OVERTIME => &mut info.overtime,
        FLIPKO_TEXT_FORMAT => return Err(Failure::invalid("the format of a record cannot be set")),
        _ => return Err(Failure::invalid(format_args!("{which} is not a text of a record"))),
    })
}

fn write(record: &Record, name: &str) -> Outcome<Written> {
    let unknown = || Failure::invalid(Format::unknown(name));
    let format = Format::named(name, record.kind()).ok_or_else(unknown)?;
    record.write(format).map_err(|error| Failure::new(FLIPKO_UNWRITABLE, error))
}

/// The numbers of a record.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_info {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// FLIPKO_GO or FLIPKO_REVERSI.
    pub kind: i32,
    /// The columns.
    pub width: i32,
    /// The rows.
    pub height: i32,
    /// 1 if the result says who won.
    pub has_outcome: i32,
    /// The winner, or FLIPKO_EMPTY for a draw.
    pub outcome: i32,
    /// 1 if the record gives a komi.
    pub has_komi: i32,
    /// 0.
    pub reserved: u32,
    /// The komi in points.
    pub komi: f64,
    /// The number of handicap stones, set up or played as Black's first moves.
    pub handicap: i32,
    /// One of the FLIPKO_ENDING_ values.
    pub ending: i32,
    /// 1 if the result gives a margin.
    pub has_margin: i32,
    /// 1 if the record gives a time limit.
    pub has_time: i32,
    /// Black's count minus White's, by the result.
    pub margin: f64,
    /// Each player's main time, in seconds.
    pub time: f64,
    /// The year of the first day of play; 0 if the record does not tell it.
    pub year: i32,
    /// Its month, from 1; likewise 0.
    pub month: i32,
    /// Its day of the month, from 1; likewise 0.
    pub day: i32,
    /// 1 if the record names rules of Go that flipko does not know, or cannot count by.
    pub has_unknown_rules: i32,
    /// 1 for a game of Reversi that fewer discs win.
    pub is_anti_othello: i32,
    /// 0.
    pub reserved_too: u32,
}

sized!(flipko_info: komi, reserved_too);

/// A record of `game`, with its marks, and its result unless one is given. `texts` has `len` strings or nulls, indexed by the FLIPKO_TEXT_ values up
/// to FLIPKO_TEXT_PLACE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_new(
    game: *const flipko_game,
    texts: *const *const c_char,
    len: usize,
    out: *mut *mut flipko_record,
) -> flipko_status {
    guard(|| {
        let mut info = Info::default();
        for (which, &text) in (0..).zip(array(texts, len, "texts")?) {
            *text_of(&mut info, which)? = optional_string(text);
        }
        create(out, || Ok(flipko_record(Record::from_game(get(game, "game")?.game(), info))))
    })
}

/// An independent copy of a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_clone(
    record: *const flipko_record,
    out: *mut *mut flipko_record,
) -> flipko_status {
    guard(|| create(out, || Ok(get(record, "record")?.clone())))
}

/// Frees a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_free(record: *mut flipko_record) {
    free(record)
}

/// The kind of game, the size, the result, the date and the other numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_info(
    record: *const flipko_record,
    out: *mut flipko_info,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let info = record.info();
        let outcome = record.outcome();
        let flipko_verdict { ending, has_margin, margin, .. } = info.verdict().into();
        let date = info.parsed_date();
        let facts = flipko_info {
            kind: KIND.code(record.kind()),
            width: record.size().width() as i32,
            height: record.size().height() as i32,
            has_outcome: outcome.is_some().into(),
            outcome: outcome.unwrap_or(0).into(),
            has_komi: info.komi.is_some().into(),
            komi: info.komi.unwrap_or(0.0),
            handicap: record.handicap() as i32,
            ending,
            has_margin,
            has_time: info.time.is_some().into(),
            margin,
            time: info.time.unwrap_or(0.0),
            year: date.map_or(0, |date| date.year.into()),
            month: date.and_then(|date| date.month).map_or(0, i32::from),
            day: date.and_then(|date| date.day).map_or(0, i32::from),
            has_unknown_rules: record.has_unknown_rules().into(),
            is_anti_othello: record.is_anti_othello().into(),
            ..Default::default()
        };
        report(out, facts)
    })
}

/// One of the FLIPKO_TEXT_ values; empty if the record has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_text(
    record: *const flipko_record,
    which: i32,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let out = Buffer::new(out, capacity, needed)?;
        if which == FLIPKO_TEXT_FORMAT {
            return out.text(record.format().map_or("", Format::name));
        }
        out.text(text_of(&mut record.info().clone(), which)?.take().unwrap_or_default())
    })
}

unsafe fn change_info(
    record: *mut flipko_record,
    change: impl FnOnce(&mut Info) -> Outcome,
) -> Outcome {
    // SAFETY: the caller's promise.
    let record = unsafe { &mut get_mut(record, "record")?.0 };
    let mut info = record.info().clone();
    change(&mut info)?;
    Ok(record.set_info(&info)?)
}

unsafe fn optional_number(number: *const f64, name: &str) -> Outcome<Option<f64>> {
    // SAFETY: the caller's promise.
    Ok(if number.is_null() { None } else { Some(*unsafe { get(number, name)? }) })
}

/// Sets one of the FLIPKO_TEXT_ values, but for the format. A null or empty `text` removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_set_text(
    record: *mut flipko_record,
    which: i32,
    text: *const c_char,
) -> flipko_status {
    guard(|| {
        change_info(record, |info| text_of(info, which).map(|field| *field = optional_string(text)))
    })
}

/// Sets the komi, which in Go is a multiple of 0.5. A null `points` removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_set_komi(
    record: *mut flipko_record,
    points: *const f64,
) -> flipko_status {
    guard(|| {
        change_info(record, |info| optional_number(points, "points").map(|komi| info.komi = komi))
    })
}

/// Sets each player's main time. A null `seconds` removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_set_time(
    record: *mut flipko_record,
    seconds: *const f64,
) -> flipko_status {
    guard(|| {
        change_info(record, |info| optional_number(seconds, "seconds").map(|time| info.time = time))
    })
}

/// The moves of the main line, as flipko_game_moves gives them, with the forced passes that a
/// Reversi record leaves out. A point off the board is the action -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_moves(
    record: *const flipko_record,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(colored_moves(record.size(), record.moves()))
    })
}

/// The game after the first `count` of those moves; SIZE_MAX means all. Go is played under
/// `rules`, or if that is null under the record's, or else with simple ko and suicide allowed.
/// The komi is that of `rules` too, unless it is NAN. At the end the game has the record's marks and
/// result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_game(
    record: *const flipko_record,
    rules: *const flipko_rules,
    count: usize,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| {
        let given = rules::read_for_record(rules)?;
        create(out, || {
            let game = get(record, "record")?.0.game_at(given.rules, count)?;
            Ok(flipko_game::new(given.with_komi(game)))
        })
    })
}

/// Replays the game as flipko_record_game does, and gives the status of its first illegal move.
/// Either way `moves`, which may be null, receives the number played: with passes in Go, and discs
/// placed in Reversi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_check(
    record: *const flipko_record,
    rules: *const flipko_rules,
    moves: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let rules = rules::read_for_record(rules)?.rules;
        let reached = record.reach(rules);
        offer(moves, reached.moves);
        Ok(reached.illegal.map_or(Ok(()), Err)?)
    })
}

/// The record as "sgf", "ggf", "pgn", "obf", "transcript" or "triples". "txt" is whichever of the
/// last two fits. Games are joined by putting their texts end to end, except for triples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_write(
    record: *const flipko_record,
    format: *const c_char,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let format = string(format, "format")?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(write(record, &format)?.text)
    })
}

/// What flipko_record_write cannot keep in that format, one item a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_lost(
    record: *const flipko_record,
    format: *const c_char,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let format = string(format, "format")?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(write(record, &format)?.lost.join("\n"))
    })
}

/// The whole record, as bytes that every later release loads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_save(
    record: *const flipko_record,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| Buffer::new(out, capacity, needed)?.fill(get(record, "record")?.0.save()))
}

/// The record that flipko_record_save wrote as these `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_load(
    bytes: *const u8,
    len: usize,
    out: *mut *mut flipko_record,
) -> flipko_status {
    guard(|| create(out, || Ok(flipko_record(Record::load(array(bytes, len, "bytes")?)?))))
}

/// A fingerprint of the board, the setup and the moves of the main line. It is the same for the
/// game's eight images, in any format, and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_id(
    record: *const flipko_record,
    out: *mut u64,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let out = place(out, "out")?;
        out.write(record.id());
        Ok(())
    })
}
