//! The inputs of KataGo's networks, version 7. `docs/networks.md` describes each.
//!
//! Those for the encore, a button, a group tax and a lead in playouts are 0, since flipko has none.

use super::{
    Layers,
    go::{LastMoves, View, by_liberties},
    ledger::Ledger,
};
use crate::{
    Color, Move, Size,
    go::{Game, Ko, PointSet, Position, Rules, Scoring, search::ladder::Reading},
    simd::on_active,
};

pub(super) const PLANES: [&str; 22] = [
    "board",
    "own",
    "other",
    "liberties_1",
    "liberties_2",
    "liberties_3",
    "ko",
    "encore_ko",
    "unused",
    "move_1",
    "move_2",
    "move_3",
    "move_4",
    "move_5",
    "ladders_0",
    "ladders_1",
    "ladders_2",
    "ladder_moves",
    "own_area",
    "other_area",
    "own_encore",
    "other_encore",
];
pub(super) const GLOBALS: usize = 19;

/// The most moves that are shown.
const MOVES: usize = 5;
/// How far past the number of points the komi may go.
const KOMI_MARGIN: f32 = 20.0;

/// The moves that are shown, newest first: as far back as the players took turns, ending with the
/// observer's opponent. A game that was passed out shows one pass.
fn shown_moves(last: LastMoves, ledger: &Ledger, observer: Color) -> impl Iterator<Item = Move> {
    let most = if ledger.passes >= Game::PASSES_TO_END { 1 } else { MOVES };
    let movers = [observer.opponent(), observer];
    (0..most).map_while(move |age| {
        last.get(age).filter(|&(mover, _)| mover == movers[age % 2]).map(|(_, mv)| mv)
    })
}

/// A count by territory with pass stones comes out as one by area, which is how KataGo knows it.
fn is_by_area(rules: Rules) -> bool {
    rules.scoring == Scoring::Area || rules.has_pass_stones()
}

pub(super) fn planes(view: &View<'_>, _: usize, layers: &mut Layers) {
    let View { position, observer, ledger, .. } = *view;
    let size = position.size();
    let players = [observer, observer.opponent()];

    layers.push_constant(true);
    for color in players {
        view.push(Some(position.stones(color)), layers);
    }
    for &words in &on_active!(kernel => by_liberties(kernel, position, 4))[..3] {
        view.push(Some(PointSet { words, size }), layers);
    }
    let superko = view.barred_by_superko().unwrap_or(PointSet::none(size));
    // KataGo shows a ko even if its taker is to move again.
    let ko = position.state.ko.get().map(|(_, point)| point);
    view.push(Some(superko | PointSet::of(size, ko)), layers);
    layers.push_constant(false);
    layers.push_constant(false);

    let moves = || shown_moves(view.last_moves, ledger, observer);
    for age in 0..MOVES {
        view.push_point(moves().nth(age).and_then(Move::point), layers);
    }

    // Where no move is shown, the board before it is taken to be the one after.
    let now = position.read_ladders(Reading { double_ko_kills: true, attacker: Some(observer) });
    let mut caught = now.caught;
    view.push(Some(caught), layers);
    for age in 1..=2 {
        if moves().count() >= age {
            let reading = Reading { double_ko_kills: true, attacker: None };
            caught = view.position_before(age).read_ladders(reading).caught;
        }
        view.push(Some(caught), layers);
    }
    view.push(Some(now.ataris), layers);

    let areas = is_by_area(ledger.rules).then(|| areas(position));
    for color in players {
        view.push(areas.map(|areas| areas[color as usize]), layers);
    }
    layers.push_constant(false);
    layers.push_constant(false);
}

/// Black's area and White's, without the stones that lie in pass-alive territory.
fn areas(position: &Position) -> [PointSet; 2] {
    let [black, white] = position.areas_without(PointSet::none(position.size()));
    let [safe_black, safe_white] = Color::BOTH.map(|color| position.pass_alive(color).territory);
    [(black - safe_white) | safe_black, (white - safe_black) | safe_white]
}

pub(crate) fn globals(
    size: Size,
    last_moves: LastMoves,
    ledger: &Ledger,
    observer: Color,
) -> [f32; GLOBALS] {
    let rules = ledger.rules;
    let by_area = is_by_area(rules);
    // Under territory scoring the networks count by area, and each stone costs its player a point.
    let stones = if by_area { 0 } else { ledger.stone_lead };
    let compensation = rules.compensation.points(ledger.handicap());
    let for_white = rules.komi.points() as f32 + compensation as f32 + stones as f32;
    let limit = size.area() as f32 + KOMI_MARGIN;
    let komi = (if observer == Color::White { for_white } else { -for_white }).clamp(-limit, limit);

    let mut globals = [0.0; GLOBALS];
    for (is_pass, mv) in globals.iter_mut().zip(shown_moves(last_moves, ledger, observer)) {
        *is_pass = (mv == Move::Pass).into();
    }
    globals[5] = komi / 20.0;
    [globals[6], globals[7]] = match rules.ko {
        Ko::Simple => [0.0, 0.0],
        Ko::Positional => [1.0, 0.5],
        Ko::Situational => [1.0, -0.5],
    };
    globals[8] = rules.suicide.into();
    globals[9] = (!by_area).into();
    // Points in a seki are no territory.
    globals[10] = (!by_area).into();
    globals[14] = (ledger.passes > 0).into();
    if by_area {
        // A triangle wave, which rises through 0 at each komi that allows a draw.
        let past_draw = (komi - size.area() as f32 + 0.5).rem_euclid(2.0);
        globals[18] = 0.5 - (past_draw - 1.0).abs();
    }
    globals
}
