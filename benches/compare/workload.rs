//! The files that every program in the benchmark reads, and the line that it prints.
//! `benches/README.md` describes both.

use std::{fmt::Write, hint::black_box, path::Path, time::Instant};

/// Whole numbers parted by white space: the board's side, an amount, the number of games, and for
/// each game its length and its actions.
pub struct Workload {
    pub side: usize,
    /// How often to replay the games, how many random games to play, or the depth of perft.
    pub amount: usize,
    pub games: Vec<Vec<usize>>,
}

impl Workload {
    pub fn read(path: &Path) -> Workload {
        let text = std::fs::read_to_string(path).expect("the workload can be read");
        let mut numbers = text.split_whitespace().map(|word| word.parse().expect("a whole number"));
        let mut next = || -> usize { numbers.next().expect("the workload is complete") };
        let (side, amount) = (next(), next());
        let games = (0..next()).map(|_| (0..next()).map(|_| next()).collect()).collect();
        Workload { side, amount, games }
    }

    pub fn write(&self, path: &Path) {
        let mut text = format!("{} {} {}", self.side, self.amount, self.games.len());
        for game in &self.games {
            write!(text, "\n{}", game.len()).unwrap();
            game.iter().for_each(|action| write!(text, " {action}").unwrap());
        }
        std::fs::write(path, text + "\n").expect("the workload can be written");
    }

    /// Replays the games once for the checksum, then `amount` times on the clock. `replay` gives
    /// the final board and the sum of what it counted; `cell` is 1 for Black and 2 for White.
    #[inline(always)]
    pub fn replay<M, B>(
        &self,
        decode: impl Fn(usize) -> M,
        mut replay: impl FnMut(&[M]) -> (B, u64),
        cell: impl Fn(&B, usize) -> u64,
    ) -> Report {
        let games: Vec<Vec<M>> =
            self.games.iter().map(|game| game.iter().map(|&a| decode(a)).collect()).collect();
        let mut checksum = 0;
        for game in &games {
            let (board, counted) = replay(game);
            let cells = (0..self.side * self.side).map(|at| (at as u64 + 1) * cell(&board, at));
            checksum += counted + cells.sum::<u64>();
        }
        let moves = self.amount * games.iter().map(Vec::len).sum::<usize>();
        Report::timed(|| {
            for game in (0..self.amount).flat_map(|_| &games) {
                black_box(&replay(black_box(game)));
            }
            (checksum, moves as u64)
        })
    }
}

/// What a program prints.
#[derive(Clone, Copy)]
pub struct Report {
    pub checksum: u64,
    /// The moves, leaves or steps done.
    pub count: u64,
    pub seconds: f64,
}

impl Report {
    /// Times `work`, which gives the checksum and the count.
    #[inline(always)]
    pub fn timed(work: impl FnOnce() -> (u64, u64)) -> Report {
        let start = Instant::now();
        let (checksum, count) = work();
        Report { checksum, count, seconds: start.elapsed().as_secs_f64() }
    }

    pub fn parse(line: &str) -> Option<Report> {
        let [checksum, count, seconds] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let (checksum, count) = (checksum.parse().ok()?, count.parse().ok()?);
        Some(Report { checksum, count, seconds: seconds.parse().ok()? })
    }

    pub fn print(self) {
        println!("{} {} {}", self.checksum, self.count, self.seconds);
    }
}
