//! The end of a game of Go: its marks, its count and its verdict.

use crate::{
    Color, Ending, Error, IllegalMove, Kind, Move, Point, Verdict,
    go::{
        Estimate, Game, PointSet, Score,
        ending::score::{Marks, Table},
    },
};

impl Game {
    /// The result; none until the game is over. After two passes it is that of [`Game::settle`].
    pub fn verdict(&self) -> Option<Verdict> {
        self.given_verdict().or_else(|| self.is_over().then(|| self.settle().verdict()))
    }

    /// The result, if it does not come from counting the board.
    pub fn given_verdict(&self) -> Option<Verdict> {
        self.ruling.or(self.counters.is_third_time.then_some(Verdict::VOID))
    }

    /// Ends the game with a loss, an agreed draw or no result. After two passes that is still
    /// possible, since the players have yet to agree on the count; after any other end it is not.
    pub fn end(&mut self, verdict: Verdict) -> Result<(), IllegalMove> {
        if self.given_verdict().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.overrule(verdict);
        Ok(())
    }

    /// Gives the game this result, whatever it had.
    pub fn overrule(&mut self, verdict: Verdict) {
        self.ruling = Some(verdict);
    }

    /// The stones that are marked dead; none if there are no marks.
    pub fn dead(&self) -> Option<PointSet> {
        if let Marks::Stones(dead) = self.marks { Some(dead) } else { None }
    }

    /// Marks the chains on these points as dead, and all others as alive; none removes the marks.
    /// A move, a setup, [`Game::undo`] and [`Game::resume`] remove them too.
    pub fn set_dead(&mut self, dead: Option<&[Point]>) -> Result<(), Error> {
        let dead = dead.map(|points| self.chains_through(points)).transpose()?;
        self.marks = dead.map_or(Marks::None, Marks::Stones);
        self.recount();
        Ok(())
    }

    /// The [estimate](super::Position::estimate_under) of the position, under the game's rules.
    pub fn estimate(&self) -> Estimate {
        self.position().estimate_under(self.rules())
    }

    /// Marks the stones that the [estimate](Game::estimate) finds dead, so that the board is counted
    /// as it stands.
    pub fn mark_estimate(&mut self) {
        let dead: Vec<_> = self.estimate().dead.iter().collect();
        self.set_dead(Some(&dead)).expect("the estimate names stones");
    }

    /// Has the [estimate](Game::estimate) decide the dead stones, in place of any marks
    /// and until the game next changes. It is made only when the game is counted.
    pub fn estimate_dead(&mut self) {
        self.marks = Marks::Estimated;
        self.recount();
    }

    /// Lets a margin that was given follow a change to the marks or the komi.
    pub(crate) fn recount(&mut self) {
        if self.ruling.is_some_and(|verdict| verdict.ending == Ending::Margin) {
            self.ruling = Some(self.settle().verdict());
        }
    }

    /// Counts the board. The dead stones are the first of these that applies:
    ///
    /// 1. Those that are [marked](Game::set_dead), or [left to the estimate](Game::estimate_dead).
    /// 2. Under Tromp-Taylor rules, none.
    /// 3. Once a game under territory scoring is over, those of the estimate.
    /// 4. Those inside the opponent's pass-alive territory.
    ///
    /// With the estimate's, a game that did not end in two passes is first [played out](Score::added).
    pub fn settle(&self) -> Score {
        self.table(self.marks).settle()
    }

    /// Counts the board with exactly these stones dead, whatever is marked. Naming one stone of a
    /// chain names the whole chain.
    pub fn score(&self, dead: &[Point]) -> Result<Score, Error> {
        Ok(self.table(Marks::Stones(self.chains_through(dead)?)).settle())
    }

    /// Like [`Game::settle`], but the chains on `dead` are dead and those on `alive` are alive,
    /// whatever the marks or the estimate say. A chain that both name is alive.
    pub fn corrected_score(&self, dead: &[Point], alive: &[Point]) -> Result<Score, Error> {
        self.corrected(self.marks, dead, alive)
    }

    /// Like [`Game::corrected_score`], but starts from the estimate, whatever is marked. Unlike
    /// [`Game::estimate_dead`], it leaves the game and its result as they are.
    pub fn estimated_score(&self, dead: &[Point], alive: &[Point]) -> Result<Score, Error> {
        self.corrected(Marks::Estimated, dead, alive)
    }

    fn corrected(&self, marks: Marks, dead: &[Point], alive: &[Point]) -> Result<Score, Error> {
        Ok(self.table(marks).corrected(self.chains_through(dead)?, self.chains_through(alive)?))
    }

    fn table(&self, marks: Marks) -> Table<'_> {
        let mut passes = [0; 2];
        if self.rules().has_pass_stones() {
            self.moves()
                .for_each(|(color, mv)| passes[color as usize] += u32::from(mv == Move::Pass));
        }
        Table {
            position: self.position(),
            rules: self.rules(),
            marks,
            is_over: self.is_over(),
            is_passed_out: self.is_passed_out(),
            handicap: self.handicap(),
            prisoners: Color::BOTH.map(|color| self.prisoners(color)),
            passes,
        }
    }

    pub(crate) fn chains_through(&self, points: &[Point]) -> Result<PointSet, Error> {
        let size = self.position().size();
        points.iter().try_fold(PointSet::none(size), |stones, &point| {
            match self.position().chain(point) {
                Some(chain) => Ok(stones | chain.stones),
                None if !size.contains(point) => Err(IllegalMove::OffBoard.into()),
                None => Err(Error::NoStone(Kind::Go.format_move(size, point.into()))),
            }
        })
    }

    /// Whether two games on one board have the same result and the same dead stones. A count that
    /// was written down as a result and marks still equals the count that it came from.
    pub(crate) fn ends_as(&self, other: &Game) -> bool {
        let end = |game: &Game| match game.verdict() {
            Some(verdict) if verdict.margin.is_some() && game.is_passed_out() => {
                (Some(verdict), Some(game.settle().dead))
            }
            verdict => (verdict, game.dead()),
        };
        (self.ruling, self.marks, self.is_over()) == (other.ruling, other.marks, other.is_over())
            || end(self) == end(other)
    }
}
