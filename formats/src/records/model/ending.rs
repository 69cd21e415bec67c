//! The end of a recorded game: its territory marks, its count and its result.

use flipko_core::{Color, Ending, Game, Move, Point, Settlement, Verdict, go};

use super::{Node, NodeError, NodeId, Record, properties::TERRITORY, rules};

impl Record {
    /// The stones of `last`, the last board, that lie under the opponent's territory marks. None if
    /// the record has no marks for that board.
    pub fn marked_dead(&self, last: &go::Position) -> Result<Option<Vec<Point>>, NodeError> {
        let dead_under = |marks: &[Vec<Point>; 2], color: Color| {
            let mut points = marks[color.opponent() as usize].clone();
            points.retain(|&point| last.at(point) == Some(color));
            points
        };
        let marks = self.last_marks()?.filter(|marks| marks.iter().any(|it| !it.is_empty()));
        Ok(marks.map(|marks| Color::BOTH.map(|color| dead_under(&marks, color)).concat()))
    }

    /// Black's territory marks and White's, unless the board has changed since.
    fn last_marks(&self) -> Result<Option<[Vec<Point>; 2]>, NodeError> {
        if !self.customs.has_marks && !self.is_edited {
            return Ok(None);
        }
        let mut marks = None;
        for node in self.main_line() {
            let sets_up = node.names().any(|name| ["AB", "AW", "AE"].contains(&name));
            if sets_up || matches!(node.played()?, Some((_, Move::Place(_)))) {
                marks = None;
            }
            if node.names().any(|name| TERRITORY.contains(&name)) {
                let points = [node.points(TERRITORY[0])?, node.points(TERRITORY[1])?];
                if marks.is_none() || points.iter().any(|points| !points.is_empty()) {
                    marks = Some(points);
                }
            }
        }
        Ok(marks)
    }

    /// Gives `last`, which the main line has led to under `chosen` rules, the end that the record
    /// tells: its dead stones and its result.
    pub(crate) fn close(&self, last: &mut Game, chosen: Option<go::Rules>) {
        let mut is_cheap_to_count = true;
        if let Game::Go(game) = last {
            self.mark(game, chosen);
            is_cheap_to_count = game.dead().is_some();
        }
        // A result that is the game's own count stays one, and so follows a change of komi.
        if let Some(recorded) = self.info.verdict()
            && !(is_cheap_to_count && last.verdict() == Some(recorded))
        {
            last.overrule(recorded);
        }
    }

    /// People stop before they have captured what is dead, so without marks the estimate decides.
    fn mark(&self, game: &mut go::Game, chosen: Option<go::Rules>) {
        let named = || self.rules_text().is_some_and(|text| text.is_tromp_taylor);
        // Empty lists are marks only where the board has nothing to mark.
        let has_nothing_to_mark = |game: &go::Game| {
            matches!(self.last_marks(), Ok(Some(_)))
                && game.score(&[]).is_ok_and(|score| marks_of(game, &score).concat().is_empty())
        };
        let marked = self.marked_dead(game.position()).ok().flatten();
        if let Some(dead) = marked.or_else(|| has_nothing_to_mark(game).then(Vec::new)) {
            game.set_dead(Some(&dead)).expect("the points hold stones");
        } else if !chosen.map_or_else(named, |rules| rules.is_tromp_taylor()) {
            game.estimate_dead();
        }
    }

    /// The count of the last board, under `rules` as [`Record::replay`] takes them. It is that of
    /// the replayed game, but marks that cannot be read are an error.
    pub fn settle(&self, rules: Option<go::Rules>) -> Result<Settlement, NodeError> {
        Ok(self.last_game(rules, None)?.settle())
    }

    /// The game at the end, with these stones `dead` if any are named.
    fn last_game(
        &self,
        rules: Option<go::Rules>,
        dead: Option<&[Point]>,
    ) -> Result<Game, NodeError> {
        let mut last = self.game_at(rules, usize::MAX)?;
        match (&mut last, dead) {
            (Game::Go(game), Some(_)) => game.set_dead(dead)?,
            (Game::Go(_), None) => _ = self.last_marks()?,
            (Game::Reversi(_), Some([_, ..])) => {
                return Err(NodeError::Property("Reversi has no dead stones".to_owned()));
            }
            (Game::Reversi(_), _) => {}
        }
        Ok(last)
    }

    /// Ends the game with its count: that of [`Record::settle`], or with exactly these stones `dead`.
    /// In Go the last node also gets the territory marks, and other `rules` become the record's.
    pub fn end_by_count(
        &mut self,
        rules: Option<go::Rules>,
        dead: Option<&[Point]>,
    ) -> Result<Verdict, NodeError> {
        let last = self.last_game(rules, dead)?;
        let count = last.settle();
        let mut info = self.info.clone();
        info.result = Some(count.verdict().to_string());
        if let Game::Go(game) = &last
            && game.rules() != self.go_rules(None)
        {
            self.set_rules(&mut info, game.rules())?;
        }
        self.set_info(&info)?;
        self.set_marks(&last, &count)?;
        Ok(count.verdict())
    }

    /// Ends the game with a loss by [`Ending::Resignation`], [`Ending::Time`] or
    /// [`Ending::Forfeit`], and with no territory marks.
    pub fn end_by_loss(&mut self, loser: Color, ending: Ending) -> Result<Verdict, NodeError> {
        let verdict = Verdict::loss(loser, ending)?;
        let mut info = self.info.clone();
        info.result = Some(verdict.to_string());
        self.set_info(&info)?;
        let mut last = self.node_mut(self.last_node())?;
        TERRITORY.into_iter().try_for_each(|name| last.unset(name))?;
        Ok(verdict)
    }

    /// Names `rules` in `info`, and in the tree what that name cannot say.
    pub(super) fn set_rules(
        &mut self,
        info: &mut super::Info,
        rules: go::Rules,
    ) -> Result<(), NodeError> {
        let (name, superko) = rules::write(rules);
        info.rules = Some(name);
        match superko {
            Some(value) => self.node_mut(self.tree().info_node())?.set_text(rules::SUPERKO, value),
            None if self.customs.has_superko => {
                let has_it = |node: &Node<'_>| node.names().any(|name| name == rules::SUPERKO);
                let holders: Vec<_> = self.main_line().filter(has_it).map(Node::id).collect();
                holders.into_iter().try_for_each(|id| self.node_mut(id)?.unset(rules::SUPERKO))
            }
            None => Ok(()),
        }
    }

    /// Puts the territory marks of `count` on the last node.
    pub(super) fn set_marks(&mut self, last: &Game, count: &Settlement) -> Result<(), NodeError> {
        let (Game::Go(game), Settlement::Go(score)) = (last, count) else { return Ok(()) };
        let marks = marks_of(game, score);
        let is_blank = marks.concat().is_empty();
        let mut node = self.node_mut(self.last_node())?;
        for (name, points) in TERRITORY.into_iter().zip(marks) {
            if points.is_empty() && !is_blank {
                node.unset(name)?
            } else {
                node.set_points(name, &points)?
            }
        }
        Ok(())
    }

    pub(super) fn last_node(&self) -> NodeId {
        self.tree().main_line().last().unwrap_or(NodeId::ROOT)
    }
}

/// For each colour, its territory, and the opponent's dead stones even where they lie on none.
fn marks_of(game: &go::Game, score: &go::Score) -> [Vec<Point>; 2] {
    let position = game.position();
    Color::BOTH.map(|color| {
        let is_marked = |&point: &Point| match position.at(point) {
            Some(stone) => stone != color && score.dead.contains(point),
            None => score.owner(point) == Some(color),
        };
        position.size().points().filter(is_marked).collect()
    })
}
