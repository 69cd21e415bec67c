//! Go on an array: 1 is black, -1 white, 0 empty. An action is `row * width + col`, or the area
//! for a pass.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repetition {
    /// On a bare position, which has no past.
    Allowed,
    /// In a game under simple ko.
    EndsAtThird,
    Positional,
    Situational,
}

#[derive(Clone, Debug)]
pub struct Go {
    pub width: usize,
    pub cells: Vec<i8>,
    pub turn: i8,
    pub suicide: bool,
    pub repetition: Repetition,
    /// The point and the colour that may not play on it.
    pub ko: Option<(usize, i8)>,
    /// Taken by Black, and by White.
    pub prisoners: [usize; 2],
    pub passes: usize,
    /// Each board so far, with the colour that had just moved.
    pub seen: Vec<(Vec<i8>, i8)>,
}

struct Outcome {
    cells: Vec<i8>,
    captured: Vec<usize>,
    lost: usize,
}

impl Go {
    pub fn new(width: usize, height: usize) -> Go {
        Go {
            width,
            cells: vec![0; width * height],
            turn: 1,
            suicide: false,
            repetition: Repetition::Allowed,
            ko: None,
            prisoners: [0; 2],
            passes: 0,
            seen: Vec::new(),
        }
    }

    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, col) = (self.width, at % self.width);
        let all = [
            (col > 0).then(|| at - 1),
            (col + 1 < width).then(|| at + 1),
            at.checked_sub(width),
            (at + width < self.cells.len()).then(|| at + width),
        ];
        all.into_iter().flatten()
    }

    /// The connected points like the one `at`, and the other points beside them, both sorted.
    pub fn region(&self, cells: &[i8], at: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut inside, mut border, mut next) = (vec![at], Vec::new(), 0);
        let mut visited = vec![false; cells.len()];
        visited[at] = true;
        while next < inside.len() {
            for beside in self.neighbours(inside[next]) {
                if !std::mem::replace(&mut visited[beside], true) {
                    if cells[beside] == cells[at] { &mut inside } else { &mut border }.push(beside);
                }
            }
            next += 1;
        }
        inside.sort_unstable();
        border.sort_unstable();
        (inside, border)
    }

    fn take_if_dead(&self, cells: &mut [i8], at: usize) -> Vec<usize> {
        if self.neighbours(at).any(|p| cells[p] == 0) {
            return Vec::new();
        }
        let (chain, border) = self.region(cells, at);
        if border.iter().any(|&p| cells[p] == 0) {
            return Vec::new();
        }
        chain.iter().for_each(|&p| cells[p] = 0);
        chain
    }

    fn attempt(&self, color: i8, at: usize) -> Result<Outcome, &'static str> {
        if *self.cells.get(at).ok_or("off_board")? != 0 {
            return Err("occupied");
        }
        if self.ko == Some((at, color)) {
            return Err("ko");
        }
        let (mut cells, mut captured) = (self.cells.clone(), Vec::new());
        cells[at] = color;
        for beside in self.neighbours(at) {
            if cells[beside] == -color {
                captured.extend(self.take_if_dead(&mut cells, beside));
            }
        }
        let lost = self.take_if_dead(&mut cells, at).len();
        if lost == 1 || (lost > 1 && !self.suicide) {
            return Err("suicide");
        }
        let forbids = |(board, mover): &(Vec<i8>, i8)| {
            *board == cells && (self.repetition == Repetition::Positional || *mover == color)
        };
        if self.repetition != Repetition::EndsAtThird && self.seen.iter().any(forbids) {
            return Err("superko");
        }
        Ok(Outcome { cells, captured, lost })
    }

    /// Whether a cycle has ended the game. Two passes come first.
    pub fn is_void(&self) -> bool {
        let times = self.seen.iter().filter(|&seen| Some(seen) == self.seen.last()).count();
        self.repetition == Repetition::EndsAtThird && self.passes < 2 && times >= 3
    }

    pub fn is_over(&self) -> bool {
        self.passes >= 2 || self.is_void()
    }

    /// Lets a game that is over go on. Under simple ko, repetitions count from here.
    pub fn resume(&mut self) {
        if self.is_over() {
            self.passes = 0;
            if self.repetition == Repetition::EndsAtThird {
                self.seen.drain(..self.seen.len() - 1);
            }
        }
    }

    /// Plays, and gives the stones captured and lost; or gives the reason against it.
    pub fn play(&mut self, color: i8, action: usize) -> Result<(usize, usize), &'static str> {
        if self.is_over() {
            return Err("game_over");
        }
        let is_pass = action == self.cells.len();
        let Outcome { cells, captured, lost } = match is_pass {
            true => Outcome { cells: self.cells.clone(), captured: Vec::new(), lost: 0 },
            false => self.attempt(color, action)?,
        };
        if self.repetition != Repetition::Allowed {
            if self.seen.is_empty() {
                self.seen.push((self.cells.clone(), -color));
            }
            self.seen.push((cells.clone(), color));
        }
        self.ko = None;
        if let [taken] = captured[..] {
            let (chain, border) = self.region(&cells, action);
            if chain.len() == 1 && border.iter().filter(|&&p| cells[p] == 0).count() == 1 {
                self.ko = Some((taken, -color));
            }
        }
        self.prisoners[usize::from(color < 0)] += captured.len();
        self.prisoners[usize::from(color > 0)] += lost;
        self.passes = if is_pass { self.passes + 1 } else { 0 };
        (self.cells, self.turn) = (cells, -color);
        Ok((captured.len(), lost))
    }

    /// The legal actions, the pass last.
    pub fn legal(&self) -> Vec<usize> {
        let pass = self.cells.len();
        let allowed = |&at: &usize| at == pass || self.attempt(self.turn, at).is_ok();
        if self.is_over() { Vec::new() } else { (0..=pass).filter(allowed).collect() }
    }

    /// Whose stone or surrounded point each is.
    pub fn owners(&self) -> Vec<i8> {
        let owner = |at: usize| {
            let border = self.region(&self.cells, at).1;
            let touches = |color| i8::from(border.iter().any(|&p| self.cells[p] == color));
            if self.cells[at] == 0 { touches(1) - touches(-1) } else { self.cells[at] }
        };
        (0..self.cells.len()).map(owner).collect()
    }

    /// The pass-alive stones of `color` and its pass-alive territory, sorted, by Benson's algorithm.
    pub fn pass_alive(&self, color: i8) -> [Vec<usize>; 2] {
        let own: Vec<_> = self.cells.iter().map(|&cell| i8::from(cell == color)).collect();
        let parts = |of: i8| {
            let mut parts: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
            for at in (0..own.len()).filter(|&at| own[at] == of) {
                if !parts.iter().any(|(inside, _)| inside.contains(&at)) {
                    parts.push(self.region(&own, at));
                }
            }
            parts
        };
        let (mut chains, mut regions) = (parts(1), parts(0));
        loop {
            let before = chains.len();
            chains.retain(|(_, beside)| {
                let is_covered = |at| beside.contains(at) || self.cells[*at] != 0 && !self.suicide;
                regions.iter().filter(|(inside, _)| inside.iter().all(is_covered)).count() >= 2
            });
            let lives = |at| chains.iter().any(|(stones, _)| stones.contains(at));
            let enclosed = regions.iter().filter(|it| !it.1.is_empty() && it.1.iter().all(lives));
            regions = enclosed.cloned().collect();
            if chains.len() == before {
                break;
            }
        }
        let is_inner = |&&at: &&usize| self.neighbours(at).all(|p| own[p] == 0);
        regions.retain(|(inside, _)| inside.iter().filter(is_inner).count() < 2);
        [chains, regions].map(|parts| {
            let mut points: Vec<_> = parts.into_iter().flat_map(|(inside, _)| inside).collect();
            points.sort_unstable();
            points
        })
    }

    /// The stones that lie in the opponent's pass-alive territory, sorted.
    pub fn caught(&self) -> Vec<usize> {
        let [black, white] = [1, -1].map(|color| self.pass_alive(color)[1].clone());
        let is_caught = |at: &usize| match self.cells[*at] {
            0 => false,
            1 => white.contains(at),
            _ => black.contains(at),
        };
        (0..self.cells.len()).filter(is_caught).collect()
    }

    /// Whether `at` is a one-point eye of the player to move.
    pub fn is_eye(&self, at: usize) -> bool {
        let (width, height) = (self.width, self.cells.len() / self.width);
        let is_diagonal = |p: &usize| {
            (p / width).abs_diff(at / width) == 1 && (p % width).abs_diff(at % width) == 1
        };
        let near = at.saturating_sub(width + 1)..(at + width + 2).min(width * height);
        let held = near.filter(is_diagonal).filter(|&p| self.cells[p] == -self.turn).count();
        let at_edge = self.neighbours(at).count() < 4;
        self.neighbours(at).all(|p| self.cells[p] == self.turn) && held + usize::from(at_edge) < 2
    }
}
