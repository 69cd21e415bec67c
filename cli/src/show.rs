//! `flipko show`.

use std::{borrow::Cow, slice};

use flipko_core::go::Rules;
use flipko_formats::{
    Picture,
    records::{Entry, Node, Record, Replay},
};

use crate::{args::ShowArgs, failure::Failure, input, output, page, pictures, report};

/// The main line up to move `number`, or to its end, or to an illegal move.
pub fn replay_to(
    entry: &Entry,
    record: &Record,
    rules: Option<Rules>,
    number: Option<usize>,
) -> Result<Replay, Failure> {
    let replay = record.replay_to(rules, number.unwrap_or(usize::MAX));
    if let Some(number) = number.filter(|&number| number > replay.moves && replay.illegal.is_none())
    {
        let why = format!("there is no move {number}: game {} has {}", entry.index(), replay.moves);
        return Err(Failure::in_file(entry.file(), why));
    }
    Ok(replay)
}

/// The last move to show; none for all.
fn last_move(args: &ShowArgs) -> Option<usize> {
    let end = args.moves.as_ref().map(|moves| *moves.end());
    args.number.or(end.filter(|&end| end != usize::MAX))
}

/// The node that the arguments name, or why there is none.
fn node<'a>(record: &'a Record, args: &ShowArgs) -> Result<Node<'a>, String> {
    if let Some(index) = args.node {
        let count = || record.nodes().count();
        let missing = || format!("there is no node {index}: it has {}, numbered from 0", count());
        return record.nodes().nth(index).ok_or_else(missing);
    }
    let variation = args.variation;
    let Some(last) = record.variation(variation).and_then(|mut nodes| nodes.pop()) else {
        return Err(format!(
            "there is no variation {variation}: it has {}",
            record.variation_count()
        ));
    };
    let Some(number) = last_move(args) else { return Ok(last) };
    let missing = || format!("variation {variation} has no move {number}");
    record.node_after(variation, number).ok_or_else(missing)
}

pub fn run(args: &ShowArgs) -> Result<(), Failure> {
    if let Some(path) = args.output.as_deref().filter(|path| page::is_page(path)) {
        return page::run(args, path);
    }
    args.output.as_deref().map(pictures::is_png).transpose()?;
    let entry = input::nth_game(&args.file, &args.read, args.game.unwrap_or(0))?;
    let record = input::parse(&entry)?;
    let fault =
        |why: String| Failure::in_file(entry.file(), format!("game {}: {why}", entry.index()));

    let node = node(&record, args);
    let is_main_line = args.node.is_none() && args.variation == 0;
    let mut illegal = None;
    let game = if is_main_line {
        let replay = replay_to(&entry, &record, args.rules, last_move(args))?;
        illegal = replay.illegal;
        replay.game
    } else {
        node.clone().map_err(fault)?.game(args.rules).map_err(|error| fault(error.to_string()))?
    };

    let info = node.as_ref().map_or(Cow::Borrowed(record.info()), |node| node.info());
    let mut picture = Picture::new(&game);
    picture.numbers = args.numbers;
    picture.describe(&info);
    if illegal.is_some() {
        picture.result = None;
    } else if let Ok(node) = node {
        picture.annotate(node);
    }
    if let Some(area) = &args.crop {
        picture.crop(area).map_err(Failure::usage)?;
    }
    if let Some(moves) = &args.moves {
        let last = last_move(args).filter(|_| illegal.is_none());
        let numbered = picture.number_moves(*moves.start(), last);
        // An illegal move before them is the better explanation, and is told below.
        if illegal.is_none() {
            numbered.map_err(|error| fault(error.to_string()))?;
        }
    }
    pictures::present(
        || picture.svg(),
        |ansi| picture.text(ansi),
        args.output.as_deref(),
        slice::from_ref(&args.file),
    )?;
    let Some(illegal) = illegal else { return Ok(()) };
    output::tell(report::illegal(&entry, &illegal));
    Err(Failure::Reported)
}
