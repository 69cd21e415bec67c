//! The parts of a match that need no engine: its statistics, its clocks and GTP's replies.

use std::time::Duration;

use flipko_judge::{
    gtp::{Noise, Replies, Reply},
    matches::{Clock, Overtime, Pairs, Sprt},
};
use flipko_testkit::Dice;

/// The figures are those of fastchess's tests, which take a normal approximation for the interval.
#[test]
fn the_statistics_are_the_published_ones() {
    for (pairs, elos, ratio) in [
        ([223, 9863, 21279, 10037, 246], "0.5,2.5", -3.07),
        ([871, 26175, 55983, 26678, 821], "0,2", -4.98),
    ] {
        assert!((elos.parse::<Sprt>().unwrap().ratio(&Pairs(pairs)) - ratio).abs() < 0.01);
    }
    let published = [
        ([34, 54, 63, 64, 75], 55.58, 27.65, 1.0),
        ([332, 433, 498, 333, 334], -8.64, 10.33, 0.0505),
        ([7895, 8757, 5685, 568, 9999], -21.04, 2.95, 0.0),
    ];
    for (pairs, value, error, superiority) in published {
        let elo = Pairs(pairs).elo().unwrap();
        assert!(
            (elo.value - value).abs() < 0.01 && (elo.superiority - superiority).abs() < 0.001,
            "{elo:?}"
        );
        assert!(((elo.high - elo.low) / 2.0 / error - 1.0).abs() < 0.01, "{elo:?}");
    }
}

#[test]
fn a_few_pairs_that_end_alike_leave_room_for_doubt() {
    assert_eq!(Pairs::default().elo(), None);
    let level = Pairs([0, 0, 5, 0, 0]).elo().unwrap();
    assert!(
        level.low < -100.0 && level.high > 100.0 && (level.superiority - 0.5).abs() < 1e-6,
        "{level:?}"
    );
    let won = Pairs([0, 0, 0, 0, 1]).elo().unwrap();
    assert!(won.low < 0.0 && won.high == f64::INFINITY && won.superiority < 0.9, "{won:?}");
}

/// Adds a pair in which the opening favours one colour by a fifth of a point.
fn add_pair(pairs: &mut Pairs, dice: &mut Dice, elo: f64) {
    let score = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
    let wins =
        [0.2, -0.2].into_iter().filter(|bias| (dice.below(10_000) as f64) < 1e4 * (score + bias));
    pairs.0[2 * wins.count()] += 1;
}

#[test]
fn the_test_and_the_interval_err_one_time_in_twenty() {
    const RUNS: usize = 1000;
    let (sprt, mut dice) = ("0,60".parse::<Sprt>().unwrap(), Dice::new(1));
    for (elo, truth) in [(0.0, false), (60.0, true)] {
        let [mut wrong, mut outside] = [0; 2];
        for _ in 0..RUNS {
            let mut pairs = Pairs::default();
            while sprt.decision(&pairs).is_none() {
                add_pair(&mut pairs, &mut dice, elo);
            }
            wrong += usize::from(sprt.decision(&pairs) != Some(truth));
            let mut pairs = Pairs::default();
            (0..100).for_each(|_| add_pair(&mut pairs, &mut dice, elo));
            outside += usize::from(pairs.elo().is_some_and(|it| !(it.low..it.high).contains(&elo)));
        }
        println!(
            "at {elo} Elo, of {RUNS}: {wrong} wrong decisions, {outside} outside the interval"
        );
        assert!((25..=70).contains(&wrong) && (25..=70).contains(&outside));
    }
}

#[test]
fn clocks_run_as_their_kinds_do() {
    let seconds = Duration::from_secs;
    let clock = |main, overtime| Clock { main: seconds(main), overtime };
    let (fischer, periods) =
        (Overtime::Fischer(seconds(5)), |count| Overtime::Byoyomi(count, seconds(30)));
    let cases = [
        (clock(10, Overtime::None), 4, Some(clock(6, Overtime::None))),
        (clock(10, Overtime::None), 11, None),
        (clock(10, fischer), 4, Some(clock(11, fischer))),
        (clock(10, fischer), 11, None),
        (clock(10, periods(3)), 39, Some(clock(0, periods(3)))),
        (clock(10, periods(3)), 41, Some(clock(0, periods(2)))),
        (clock(0, periods(3)), 89, Some(clock(0, periods(1)))),
        (clock(0, periods(3)), 91, None),
    ];
    for (before, time, after) in cases {
        assert_eq!(before.after(seconds(time)), after, "{before:?} {time}");
    }
}

#[test]
fn replies_are_the_same_however_they_are_cut() {
    let output = b"\n= D4 \r\n\r\n\n=\n \n?\tno \x07way\n\n= a\nb\n\nhello\n";
    let done = |text: &str| Reply::Done(text.to_owned());
    for piece in 1..=output.len() {
        let (mut replies, mut found) = (Replies::default(), Vec::new());
        for bytes in output.chunks(piece) {
            replies.extend(bytes);
            found.extend(std::iter::from_fn(|| replies.take().ok()?));
        }
        assert_eq!(found, [done("D4"), done(""), Reply::Refused("no way".into()), done("a\nb")]);
        assert_eq!(replies.take(), Err(Noise::Garbage("\"hello\"".into())));
    }
}
