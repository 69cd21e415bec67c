//! What `viewer.js` is told: for each node, how its picture differs from its parent's.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{
    section::{Section, Stop},
    shapes::Shapes,
};
use crate::{PictureError, picture::Scene, printable, records::NodeError};

/// Plays through `section`, and gives it its stops. For each it gives what the script needs of its
/// picture; none if even the start is at fault.
pub(super) fn survey(
    section: &mut Section<'_>,
    shapes: &mut Shapes,
    faults: &mut Vec<NodeError>,
) -> Result<Option<Vec<Value>>, PictureError> {
    let (mut stops, mut pictures) = (Vec::<Stop<'_>>::new(), Vec::new());
    let mut waiting = vec![(section.start, None::<(usize, Rc<Scene>)>)];
    while let Some((node, parent)) = waiting.pop() {
        let game = match node.game(section.rules) {
            Ok(game) => game,
            Err(fault) => {
                if let Some((parent, _)) = parent {
                    stops[parent].text.push(printable(&format!("Not shown: {fault}")));
                }
                faults.push(fault);
                continue;
            }
        };
        let picture = section.picture(node, &game)?;
        let markup = &picture.markup;
        let is_marked =
            !(markup.labels.is_empty() && markup.marks.is_empty() && markup.links.is_empty());
        let scene = Rc::new(picture.scene(None));

        let (index, before) = (stops.len(), parent.as_ref().map(|(_, scene)| &**scene));
        let played = node.played().ok().flatten().map(|(_, mv)| mv);
        let mut links = Vec::new();
        scene.draw_links(&mut links);
        pictures.push(json!({
            "view": shapes.board(&scene),
            "changes": changes(before, &scene, shapes),
            "links": links.concat(),
            "action": played.and_then(|mv| scene.size.action(mv)),
            "name": played.map(|mv| scene.kind.format_move(scene.size, mv)),
            "caption": scene.caption,
            "counts": scene.players.iter().map(|player| &*player.count).collect::<Vec<_>>(),
            "notes": scene.notes.join(", "),
        }));

        let mut stop = Stop {
            node,
            moves: usize::from(node.has_numbered_move()),
            children: Vec::new(),
            text: scene.prose.clone(),
            needs_diagram: is_marked || node.sets_up() && parent.is_some(),
        };
        if let Some((parent, _)) = parent {
            stop.moves += stops[parent].moves;
            stops[parent].children.push(index);
        } else {
            stop.text.splice(..0, section.preface.iter().cloned());
            section.players = scene.players.iter().map(|player| player.title()).collect();
            section.pairing = scene.pairing().unwrap_or_default();
            section.facts.clone_from(&scene.facts);
        }
        stops.push(stop);
        waiting
            .extend(node.children().rev().map(|child| (child, Some((index, Rc::clone(&scene))))));
    }
    section.stops = stops;
    Ok(Some(pictures).filter(|pictures| !pictures.is_empty()))
}

/// Two numbers for each point that differs: its action, and its shape.
fn changes(before: Option<&Scene>, scene: &Scene, shapes: &mut Shapes) -> Vec<usize> {
    let mut changes = Vec::new();
    for (action, point) in scene.size.points().enumerate() {
        if before.is_none_or(|before| before.spot(point) != scene.spot(point)) {
            let shape = shapes.spot(scene, point);
            if shape != 0 || before.is_some() {
                changes.extend([action, shape]);
            }
        }
    }
    changes
}

/// A section as the script takes it, given the `pictures` of [`survey`].
pub(super) fn describe(section: &Section<'_>, title: &str, mut pictures: Vec<Value>) -> Value {
    for (picture, stop) in pictures.iter_mut().zip(&section.stops) {
        picture["children"] = json!(stop.children);
        picture["text"] = json!(stop.text.join("\n"));
        if let Some(fields) = picture.as_object_mut() {
            fields.retain(|_, value| !value.is_null() && *value != "");
        }
    }
    json!({
        "title": title,
        "players": section.players,
        "facts": section.facts,
        "isProblem": section.is_problem,
        "stops": pictures,
    })
}
