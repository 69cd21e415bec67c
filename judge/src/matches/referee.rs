//! One game between two engines that have the board.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use flipko_core::{Color, Ending, Error, Game, Move, Verdict};
use flipko_formats::records::Info;

use super::{
    Clock, Settings,
    commands::{self, letter},
    openings::Opening,
};
use crate::gtp::{Engine, Fault, quote};

/// The default limit on moves, for each point of the board.
const MOVES_PER_POINT: usize = 4;

/// A game that is over.
pub struct Finished {
    pub game: Game,
    /// After each of the engines' moves, the mover's clock.
    pub clocks: Vec<Clock>,
    pub end: End,
    /// Black's engine's own score and White's, if it is not ours.
    pub disputes: [Option<String>; 2],
    /// Whether each engine can play another game.
    pub is_sound: [bool; 2],
}

pub enum End {
    /// By the rules, or by resignation.
    Plain,
    Limit,
    Fault(Color, Fault),
}

struct Referee<'a> {
    game: Game,
    engines: &'a mut [Engine; 2],
    time_left: Option<[Clock; 2]>,
    clocks: Vec<Clock>,
}

/// A game lost before its end.
struct Loss {
    loser: Color,
    ending: Ending,
    /// None for a resignation.
    fault: Option<Fault>,
}

fn forfeit(loser: Color) -> impl Fn(Fault) -> Loss {
    move |fault| Loss { loser, ending: Ending::Forfeit, fault: Some(fault) }
}

/// Plays a game between Black's engine and White's. None if `stop` is set before its end.
pub fn play(
    settings: &Settings,
    opening: &Opening,
    engines: &mut [Engine; 2],
    stop: &AtomicBool,
) -> Option<Finished> {
    let time_left = settings.clock.map(|clock| [clock; 2]);
    let mut referee =
        Referee { game: opening.start.clone(), engines, time_left, clocks: Vec::new() };
    let limit = settings.max_moves.unwrap_or(MOVES_PER_POINT * opening.start.size().area());
    let kind = opening.start.kind();

    let mut loss = referee.open(opening).err();
    let mut moves = opening.moves.iter().filter(|&&(_, mv)| kind.counts(mv)).count();
    while loss.is_none() && !referee.game.is_over() && moves < limit {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        loss = referee.take_turn().err();
        moves += 1;
    }

    let (mut disputes, mut is_sound) = ([None, None], [true; 2]);
    let end = match loss {
        Some(Loss { loser, ending, fault }) => {
            referee.game.overrule(Verdict::won(loser.opponent(), ending));
            is_sound[loser as usize] = fault.is_none();
            fault.map_or(End::Plain, |fault| End::Fault(loser, fault))
        }
        None if referee.game.given_verdict().is_some() => End::Plain,
        None if !referee.game.is_over() => {
            let verdict = referee.count();
            referee.game.overrule(verdict);
            End::Limit
        }
        None => {
            let verdict = referee.count();
            for (side, engine) in referee.engines.iter_mut().enumerate() {
                // The game is over, so an engine that fails now is only replaced.
                let score = engine.offer("final_score");
                is_sound[side] = score.is_ok();
                disputes[side] =
                    score.ok().flatten().and_then(|it| dispute(&referee.game, verdict, it));
            }
            End::Plain
        }
    };
    Some(Finished { game: referee.game, clocks: referee.clocks, end, disputes, is_sound })
}

/// An engine's `score`, if that is a result and not ours.
fn dispute(game: &Game, ours: Verdict, score: String) -> Option<String> {
    let mut info = Info::default();
    info.result = Some(score);
    let theirs = info.verdict()?;
    // Engines of Othello differ on whether the empty squares go to the winner.
    let discs = match game {
        Game::Reversi(game) => Some(f64::from(game.position().score().margin())),
        Game::Go(_) => None,
    };
    let agrees =
        theirs.winner == ours.winner && [None, ours.margin, discs].contains(&theirs.margin);
    (!agrees).then(|| theirs.to_string())
}

impl Referee<'_> {
    fn open(&mut self, opening: &Opening) -> Result<(), Loss> {
        for &(color, mv) in &opening.moves {
            self.game.play_as(color, mv).expect("an opening has been played before");
            Color::BOTH.into_iter().try_for_each(|to| self.tell(to, color, mv))?;
        }
        Ok(())
    }

    fn tell(&mut self, to: Color, color: Color, mv: Move) -> Result<(), Loss> {
        commands::play(&mut self.engines[to as usize], &self.game, color, mv).map_err(forfeit(to))
    }

    /// Has the player to move make one. A forced pass in Reversi is made first, with no engine asked.
    fn take_turn(&mut self) -> Result<(), Loss> {
        if matches!(&self.game, Game::Reversi(game) if game.position().must_pass()) {
            self.game.play(Move::Pass).expect("the pass is forced");
        }
        let color = self.game.turn();
        let answer = self.ask_for_move(color)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(Loss { loser: color, ending: Ending::Resignation, fault: None });
        }
        let illegal = |error: Error| {
            let fault = format!("made the illegal move {}: {error}", quote(&answer));
            forfeit(color)(Fault::Other(fault))
        };
        let mv = self.game.kind().parse_move(self.game.size(), &answer).map_err(illegal)?;
        self.game.play(mv).map_err(|refusal| illegal(refusal.into()))?;
        self.clocks.extend(self.time_left.map(|left| left[color as usize]));
        self.tell(color.opponent(), color, mv)
    }

    fn ask_for_move(&mut self, color: Color) -> Result<String, Loss> {
        let engine = &mut self.engines[color as usize];
        let command = format!("genmove {}", letter(color));
        let Some(left) = &mut self.time_left else {
            return engine.ask(&command).map_err(forfeit(color));
        };
        let clock = &mut left[color as usize];
        clock.show(engine, color).map_err(forfeit(color))?;
        let started = Instant::now();
        let answer = engine.ask_within(&command, clock.allowance());
        let time = started.elapsed();
        match (answer, clock.after(time)) {
            (Ok(answer), Some(next)) => {
                *clock = next;
                Ok(answer)
            }
            (Ok(_) | Err(Fault::Silent { .. }), _) => {
                let fault =
                    format!("ran out of time, after {:.1} s on \"{command}\"", time.as_secs_f64());
                Err(Loss { loser: color, ending: Ending::Time, fault: Some(Fault::Other(fault)) })
            }
            (Err(fault), _) => Err(forfeit(color)(fault)),
        }
    }

    /// Marks the dead stones, since engines pass with those on the board, and gives the result.
    fn count(&mut self) -> Verdict {
        if let Game::Go(game) = &mut self.game
            && !game.rules().is_tromp_taylor()
        {
            game.mark_estimate();
        }
        self.game.settle().verdict()
    }
}
