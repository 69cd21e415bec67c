//! The count and the estimate, on finished games whose dead stones are known.

use std::{collections::HashMap, fs};

use flipko_core::{Color, Game, Point, Size, go};
use flipko_corpus::Reader;
use flipko_formats::records::{Audit, Record};
use serde_json::Value;

use crate::support::*;

struct Ending {
    name: String,
    record: Record,
    dead: Vec<Point>,
    /// The other columns of `expected.tsv`.
    facts: HashMap<String, String>,
}

impl Ending {
    fn rules(&self) -> Option<go::Rules> {
        go::Rules::named(&self.facts["rules"]).ok()
    }

    fn game(&self) -> go::Game {
        let Ok(Game::Go(game)) = self.record.game_at(self.rules(), usize::MAX) else {
            panic!("{} is no legal game of Go", self.name)
        };
        game
    }

    fn number(&self, column: &str) -> Option<f64> {
        self.facts[column].parse().ok()
    }
}

fn endings() -> Option<Vec<Ending>> {
    let folder = shared("data/endings")?;
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    let mut lines = table.lines().map(cells);
    let header = lines.next().unwrap();
    let mut files = HashMap::new();
    let endings = lines.map(|row| {
        let facts: HashMap<_, _> = header.iter().cloned().zip(row).collect();
        let records: &Vec<_> = files.entry(facts["file"].clone()).or_insert_with(|| {
            Reader::open(folder.join(&facts["file"])).map(|entry| entry.parse().unwrap()).collect()
        });
        let point = |text: &str| {
            let [col, row] = [0, 1].map(|index| usize::from(text.as_bytes()[index] - b'a'));
            Point::new(row, col)
        };
        let mut dead: Vec<_> = facts["dead"].split_whitespace().map(point).collect();
        dead.sort();
        let record = records[facts["game"].parse::<usize>().unwrap()].clone();
        Ending { name: format!("{} {}", facts["file"], facts["game"]), record, dead, facts }
    });
    Some(endings.collect())
}

/// The table's `counted`, like the servers that most of the games are from, gives a point for a false
/// eye. flipko does not, and says how many it has left out.
#[test]
fn given_the_dead_stones_each_game_counts_as_the_table_does_but_for_false_eyes() {
    let Some(endings) = endings() else { return };
    let (mut games, mut differing) = (0, 0);
    for ending in &endings {
        let Some(counted) = ending.number("counted") else { continue };
        let score = ending.game().score(&ending.dead).unwrap();
        let false_eyes = f64::from(score.black.false_eyes) - f64::from(score.white.false_eyes);
        assert_eq!(score.margin() + false_eyes, counted, "{}", ending.name);
        games += 1;
        if score.margin() != counted && Some(score.margin()) != ending.number("margin") {
            differing += 1;
        }
    }
    println!("{differing} of {games} games differ from both margins by their false eyes");
    assert!(games >= 569 && differing * 19 < games);
}

#[test]
fn composed_positions_have_the_territory_that_goscorer_finds() {
    let Some(path) = shared("data/endings/composed.jsonl") else { return };
    let mut differing = Vec::new();
    let lines = fs::read_to_string(path).unwrap();
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let rows = |key: &str| serde_json::from_value::<Vec<String>>(case[key].clone()).unwrap();
        let size = Size::new(rows("rows")[0].len(), rows("rows").len()).unwrap();
        let stone = |mark| "XO".find(mark).map(|index| Color::BOTH[index]);
        let stones: Vec<_> = size.points().zip(rows("rows").concat().chars().map(stone)).collect();
        let mut game = go::Game::new(size, go::Rules::JAPANESE);
        game.setup(&stones).unwrap();
        let dead: Vec<[usize; 2]> = serde_json::from_value(case["dead"].clone()).unwrap();
        let dead: Vec<_> = dead.into_iter().map(|[row, col]| Point::new(row, col)).collect();

        let score = game.score(&dead).unwrap();
        let is_free = |point| game.position().at(point).is_none() || dead.contains(&point);
        let mark = |point| match score.owner(point) {
            Some(color) if is_free(point) => ['x', 'o'][color as usize],
            _ => '.',
        };
        if size.points().map(mark).collect::<String>() != rows("territory").concat() {
            differing.push(case["name"].to_string());
        }
    }
    println!("these differ: {differing:?}");
    assert!(lines.lines().count() - differing.len() >= 53, "{differing:?}");
}

/// Every third position was kept aside while the estimate was tuned.
#[test]
fn the_estimate_finds_the_dead_stones_of_games_that_it_was_not_tuned_on() {
    let Some(endings) = endings() else { return };
    struct Tried {
        is_right: bool,
        is_sure: bool,
        has_seki: bool,
        found_seki: bool,
    }
    let try_one = |ending: &Ending| {
        let estimate = ending.game().position().estimate();
        Tried {
            is_right: estimate.dead.iter().eq(ending.dead.iter().copied()),
            is_sure: estimate.is_sure(),
            has_seki: ending.facts["seki"] == "yes",
            found_seki: !estimate.seki.is_empty(),
        }
    };
    let tried: Vec<_> = endings.iter().skip(2).step_by(3).map(try_one).collect();
    let share = |name: &str, among: fn(&Tried) -> bool, is_good: fn(&Tried) -> bool| {
        let all = tried.iter().filter(|it| among(it)).count();
        let good = tried.iter().filter(|it| among(it) && is_good(it)).count();
        println!("{name}: {good} of {all}");
        good as f64 / all as f64
    };
    let shares = [
        (share("right", |_| true, |it| it.is_right), 0.97),
        (share("right, with a seki", |it| it.has_seki, |it| it.is_right), 1.0),
        (share("right, when sure", |it| it.is_sure, |it| it.is_right), 0.98),
        (share("sure", |_| true, |it| it.is_sure), 0.86),
        (share("seki found", |it| it.has_seki, |it| it.found_seki), 1.0),
        (share("no seki invented", |it| !it.has_seki, |it| !it.found_seki), 0.99),
    ];
    assert!(shares.iter().all(|(share, least)| share >= least), "{shares:?}");
}

#[test]
fn a_true_result_is_no_fault_and_a_false_one_mostly_is() {
    let Some(endings) = endings() else { return };
    let (mut games, mut alarms, mut caught) = (0, 0, 0);
    for ending in endings.iter().skip(2).step_by(12) {
        let Some(margin) = ending.number("margin") else { continue };
        let is_fault = |margin: f64| is_reported(&with_margin(&ending.record, margin));
        games += 1;
        alarms += usize::from(is_fault(margin));
        caught += usize::from(is_fault(margin + 6.0));
    }
    assert!(alarms == 0 && 4 * caught >= 3 * games && games > 40, "{alarms} {caught} {games}");
}

fn is_reported(record: &Record) -> bool {
    matches!(record.audit(&record.replay(None), None), Audit::Contradicts(_))
}

#[test]
fn nine_in_ten_swapped_winners_of_server_games_are_reported() {
    let Some(endings) = endings() else { return };
    let swapped = |it: &Ending| Some(with_margin(&it.record, -it.number("margin")?));
    let records: Vec<_> = endings.iter().step_by(3).filter_map(swapped).collect();
    let reported = records.iter().filter(|record| is_reported(record)).count();
    println!("{reported} of {} are reported", records.len());
    assert!(records.len() > 180 && 10 * reported >= 9 * records.len());
}

/// A game that was won by a point or less is within the error of the count.
#[test]
fn professional_results_stand_and_most_clear_wins_are_reported_when_swapped() {
    let Some(records) = professional_games() else { return };
    let [mut clear, mut reported] = [0; 2];
    for record in &records {
        assert!(!is_reported(record));
        let margin = record.info().verdict().unwrap().margin.unwrap();
        if margin.abs() >= 1.5 {
            clear += 1;
            reported += usize::from(is_reported(&with_margin(record, -margin)));
        }
    }
    println!("{reported} of {clear} are reported");
    assert!(clear > 45 && 100 * reported >= 85 * clear);
}

#[test]
fn the_marks_of_an_ended_game_give_its_dead_stones_and_its_result_back() {
    let Some(endings) = endings() else { return };
    for ending in &endings {
        let mut record = ending.record.clone();
        let verdict = record.end_by_count(ending.rules(), Some(&ending.dead)).unwrap();
        let copy = one(record.write(flipko_formats::records::Format::Sgf).unwrap().text);
        let flipko_core::Game::Go(last) = copy.replay(ending.rules()).game else {
            panic!("it is Go")
        };
        let dead: Vec<_> = last.dead().expect("it has marks").iter().collect();
        assert_eq!(
            (&dead, copy.info().verdict()),
            (&ending.dead, Some(verdict)),
            "{}",
            ending.name
        );
    }
}

/// The trials are split on twelve living stones, which border four neutral points.
#[test]
fn a_large_group_is_not_taken_off_for_a_few_neutral_points() {
    let Some(endings) = endings() else { return };
    let dead: Vec<_> = endings[565].game().position().estimate().dead.iter().collect();
    assert_eq!(dead, endings[565].dead);
}

/// The professional games that were kept aside while the playing out was tuned: every third.
fn professional_games() -> Option<Vec<Record>> {
    let reader = Reader::open(shared("data/endings/professional.sgf")?);
    Some(reader.step_by(3).map(|entry| entry.parse().unwrap()).collect())
}

fn go_replay(record: &Record) -> go::Game {
    let Game::Go(game) = record.replay(None).game else { panic!("it is Go") };
    game
}

fn with_margin(record: &Record, margin: f64) -> Record {
    let mut record = record.clone();
    let mut info = record.info().clone();
    info.result = Some(format!("{margin:+}"));
    record.set_info(&info).unwrap();
    record
}

/// Black's 48 stones have one eye, and live by taking ten in the corner, after two connections.
#[test]
fn a_dragon_that_wins_its_race_is_alive() {
    let Some(records) = professional_games() else { return };
    let score = go_replay(&records[12 / 3]).settle();
    assert!(!score.dead.contains(Point::new(4, 10)) && score.dead.contains(Point::new(0, 14)));
    assert!((score.margin() - 3.5).abs() <= 2.0, "{}", score.margin());
}

#[test]
fn professional_games_are_played_out_to_their_recorded_results() {
    let Some(records) = professional_games() else { return };
    let [mut exact, mut near, mut winners, mut sure] = [0; 4];
    for (index, record) in records.iter().enumerate() {
        let recorded = record.info().verdict().unwrap().margin.unwrap();
        let game = go_replay(record);
        let score = game.settle();
        let error = (score.margin() - recorded).abs();
        exact += usize::from(error == 0.0);
        near += usize::from(error <= 1.0);
        winners += usize::from(score.margin() * recorded > 0.0);
        if score.estimate.as_ref().unwrap().is_sure() {
            sure += 1;
            assert!(error <= 2.0, "game {} is sure, and off by {error}", 3 * index);
        }

        // The moves are legal, and the board after them counts the same.
        let mut played = game.clone();
        played.resume();
        let mut dead = score.dead;
        for &(color, point) in &score.added {
            played.play_as(color, point.into()).unwrap();
            dead -= played.position().empty();
        }
        let dead: Vec<_> = dead.iter().collect();
        assert_eq!(played.score(&dead).unwrap().margin(), score.margin(), "game {}", 3 * index);
    }
    println!("of {}: {exact} exact, {near} near, {winners} winners, {sure} sure", records.len());
    assert!(exact >= 45 && near >= 58 && winners >= 62 && sure >= 29);
}

/// The audit of a `recorded` margin for two walls with 24 points each and `neutral` points between
/// them. The komi makes Black `lead`, and `moves` end the game.
fn audit_of_walls(neutral: u8, lead: f64, moves: &str, recorded: f64) -> Audit {
    let row = char::from(b'a' + neutral);
    let stones = format!("AB[ca:cl]AW[ea:el][d{row}:dl]");
    let record = one(format!("(;SZ[7:12]RU[Japanese]KM[{}]{stones}{moves})", -lead));
    let record = with_margin(&record, recorded);
    record.audit(&record.replay(None), None)
}

#[test]
fn a_game_that_was_played_out_may_be_off_by_three_points_and_no_more() {
    let agrees = |error: f64| audit_of_walls(9, 10.5, "", 10.5 + error) == Audit::Agrees;
    assert_eq!([-4.0, -3.0, 3.0, 4.0].map(agrees), [false, true, true, false]);
}

#[test]
fn a_swap_is_told_from_the_error_of_playing_out_by_a_gap_of_three_points() {
    let agrees = |(lead, recorded)| audit_of_walls(9, lead, "", recorded) == Audit::Agrees;
    let cases = [(0.5, -0.5), (1.0, -1.0), (2.5, -0.5), (1.5, -1.5), (-1.0, 2.0)];
    assert_eq!(cases.map(agrees), [true, true, true, false, false]);
}

#[test]
fn after_two_passes_a_result_is_exact_unless_six_neutral_points_are_open() {
    let agrees = |neutral| audit_of_walls(neutral, 10.5, ";B[];W[]", 11.5) == Audit::Agrees;
    assert_eq!([5, 6].map(agrees), [false, true]);
}

#[test]
fn a_game_that_was_played_out_keeps_its_count_when_it_is_ended_and_written() {
    let Some(mut records) = professional_games() else { return };
    for record in &mut records[..4] {
        let verdict = record.end_by_count(None, None).unwrap();
        let copy = one(record.write(flipko_formats::records::Format::Sgf).unwrap().text);
        assert_eq!(go_replay(&copy).settle().verdict(), verdict);
    }
}
