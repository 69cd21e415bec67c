//! Reversi on an array, with the numbers of [`crate::go`].

#[derive(Clone, Debug)]
pub struct Reversi {
    pub side: usize,
    pub cells: Vec<i8>,
    pub turn: i8,
}

impl Reversi {
    pub fn new(side: usize) -> Reversi {
        let mut cells = vec![0; side * side];
        let at = (side / 2 - 1) * (side + 1);
        (cells[at], cells[at + 1], cells[at + side], cells[at + side + 1]) = (-1, 1, 1, -1);
        Reversi { side, cells, turn: 1 }
    }

    /// The discs that `color` would turn over from `at`, sorted.
    pub fn flips(&self, color: i8, at: usize) -> Vec<usize> {
        let mut flips = Vec::new();
        for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        {
            let line = (1..).map_while(|n: isize| {
                let row = (at / self.side).checked_add_signed(n * down)?;
                let col = (at % self.side).checked_add_signed(n * right)?;
                (row < self.side && col < self.side).then(|| row * self.side + col)
            });
            let run = line.clone().take_while(|&p| self.cells[p] == -color).count();
            if line.clone().nth(run).is_some_and(|end| self.cells[end] == color) {
                flips.extend(line.take(run));
            }
        }
        flips.sort_unstable();
        flips
    }

    fn squares(&self, color: i8) -> Vec<usize> {
        let legal = |&at: &usize| self.cells[at] == 0 && !self.flips(color, at).is_empty();
        (0..self.cells.len()).filter(legal).collect()
    }

    /// The legal actions; none once the game is over.
    pub fn legal(&self) -> Vec<usize> {
        let mut actions = self.squares(self.turn);
        if actions.is_empty() && !self.squares(-self.turn).is_empty() {
            actions.push(self.cells.len());
        }
        actions
    }

    /// Plays, and gives the discs turned over; or gives the reason against it.
    pub fn play(&mut self, action: usize) -> Result<Vec<usize>, &'static str> {
        let mut flips = Vec::new();
        if action == self.cells.len() {
            if *self.legal().first().ok_or("game_over")? != action {
                return Err("must_move");
            }
        } else {
            if *self.cells.get(action).ok_or("off_board")? != 0 {
                return Err("occupied");
            }
            flips = self.flips(self.turn, action);
            flips.first().ok_or("no_flips")?;
            flips.iter().chain([&action]).for_each(|&at| self.cells[at] = self.turn);
        }
        self.turn = -self.turn;
        Ok(flips)
    }

    pub fn perft(&self, depth: usize) -> u64 {
        let below = |action| {
            let mut child = self.clone();
            child.play(action).unwrap();
            child.perft(depth - 1)
        };
        if depth == 0 { 1 } else { self.legal().into_iter().map(below).sum::<u64>().max(1) }
    }
}
