//! What a policy asks of a Go position, against the reference.

use flipko_core::{
    Color, IllegalMove, Move, Out, Point, Position, Rng, Size, Symmetry, dispatch,
    go::{self, PointSet, SearchPosition},
    simd::Simd,
};
use flipko_testkit::{Dice, go::Go};

use crate::support::*;

fn list(size: Size, points: PointSet) -> Vec<usize> {
    let expected = actions(size, points.iter());
    assert_eq!(in_bits(&points.action_bits()), expected);
    expected
}

fn in_bits(bits: &[u64]) -> Vec<usize> {
    (0..64 * bits.len()).filter(|at| bits[at / 64] >> (at % 64) & 1 == 1).collect()
}

/// The liberties of a stone of `color` on `at`, once its captures are made.
fn liberties_after(plain: &Go, color: Color, at: usize) -> usize {
    let mut cells = plain.cells.clone();
    if std::mem::replace(&mut cells[at], color.sign()) != 0 {
        return 0;
    }
    let free =
        |cells: &[i8], at| plain.region(cells, at).1.into_iter().filter(|&p| cells[p] == 0).count();
    let placed = cells.clone();
    for side in plain.region(&placed, at).1 {
        if placed[side] == -color.sign() && free(&placed, side) == 0 {
            plain.region(&placed, side).0.into_iter().for_each(|stone| cells[stone] = 0);
        }
    }
    free(&cells, at)
}

/// The liberties of each stone's chain.
fn liberties(plain: &Go) -> Vec<Vec<usize>> {
    let of = |at: usize| match plain.cells[at] {
        0 => Vec::new(),
        _ => {
            plain.region(&plain.cells, at).1.into_iter().filter(|&p| plain.cells[p] == 0).collect()
        }
    };
    (0..plain.cells.len()).map(of).collect()
}

fn pattern(size: Size, cells: &[i8], point: Point) -> u16 {
    let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let code = |(down, right)| {
        let row = point.row().wrapping_add_signed(down);
        let at = size.action(Point::new(row, point.col().wrapping_add_signed(right)).into());
        at.map_or(3, |at| cells[at].rem_euclid(3) as u16)
    };
    steps.into_iter().rev().fold(0, |bits, step| bits << 2 | code(step))
}

fn check_answers(position: &SearchPosition, plain: &Go) {
    let (size, liberties, legal) = (position.size(), liberties(plain), plain.legal());
    assert_eq!(list(size, position.legal_points()), legal[..legal.len() - 1]);
    assert!((0..size.area() + 2).filter(|&at| position.is_legal(size.move_of(at))).eq(legal));

    let (mut board, mut counts) = (vec![9; size.area()], vec![9; size.area()]);
    Position::Go(**position).board(&mut board).unwrap();
    position.liberties(&mut counts).unwrap();
    assert_eq!(board, plain.cells);
    assert!(counts.iter().map(|&count| count as usize).eq(liberties.iter().map(Vec::len)));

    for (at, point) in size.points().enumerate() {
        assert_eq!(position.at(point).map_or(0, Color::sign), plain.cells[at]);
        assert_eq!(position.pattern(point), Some(pattern(size, &plain.cells, point)));
        let found = position.chain(point).map(|chain| list(size, chain.liberties));
        assert_eq!(found.unwrap_or_default(), liberties[at]);
        assert_eq!((**position).pattern(point), position.pattern(point));
        assert_eq!(in_bits(position.liberty_bits(point)), liberties[at]);
        assert_eq!(position.liberty_count(point), liberties[at].len());
        let stones = position.chain(point).map(|chain| list(size, chain.stones));
        assert_eq!(in_bits(&position.chain_bits(point)), stones.unwrap_or_default());
        for color in Color::BOTH {
            assert_eq!(position.liberties_after(color, point), liberties_after(plain, color, at));
        }
    }
    assert_eq!(in_bits(position.empty_bits()), list(size, position.empty()));
    for color in Color::BOTH {
        let is_in_atari = |&at: &usize| plain.cells[at] == color.sign() && liberties[at].len() == 1;
        let ataris: Vec<_> = (0..size.area()).filter(is_in_atari).collect();
        let mut theirs: Vec<_> = ataris.iter().map(|&at| liberties[at][0]).collect();
        theirs.sort_unstable();
        theirs.dedup();
        assert_eq!(list(size, position.ataris(color)), ataris);
        assert_eq!(in_bits(position.atari_bits(color)), ataris);
        assert_eq!(list(size, position.atari_liberties(color)), theirs);
        let mut listed = vec![-1; theirs.len()];
        position
            .write_atari_liberties(color, |len| Ok::<_, ()>(Out::Values(&mut listed[..len])))
            .unwrap();
        assert!(listed.into_iter().map(|action| action as usize).eq(theirs));
    }
    let (area, owners) = (position.area(), plain.owners());
    let count = |sign| owners.iter().filter(|&&owner| owner == sign).count() as u32;
    assert_eq!((area.black, area.white), (count(1), count(-1)));
}

#[test]
fn a_point_far_off_the_board_is_not_legal() {
    for side in [5, 19, 25] {
        let position = SearchPosition::from(go::Position::new(size(side, side)));
        for beyond in side..=256 {
            assert!(!position.is_legal(Point::new(beyond, 0).into()));
            assert!(!position.is_legal(Point::new(0, beyond).into()));
        }
    }
}

fn play_at_random(size: Size, seed: u64) {
    let mut dice = Dice::new(seed);
    let mut rules = go::Rules::CHINESE;
    rules.suicide = seed.is_multiple_of(2);
    let mut plain = Go { suicide: rules.suicide, ..Go::new(size.width(), size.height()) };
    let mut game = go::Game::new(size, rules);
    let mut position = SearchPosition::from(&game);
    let mut replayed = position.clone();
    // One for each path. Being asked makes them keep their chains, which `position` never does.
    let mut chained: Vec<_> =
        Simd::available().into_iter().map(|path| (path, position.clone())).collect();
    chained.iter().for_each(|(_, position)| check_answers(position, &plain));
    let facts = |p: &SearchPosition| {
        (**p, p.captured(), Color::BOTH.map(|c| (p.ataris(c), p.prisoners(c))))
    };
    let mut waiting = Vec::new();
    for step in 0..20 + 6 * size.area() {
        let action = dice.below(size.area() + 2);
        let (mv, before, mover) = (size.move_of(action), position.clone(), plain.turn);
        let mut placed = plain.cells.clone();
        let expected = plain.play(mover, action).map(drop);
        plain.passes = 0;
        for (path, chained) in &mut chained {
            position = before.clone();
            let played = dispatch!(*path, kernel => position.play_with(kernel, mv));
            assert_eq!(played.map(drop).map_err(IllegalMove::reason), expected);
            assert_eq!(cells(*position), plain.cells);
            let afresh = SearchPosition::from(*position);
            assert_eq!(
                Color::BOTH.map(|c| position.ataris(c)),
                Color::BOTH.map(|c| afresh.ataris(c))
            );
            assert_eq!(dispatch!(*path, kernel => chained.play_with(kernel, mv)), played);
            assert_eq!(facts(chained), facts(&position));
        }
        if expected.is_err() {
            assert_eq!((*position, position.captured()), (*before, before.captured()));
            continue;
        }
        game.resume();
        game.play(mv).unwrap();
        waiting.push(mv);
        if let Some(cell) = placed.get_mut(action) {
            *cell = mover;
        }
        let gone = (0..size.area()).filter(|&at| placed[at] != plain.cells[at]);
        assert_eq!(list(size, position.captured()), Vec::from_iter(gone));
        assert_eq!(facts(&SearchPosition::from(&game)), facts(&position));
        assert_eq!(
            position.random_move(&mut Rng::new(seed)),
            (*position).random_move(&mut Rng::new(seed))
        );

        if step % (1 + size.area() / 12) == 0 {
            let (_, last) = chained.last().unwrap();
            check_answers(last, &plain);
            replayed.replay(waiting.drain(..)).unwrap();
            let symmetry = dice.pick(&Symmetry::ALL);
            let back = replayed.transformed(symmetry).transformed(symmetry.inverse());
            assert_eq!(facts(&back), facts(&position));
            // Chains that a replay has made anew are copied over others, and play goes on from them.
            assert!(
                replayed.is_legal(mv) == last.is_legal(mv)
                    && replayed.empty_bits() == last.empty_bits()
            );
            if dice.below(4) == 0 {
                let source = if dice.below(2) == 0 { &replayed } else { &back };
                chained.iter_mut().for_each(|(_, it)| it.clone_from(source));
            }
        }
    }
}

#[test]
fn every_answer_is_the_references_at_the_limits_of_each_layout() {
    let small =
        [(1, 1), (2, 2), (4, 3), (9, 9), (11, 10), (1, 25), (25, 1), (16, 4), (17, 3), (8, 8)];
    for (width, height) in small.into_iter().chain([
        (12, 11),
        (16, 8),
        (19, 19),
        (24, 16),
        (20, 24),
        (21, 4),
        (25, 25),
    ]) {
        for seed in 0..1 + 200 / (20 + width * height) {
            play_at_random(size(width, height), (seed + width) as u64);
        }
    }
}

#[test]
fn point_sets_combine_as_sets_do() {
    let mut dice = Dice::new(1);
    let sizes = [size(3, 2), size(9, 9), size(19, 13), size(25, 25)];
    for (ours, theirs) in sizes.into_iter().flat_map(|a| sizes.map(|b| (a, b))) {
        let [a, b] = [ours, theirs].map(|size| {
            let mut set = PointSet::all(size);
            size.points().filter(|_| dice.below(2) == 0).for_each(|point| set.remove(point));
            set
        });
        let check = |found: PointSet, rule: fn(bool, bool) -> bool| {
            assert!(found.iter().eq(ours.points().filter(|&p| rule(a.contains(p), b.contains(p)))));
            assert_eq!(found.len(), found.iter().count());
        };
        check(a & b, |a, b| a && b);
        check(a | b, |a, b| a || b);
        check(a ^ b, |a, b| a != b);
        check(a - b, |a, b| a && !b);
        check(!a, |a, _| !a);
    }
    let mut set = PointSet::none(size(3, 2));
    assert_eq!(set.insert(Point::new(2, 0)), Err(IllegalMove::OffBoard));
    set.insert(Point::new(0, 2)).unwrap();
    assert_eq!([0, 1, 99].map(|row| set.neighbours().row(row)), [0b010, 0b100, 0]);
    assert_eq!(go::Position::new(size(3, 2)).pattern(Point::new(0, 3)), None);
    assert!(SearchPosition::from(go::Position::new(size(1, 1))).is_legal(Move::Pass));
}
