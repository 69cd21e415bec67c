//! The tree of a record: reading its nodes, and changing them.

use std::ffi::c_char;

use flipko_core::{Color, Move};
use flipko_formats::records::{Node, NodeError, NodeId, NodeMut};

use crate::{
    game::flipko_game,
    pointers::{Buffer, array, create, get, get_mut, offer, place, string},
    record::flipko_record,
    rules::{self, flipko_rules},
    status::{Failure, Outcome, flipko_status, guard},
    values::{CONTENT, action, count, move_of, points},
};

/// The first node of every record. A node keeps its number until it is removed, and no other gets it.
#[allow(dead_code, reason = "it is for the header")]
pub const FLIPKO_ROOT: i32 = 0;

impl From<NodeError> for Failure {
    fn from(error: NodeError) -> Failure {
        match error {
            NodeError::Illegal(illegal) => illegal.into(),
            _ => Failure::invalid(error),
        }
    }
}

pub(crate) fn id_of(node: i32) -> Outcome<NodeId> {
    Ok(NodeId::new(count(node, "the node")? as u32))
}

fn number_of(id: NodeId) -> i32 {
    id.number() as i32
}

unsafe fn node_of<'a>(record: *const flipko_record, node: i32) -> Outcome<Node<'a>> {
    // SAFETY: the caller's promise.
    Ok(unsafe { get(record, "record")? }.0.node(id_of(node)?)?)
}

unsafe fn node_to_change<'a>(
    record: *mut flipko_record,
    node: i32,
    rules: *const flipko_rules,
) -> Outcome<NodeMut<'a>> {
    // SAFETY: the caller's promise.
    let (record, rules) =
        unsafe { (get_mut(record, "record")?, rules::read_for_record(rules)?.rules) };
    Ok(record.0.node_mut(id_of(node)?)?.with_rules(rules))
}

unsafe fn strings(texts: *const *const c_char, len: usize) -> Outcome<Vec<String>> {
    // SAFETY: the caller's promise.
    unsafe { array(texts, len, "texts")?.iter().map(|&text| string(text, "a text")).collect() }
}

/// The node before `node`; -1 for the root.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_parent(
    record: *const flipko_record,
    node: i32,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let node = node_of(record, node)?;
        let out = place(out, "out")?;
        out.write(node.parent().map_or(-1, |parent| number_of(parent.id())));
        Ok(())
    })
}

/// The nodes after `node`. The first goes on with its line, and the others start variations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_children(
    record: *const flipko_record,
    node: i32,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let node = node_of(record, node)?;
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(node.children().map(|child| number_of(child.id())))
    })
}

/// The move that a node holds. With none, the colour is FLIPKO_EMPTY. The action is -1 then, and for
/// a point off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_move(
    record: *const flipko_record,
    node: i32,
    color: *mut i32,
    action: *mut i32,
) -> flipko_status {
    guard(|| {
        let size = get(record, "record")?.0.size();
        let node = node_of(record, node)?;
        let (color, out) = (place(color, "color")?, place(action, "action")?);
        let (mover, mv): (Option<Color>, Option<Move>) = node.played()?.unzip();
        color.write(CONTENT.code(mover));
        out.write(mv.map_or(-1, |mv| self::action(size, mv)));
        Ok(())
    })
}

/// The game after a node, under the rules that flipko_record_game takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_game(
    record: *const flipko_record,
    node: i32,
    rules: *const flipko_rules,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| {
        let given = rules::read_for_record(rules)?;
        create(out, || {
            Ok(flipko_game::new(given.with_komi(node_of(record, node)?.game(given.rules)?)))
        })
    })
}

/// The names of a node's properties, one a line. They are those of SGF, such as "C" for the comment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_names(
    record: *const flipko_record,
    node: i32,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let node = node_of(record, node)?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(node.names().collect::<Vec<_>>().join("\n"))
    })
}

/// A property's values as texts, end to end, each closed by a NUL. If the node lacks the property,
/// nothing is written and `needed` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_texts(
    record: *const flipko_record,
    node: i32,
    name: *const c_char,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let node = node_of(record, node)?;
        let name = string(name, "name")?;
        let out = Buffer::new(out, capacity, needed)?;
        let closed = |text: String| text.replace('\0', "\u{FFFD}") + "\0";
        let texts: String = node.texts(&name).into_iter().map(closed).collect();
        out.fill(texts.bytes().map(|byte| byte as c_char))
    })
}

/// The points that a property names, as actions. Those of "LB" are one for each of its texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_points(
    record: *const flipko_record,
    node: i32,
    name: *const c_char,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let size = get(record, "record")?.0.size();
        let out = Buffer::new(out, capacity, needed)?;
        let (node, name) = (node_of(record, node)?, string(name, "name")?);
        if name == "LB" {
            return out.fill(node.labels()?.into_iter().map(|(point, _)| action(size, point)));
        }
        out.fill(node.points(&name)?.into_iter().map(|point| action(size, point)))
    })
}

/// Gives a property `len` values; with none, it is removed. A known property takes only values of
/// its form. A move, a setup or a size is refused if it is illegal, or makes a later move so, under
/// the rules that flipko_record_game takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_set_texts(
    record: *mut flipko_record,
    node: i32,
    rules: *const flipko_rules,
    name: *const c_char,
    texts: *const *const c_char,
    len: usize,
) -> flipko_status {
    guard(|| {
        let mut node = node_to_change(record, node, rules)?;
        Ok(node.set_texts(&string(name, "name")?, &strings(texts, len)?)?)
    })
}

/// The same for `len` points. With none, "DD", "VW", "TB" and "TW" stay, and are empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_set_points(
    record: *mut flipko_record,
    node: i32,
    rules: *const flipko_rules,
    name: *const c_char,
    actions: *const i32,
    len: usize,
) -> flipko_status {
    guard(|| {
        let points = points(get(record, "record")?.0.size(), array(actions, len, "actions")?)?;
        Ok(node_to_change(record, node, rules)?.set_points(&string(name, "name")?, &points)?)
    })
}

/// Puts `len` texts on as many points, in place of any other labels of the node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_set_labels(
    record: *mut flipko_record,
    node: i32,
    actions: *const i32,
    texts: *const *const c_char,
    len: usize,
) -> flipko_status {
    guard(|| {
        let points = points(get(record, "record")?.0.size(), array(actions, len, "actions")?)?;
        let labels: Vec<_> = points.into_iter().zip(strings(texts, len)?).collect();
        Ok(node_to_change(record, node, std::ptr::null())?.set_labels(&labels)?)
    })
}

/// Adds a last child that holds a move, unless that is illegal. The colour FLIPKO_EMPTY is that of
/// the player whose turn it is. `child` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_add_move(
    record: *mut flipko_record,
    node: i32,
    rules: *const flipko_rules,
    color: i32,
    action: i32,
    child: *mut i32,
) -> flipko_status {
    guard(|| {
        let mv = move_of(get(record, "record")?.0.size(), action);
        let mut node = node_to_change(record, node, rules)?;
        let added = match CONTENT.value(color)? {
            Some(color) => node.add_as(color, mv)?,
            None => node.add(mv)?,
        };
        offer(child, number_of(added));
        Ok(())
    })
}

/// Adds a last child with no property, as for a setup or a comment. `child` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_add_empty(
    record: *mut flipko_record,
    node: i32,
    child: *mut i32,
) -> flipko_status {
    guard(|| {
        offer(child, number_of(node_to_change(record, node, std::ptr::null())?.add_empty()?));
        Ok(())
    })
}

/// Removes a node and all below it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_remove(
    record: *mut flipko_record,
    node: i32,
) -> flipko_status {
    guard(|| Ok(node_to_change(record, node, std::ptr::null())?.remove()?))
}

/// Makes the line through a node the main line. The other branches keep their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_promote(
    record: *mut flipko_record,
    node: i32,
) -> flipko_status {
    guard(|| Ok(node_to_change(record, node, std::ptr::null())?.promote()?))
}

/// Replays every variation beside the main line, and gives the first node at fault in each.
/// flipko_node_game on such a node tells what is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_record_bad_nodes(
    record: *const flipko_record,
    rules: *const flipko_rules,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let rules = rules::read_for_record(rules)?.rules;
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(record.bad_variations(rules).into_iter().map(|bad| number_of(bad.node)))
    })
}
