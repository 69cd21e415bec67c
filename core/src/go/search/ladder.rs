//! Ladders: chains that are captured by an unbroken run of ataris.
//!
//! The attacker only ever takes one of the chain's two liberties. The defender extends to its last
//! one, or captures a stone that touches the chain. A third liberty is an escape.
//!
//! ```text
//! . . . . . .      O has two liberties. After Black's 1 it runs to 2 and has two again,
//! . . X X . .      Black takes 3, and so on to the edge, unless a white stone stands in the way.
//! . X O 2 3 .
//! . . 1 4 . .
//! ```

use crate::{
    Color, Move, Point,
    go::{
        PointSet, Position,
        board::{
            atari::ataris_among,
            bits::{Bits, Half, with_layout},
            placing::Board,
            shifts::{Shifts, beside_several, beside_three},
            zobrist::Stone,
        },
    },
    simd::{Kernel, on_active},
};

/// The moves that are tried for one chain. Past them it escapes.
const MOST_MOVES: usize = 10_000;

/// How ladders are read, and what is asked of them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    /// Whether a chain [in a double ko](Position::is_in_double_ko) is caught, as KataGo has it.
    pub double_ko_kills: bool,
    /// The player whose first moves are wanted.
    pub attacker: Option<Color>,
}

/// What a [`Reading`] finds.
pub(crate) struct Ladders {
    pub caught: PointSet,
    /// The attacker's ataris that lead to a capture.
    pub ataris: PointSet,
}

impl Position {
    /// The stones of both colours that a ladder captures, whoever is to move: chains with one
    /// liberty that cannot escape though they move first, and chains with two that can be caught.
    ///
    /// A chain escapes if the attacker has to win a ko, or if 10,000 moves of search do not decide.
    #[inline]
    pub fn ladders(&self) -> PointSet {
        on_active!(kernel => self.ladders_on(kernel))
    }

    pub(crate) fn ladders_on(&self, kernel: impl Kernel) -> PointSet {
        self.read_ladders_on(kernel, Reading::default()).caught
    }

    pub(crate) fn read_ladders(&self, reading: Reading) -> Ladders {
        on_active!(kernel => self.read_ladders_on(kernel, reading))
    }

    #[inline(never)]
    fn read_ladders_on(&self, kernel: impl Kernel, reading: Reading) -> Ladders {
        let words = with_layout!(self.size(), H => kernel.enter(
            #[inline(always)]
            || {
                let [caught, ataris] = read_all::<H<_>>(kernel.simd(), self, reading);
                [caught.words(), ataris.words()]
            },
        ));
        let [caught, ataris] = words.map(|words| PointSet { words, size: self.size() });
        Ladders { caught, ataris }
    }

    /// Whether the chain on `point` can neither capture nor gain a third liberty, while the
    /// attacker can take a ko on each of its two. Only the defender's stones border those.
    #[cold]
    fn is_in_double_ko(&self, point: Point) -> bool {
        let prey = self.chain(point).expect("the prey is on the board");
        let in_atari = |point| self.chain(point).filter(|chain| chain.liberties.len() == 1);
        let is_ko = |mouth: Point| {
            let beside = PointSet::of(self.size(), [mouth]).neighbours();
            beside.iter().filter_map(in_atari).map(|chain| chain.stones.len()).eq([1])
        };
        let is_hopeless = |mouth| is_ko(mouth) && self.liberties_with(prey.color, mouth) <= 2;
        prey.liberties.iter().all(is_hopeless)
            && prey.stones.neighbours().iter().all(|point| in_atari(point).is_none())
    }
}

/// The two sets of [`Ladders`].
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_all<H: Half>(simd: H::Simd, position: &Position, reading: Reading) -> [Bits<H>; 2] {
    let none = Bits::none(simd);
    let mut caught = none;
    let mut ataris = none;
    let mut forks = Vec::new();
    for defender in Color::BOTH {
        let mut board = Board::<H>::load(simd, position, defender);
        // Suicide neither gains a liberty nor takes one.
        board.state.suicide = false;
        let mut rest = board.own - sure_of_three_liberties(board.own, board.empty());
        while !rest.is_empty() {
            let prey = rest.first().flood(rest);
            rest = rest - prey;
            let liberties = prey.neighbours() & board.empty();
            let stage = match liberties.len() {
                1 => Stage::FirstAnswer,
                2 => Stage::FirstAtari,
                _ => continue,
            };
            let board = if stage == Stage::FirstAtari { board.turned() } else { board };
            let chase = Chase { board, prey, stage, double_ko_kills: reading.double_ko_kills };
            // One search for each first move that is asked about, or else one for all.
            let tries_each =
                stage == Stage::FirstAtari && reading.attacker == Some(board.state.turn);
            let mut untried = if tries_each { liberties } else { none };
            loop {
                let first = if tries_each { untried.first() } else { none };
                let choice =
                    if tries_each { Choice::Some { first, others: none } } else { chase.choice() };
                if chase.search(choice, &mut forks) == End::Caught {
                    caught = caught | prey;
                    ataris = ataris | first;
                }
                untried = untried - first;
                if untried.is_empty() {
                    break;
                }
            }
        }
    }
    [caught, ataris]
}

/// Most of the `stones` whose chain has three liberties or more, and no others. Finding these all at
/// once leaves few chains to be counted one by one.
#[cfg_attr(not(debug_assertions), inline(always))]
fn sure_of_three_liberties<H: Half>(stones: Bits<H>, empty: Bits<H>) -> Bits<H> {
    // No two stones of a pair, or of a straight row of three, share a liberty.
    let with_one = stones & empty.neighbours();
    let pairs = beside_several(empty) & with_one.neighbours();
    let rows =
        with_one & ((with_one.left() & with_one.right()) | (with_one.up() & with_one.down()));
    (stones & (beside_three(empty) | pairs | rows)).flood(stones)
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Caught,
    Escaped,
}

/// What is to be played next.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstAtari,
    /// The defender may retake any ko here, as if there were a threat to play first.
    FirstAnswer,
    Atari,
    Answer,
}

impl Stage {
    fn next(self) -> Stage {
        match self {
            Stage::FirstAtari => Stage::FirstAnswer,
            Stage::FirstAnswer | Stage::Answer => Stage::Atari,
            Stage::Atari => Stage::Answer,
        }
    }

    /// The end that the player to move is after.
    fn goal(self) -> End {
        match self {
            Stage::FirstAtari | Stage::Atari => End::Caught,
            Stage::FirstAnswer | Stage::Answer => End::Escaped,
        }
    }
}

/// The moves worth trying.
enum Choice<H> {
    /// The chase is over.
    None(End),
    /// The defender can only extend, which captures nothing and makes `chain`.
    Extend {
        liberty: Bits<H>,
        chain: Bits<H>,
    },
    Some {
        first: Bits<H>,
        others: Bits<H>,
    },
}

#[derive(Clone, Copy)]
struct Chase<H> {
    board: Board<H>,
    prey: Bits<H>,
    stage: Stage,
    double_ko_kills: bool,
}

/// A chase to come back to, if the move that was tried there fails.
struct Fork<H> {
    chase: Chase<H>,
    untried: Bits<H>,
}

impl<H: Half> Chase<H> {
    /// Depth first. Most moves are forced, and only a real choice puts a board in `forks`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn search(mut self, mut choice: Choice<H>, forks: &mut Vec<Fork<H>>) -> End {
        forks.clear();
        for _ in 0..MOST_MOVES {
            let (stone, untried) = match choice {
                Choice::Some { first, others } => (first, others),
                Choice::Extend { liberty, chain } => {
                    choice = self.extend(liberty, chain);
                    continue;
                }
                Choice::None(end) => loop {
                    let Some(fork) = forks.pop() else { return end };
                    if fork.chase.stage.goal() != end {
                        self = fork.chase;
                        let first = fork.untried.first();
                        break (first, fork.untried - first);
                    }
                },
            };
            if !untried.is_empty() {
                forks.push(Fork { chase: self, untried });
            }
            choice = match self.play(stone.only().expect("a choice is one point")) {
                Ok(()) => self.choice(),
                Err(end) => Choice::None(end),
            };
        }
        End::Escaped
    }

    /// Plays a [`Choice::Extend`], which needs no search for captures, and gives the next choice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extend(&mut self, liberty: Bits<H>, chain: Bits<H>) -> Choice<H> {
        let point = liberty.only().expect("a chain in atari has one liberty");
        // The move reads ataris only to find a capture or a suicide, and this is neither.
        let no_ataris = Bits::none(liberty.simd());
        self.board.play_given(Move::Place(point), Some(no_ataris)).expect("it gains two liberties");
        self.prey = chain;
        self.stage = Stage::Atari;
        self.two_ataris(chain.neighbours() & self.board.empty())
    }

    /// An illegal move loses.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play(&mut self, point: Point) -> Result<(), End> {
        if self.stage == Stage::FirstAnswer {
            self.board.state.ko = Stone::NONE;
        }
        if self.board.play(Move::Place(point)).is_err() {
            return Err(self.stage.next().goal());
        }
        self.stage = self.stage.next();
        if self.stage == Stage::Atari {
            self.prey = self.prey.flood(self.board.other);
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn choice(&self) -> Choice<H> {
        let around = self.prey.neighbours();
        let liberties = around & self.board.empty();
        match self.stage {
            Stage::FirstAtari | Stage::Atari => self.ataris(liberties),
            Stage::Answer if self.board.state.ko != Stone::NONE => Choice::None(End::Escaped),
            Stage::FirstAnswer | Stage::Answer => self.answers(around, liberties),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ataris(&self, liberties: Bits<H>) -> Choice<H> {
        match liberties.len() {
            0 | 1 => Choice::None(End::Caught),
            2 => self.two_ataris(liberties),
            _ => Choice::None(End::Escaped),
        }
    }

    /// The attacker's choice between two `liberties`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn two_ataris(&self, liberties: Bits<H>) -> Choice<H> {
        if self.double_ko_kills && self.is_in_double_ko(liberties) {
            return Choice::None(End::Caught);
        }
        let one = liberties.first();
        let another = liberties - one;
        // What the defender would have by extending to each, once the other is taken. A capture by
        // either player could only add to it.
        let by_one = self.gain(one, liberties);
        let by_another = self.gain(another, liberties);
        if by_one.min(by_another) > 2 {
            return Choice::None(End::Escaped);
        }
        // The more open one is the likelier to work, and has to be taken if it leads to three.
        let first = Bits::choose(by_one >= by_another, one, another);
        if by_one.max(by_another) > 2 {
            return Choice::Some { first, others: Bits::none(first.simd()) };
        }
        Choice::Some { first, others: liberties - first }
    }

    /// It counts only once the defender has moved.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_in_double_ko(&self, liberties: Bits<H>) -> bool {
        let is_open = liberties.neighbours().meets(self.board.empty() | self.board.own);
        if is_open || self.stage != Stage::Atari {
            return false;
        }
        let mut position = Position::new(self.board.state.size);
        self.board.store(&mut position);
        position.is_in_double_ko(self.prey.first().only().expect("the first is one point"))
    }

    /// With the attacker to move: the new liberties of a stone at `point`, beyond `liberties`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gain(&self, point: Bits<H>, liberties: Bits<H>) -> usize {
        let joined = point.flood(self.board.other - self.prey);
        (joined.neighbours() & (self.board.empty() - liberties)).len()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn answers(&self, around: Bits<H>, liberty: Bits<H>) -> Choice<H> {
        let chasers = self.board.other;
        let empty = self.board.empty();
        // Most chases end here, and counting is quicker than playing. A capture could only add more.
        let extended = (self.prey | liberty).flood(self.board.own);
        let gained = (extended.neighbours() & (empty - liberty)).len();
        if gained > 2 {
            return Choice::None(End::Escaped);
        }
        let with_liberty = chasers & empty.neighbours();
        let safe = chasers & (beside_several(empty) | (with_liberty & with_liberty.neighbours()));
        let safe = safe | (safe.neighbours() & chasers);
        let touching = (around | liberty.neighbours()) & chasers;
        let weak = ataris_among(&self.board, touching - safe, safe);
        if weak.is_empty() {
            if gained < 2 {
                return Choice::None(End::Caught);
            }
            return Choice::Extend { liberty, chain: extended };
        }
        let captures = ((weak & around).flood(weak).neighbours() & empty) - liberty;
        if captures.is_empty() {
            return Choice::Some { first: liberty, others: captures };
        }
        let first = captures.first();
        Choice::Some { first, others: (captures - first) | liberty }
    }
}
