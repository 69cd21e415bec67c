//! Changing the facts of a record, its end among them.

use flipko_core::{Color, Ending, Game, Point, Settlement, Verdict, go};

use super::{
    follow::{follow_facts, tree_mut},
    forms::values_of_texts,
};
use crate::records::model::{
    Info, NodeError, Record,
    facts::rules,
    properties::{self, TERRITORY},
    record::ending::{Territory, last_game},
    values,
};

pub(super) fn set_info(record: &mut Record, info: &Info) -> Result<(), NodeError> {
    let mut changes = Vec::new();
    for &(text, name) in properties::TEXTS {
        if info.text(text) != record.info.text(text) {
            let text = info.text(text).filter(|text| !text.trim().is_empty());
            changes.push((name, text.map(str::to_owned)));
        }
    }
    // What a written komi means can depend on the rules.
    let komi = record.main_line().find_map(|node| node.text("KM"));
    let is_as_written = komi.and_then(|raw| values::real(&raw)) == record.info.komi;
    let is_result_new = info.result != record.info.result;
    let is_komi_new = info.komi != record.info.komi
        || (info.rules != record.info.rules || is_result_new) && !is_as_written;
    if is_komi_new {
        changes.push(("KM", info.komi.map(values::write_komi)));
    }
    // The komi is then in points, and so the margin has to be.
    if is_komi_new && !is_result_new && record.info.is_result_in_stones {
        changes.push(("RE", record.info.verdict().map(|verdict| verdict.to_string())));
    }
    if info.time != record.info.time {
        changes.push(("TM", info.time.map(|seconds| seconds.to_string())));
    }

    let mut checked = Vec::new();
    for (name, text) in changes {
        checked.push((name, values_of_texts(record, name, text.as_slice())?));
    }
    let tree = tree_mut(record);
    let info_node = tree.info_node();
    for (name, values) in checked {
        // A fact counts where it first stands on the main line.
        let holders: Vec<_> = tree.holders(name).collect();
        if values.is_empty() {
            holders.iter().for_each(|&id| tree.set(id, name, Vec::new()));
        } else {
            tree.set(holders.first().copied().unwrap_or(info_node), name, values);
        }
    }
    follow_facts(record)
}

pub(super) fn end_by_count(
    record: &mut Record,
    rules: Option<go::Rules>,
    dead: Option<&[Point]>,
) -> Result<Verdict, NodeError> {
    let last = last_game(record, rules, dead)?;
    let count = last.settle();
    let mut info = record.info.clone();
    info.result = Some(count.verdict().to_string());
    if let Game::Go(game) = &last
        && game.rules() != record.go_rules(None)
    {
        set_rules(record, &mut info, game.rules())?;
    }
    record.set_info(&info)?;
    set_marks(record, &last, &count)?;
    Ok(count.verdict())
}

pub(super) fn end_by_loss(
    record: &mut Record,
    loser: Color,
    ending: Ending,
) -> Result<Verdict, NodeError> {
    let verdict = Verdict::loss(loser, ending)?;
    let mut info = record.info.clone();
    info.result = Some(verdict.to_string());
    record.set_info(&info)?;
    unset_marks(record)?;
    Ok(verdict)
}

/// Names `rules` in `info`, and in the tree what that name cannot say.
pub(super) fn set_rules(
    record: &mut Record,
    info: &mut Info,
    rules: go::Rules,
) -> Result<(), NodeError> {
    let (name, superko) = rules::write(rules);
    info.rules = Some(name);
    match superko {
        Some(value) => record.node_mut(record.tree().info_node())?.set_text(rules::SUPERKO, value),
        None if record.customs.has_superko => {
            let holders: Vec<_> = record.tree().holders(rules::SUPERKO).collect();
            holders.into_iter().try_for_each(|id| record.node_mut(id)?.unset(rules::SUPERKO))
        }
        None => Ok(()),
    }
}

fn unset_marks(record: &mut Record) -> Result<(), NodeError> {
    let mut last = record.node_mut(record.tree().last_node())?;
    TERRITORY.into_iter().try_for_each(|name| last.unset(name))
}

/// Puts the territory marks of `count` on the last node.
pub(super) fn set_marks(
    record: &mut Record,
    last: &Game,
    count: &Settlement,
) -> Result<(), NodeError> {
    let (Game::Go(game), Settlement::Go(score)) = (last, count) else { return Ok(()) };
    // Marks would have the board counted as it stands, and so contradict the result.
    if !score.added.is_empty() {
        return unset_marks(record);
    }
    let marks = Territory::counted(game.position(), score);
    let is_blank = marks.is_blank();
    let mut node = record.node_mut(record.tree().last_node())?;
    for (name, points) in TERRITORY.into_iter().zip(marks.0) {
        if points.is_empty() && !is_blank {
            node.unset(name)?
        } else {
            node.set_points(name, &points)?
        }
    }
    Ok(())
}
