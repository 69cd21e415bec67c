//! Playing a line for its last position alone. Go under simple ko then needs no history.

use flipko_core::{Color, Game, Move, Position, go};

use super::{Cursor, Illegal, Line, Step};

/// How far a replay came, without the game that led there.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reached {
    /// The last position, or the one before what was illegal.
    pub position: Position,
    /// The stones that Black has taken, and those that White has. Reversi has none.
    pub prisoners: [u32; 2],
    /// Counted as [`Replay::moves`](crate::records::Replay::moves) is.
    pub moves: usize,
    /// What stopped it early.
    pub illegal: Option<Illegal>,
}

impl Reached {
    /// Plays `line` on a bare position. None unless it is legal Go that needs no history to judge.
    pub(in crate::records) fn without_game(line: &Line, rules: go::Rules) -> Option<Reached> {
        let (Position::Go(start), go::Ko::Simple) = (line.start, rules.ko) else { return None };
        let mut position = start.with_suicide(rules.suicide);
        let mut prisoners = [0; 2];
        let mut moves = 0;
        let mut has_white_played = false;
        let mut rest = &line.steps[..];
        while let Some(step) = rest.first() {
            let mut taken = 1;
            match *step {
                Step::Move(color, _) => {
                    position = position.with_turn(color?);
                    let run = Alternation::play(&mut position, rest)?;
                    prisoners = [prisoners[0] + run.prisoners[0], prisoners[1] + run.prisoners[1]];
                    has_white_played |= run.placed[Color::White as usize] > 0;
                    moves += run.moves;
                    taken = run.moves;
                }
                Step::Setup(ref changes) => position.setup(changes).ok()?,
                Step::Turn(color) => position = position.with_turn(color),
            }
            rest = &rest[taken..];
        }
        // While a handicap may still be being placed, only a game knows whose turn it is.
        let is_turn_known = line.declared < 2 || has_white_played;
        is_turn_known.then(|| Reached {
            position: position.into(),
            prisoners,
            moves,
            illegal: None,
        })
    }

    /// Plays the rest of `line` in the game of `cursor`.
    pub(in crate::records) fn with_game(line: &Line, mut cursor: Cursor) -> Reached {
        let illegal = cursor.run(line, |_, _| false).err();
        let prisoners = match &cursor.game {
            Game::Go(game) => Color::BOTH.map(|color| game.prisoners(color)),
            Game::Reversi(_) => [0; 2],
        };
        Reached { position: cursor.game.position(), prisoners, moves: cursor.moves, illegal }
    }
}

/// Moves that were played in turn. Each array has Black's number and then White's.
struct Alternation {
    moves: usize,
    placed: [u32; 2],
    prisoners: [u32; 2],
}

impl Alternation {
    /// Plays the moves that open `steps`, for as long as they are in turn. None if one is refused.
    fn play(position: &mut go::Position, steps: &[Step]) -> Option<Alternation> {
        let stones =
            |position: &go::Position| Color::BOTH.map(|it| position.stones(it).len() as u32);
        let before = stones(position);
        let first = position.turn();
        let mut turn = first;
        let mut moves = 0;
        let mut passes = [0; 2];
        let in_turn = steps.iter().map_while(|step| match *step {
            Step::Move(color, mv) if color == Some(turn) => {
                if mv == Move::Pass {
                    passes[turn as usize] += 1;
                }
                moves += 1;
                turn = turn.opponent();
                Some(mv)
            }
            _ => None,
        });
        position.replay(in_turn).ok()?;

        let turns = |color: Color| (moves + usize::from(color == first)) as u32 / 2;
        let placed = Color::BOTH.map(|color| turns(color) - passes[color as usize]);
        // Every stone that is gone counts for the opponent, even after a suicide.
        let after = stones(position);
        let gone = |side: usize| before[side] + placed[side] - after[side];
        let prisoners = Color::BOTH.map(|color| gone(color.opponent() as usize));
        Some(Alternation { moves, placed, prisoners })
    }
}
