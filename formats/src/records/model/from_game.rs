//! Making a record of a game that was played.

use flipko_core::{Color, Game, IllegalMove, Position, Settlement, go};

use super::{ANTI_OTHELLO, Illegal, Info, Line, NodeError, Record, Step, rules};

impl Record {
    /// A record of `game`, with its rules, its komi and its marks. A finished game gives the result,
    /// unless `info` has one.
    pub fn from_game(game: &Game, mut info: Info) -> Record {
        let line = match game {
            Game::Go(game) => {
                info.rules = Some(rules::write(game.rules()).0);
                info.komi = Some(game.rules().komi.points());
                line_of_go(game)
            }
            Game::Reversi(reversi) => {
                let rules = reversi.rules();
                info.rules = rules.is_anti.then(|| ANTI_OTHELLO.to_owned()).or(info.rules);
                info.komi = Some(rules.komi).filter(|&komi| komi != 0.0).or(info.komi);
                line_of_reversi(game)
            }
        };

        let is_marked = matches!(game, Game::Go(game) if game.dead().is_some());
        let given = game.given_verdict();
        let is_counted = game.is_over() && given.is_none_or(|verdict| verdict.margin.is_some());
        let count = (is_marked || is_counted).then(|| game.settle());
        let counted = count.as_ref().filter(|_| is_counted).map(|count| count.verdict());
        // The komi is in points, and so the margin has to be.
        if info.is_result_in_stones {
            info.result = info.verdict().map(|verdict| verdict.to_string()).or(info.result);
            info.is_result_in_stones = false;
        }
        if info.result.as_deref().is_none_or(|text| text.trim().is_empty()) {
            info.result = given.or(counted).map(|verdict| verdict.to_string());
        }

        let count = count.filter(|_| is_marked || counted == info.verdict());
        let mut record = Record::new(line, info);
        if let Game::Go(game) = game {
            record.force_repetitions(game.rules());
        }
        // Only a game past the limits of a record is refused here, and reading it says so.
        _ = record.annotate(game, count.as_ref());
        record
    }

    /// Forces each move that repeats a board. The game allowed it after a setup that left no trace.
    fn force_repetitions(&mut self, rules: go::Rules) {
        if self.check(Some(rules)).is_ok() {
            return;
        }
        let mut cursor = self.cursor(Some(rules));
        while let Err(Illegal { illegal: IllegalMove::Ko | IllegalMove::Superko, .. }) =
            cursor.run(&self.line, |_, _| false)
        {
            self.line.steps.insert(cursor.next, Step::Setup(Box::default()));
        }
    }

    /// Adds what only the nodes can hold.
    fn annotate(&mut self, game: &Game, count: Option<&Settlement>) -> Result<(), NodeError> {
        if let Game::Go(game) = game {
            self.set_rules(&mut Info::default(), game.rules())?;
        }
        count.map_or(Ok(()), |count| self.set_marks(game, count))
    }
}

fn line_of_reversi(game: &Game) -> Line {
    let mut start = game.clone();
    while start.undo().is_some() {}
    let steps = game.moves().into_iter().map(|(color, mv)| Step::Move(Some(color), mv));
    Line { steps: steps.collect(), ..Line::new(start.position()) }
}

fn line_of_go(game: &go::Game) -> Line {
    let mut earlier = game.clone();
    let mut positions = vec![*game.position()];
    while earlier.undo().is_some() {
        positions.push(*earlier.position());
    }

    let size = game.position().size();
    let mut line = Line::new(Position::from(go::Position::new(size)));
    let mut board = go::Position::new(size).with_suicide(true);
    line.declared = game.handicap();
    if !game.handicap_points().is_empty() {
        let stones = game.handicap_points().iter().map(|&point| (point, Some(Color::Black)));
        let stones: Box<[_]> = stones.collect();
        board.setup(&stones).expect("the game took them");
        board = board.with_turn(Color::White);
        line.steps.push(Step::Setup(stones));
    }

    let mut moves = game.moves();
    for position in positions.into_iter().rev() {
        // Whatever the moves do not explain was set up.
        let changed = size.points().filter(|&point| board.at(point) != position.at(point));
        let changes: Box<[_]> = changed.map(|point| (point, position.at(point))).collect();
        if !changes.is_empty() {
            line.steps.push(Step::Setup(changes));
        }
        match moves.next() {
            Some((color, mv)) => {
                board = position;
                _ = board.play_as(color, mv);
                line.steps.push(Step::Move(Some(color), mv));
            }
            None if board.turn() != position.turn() || game.is_resumed() => {
                line.steps.push(Step::Turn(position.turn()));
            }
            None => {}
        }
    }
    line
}
