//! Small positions for search.

use flipko_core::{Game, IllegalMove, Out, Position, Size, go, reversi};

use crate::{
    game::{flipko_game, flipko_state},
    pointers::{Buffer, array, create, free, get, get_mut, place},
    rng::flipko_rng,
    sized::report,
    status::{Failure, Outcome, flipko_status, guard},
    values::{SYMMETRY, action, move_of, replayed},
};

/// A position without a history: cheap to copy, and never allocating in a move. In Go it knows
/// capture, suicide and simple ko, but neither superko nor the end of the game. It keeps its chains
/// up to date once it has been asked about them, which allocates some kB.
pub struct flipko_position {
    pub(crate) searched: Searched,
    /// The hash of the game that it was made from, if that had ended.
    end: Option<u64>,
    /// Whether a view points into it.
    pub(crate) is_viewed: bool,
}

impl flipko_position {
    /// Whether it stands where the game that it was made from had ended. Its hash tells that, so a
    /// move has nothing to update.
    pub(crate) fn is_at_end(&self) -> bool {
        self.end.is_some_and(|end| end == self.searched.plain().hash())
    }

    /// Becomes equal to `source`, in the same memory wherever a view could tell.
    #[inline]
    fn set(&mut self, source: &Searched) -> Outcome {
        let is_viewed = self.is_viewed;
        match (&mut self.searched, source) {
            (Searched::Reversi(own), Searched::Reversi(source)) => *own = *source,
            (Searched::Go(own), Searched::Go(source)) if own.size() == source.size() => {
                own.clone_from(source)
            }
            _ if is_viewed => {
                return Err(Failure::invalid(
                    "a position that has a view keeps its game and its size",
                ));
            }
            (own, source) => *own = source.clone(),
        }
        Ok(())
    }
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "copying a position must not allocate")]
pub(crate) enum Searched {
    Go(go::SearchPosition),
    Reversi(reversi::Position),
}

/// Evaluates one expression on the position of whichever game it is.
macro_rules! either {
    ($searched:expr, $position:ident => $body:expr) => {
        match $searched {
            Searched::Go($position) => $body,
            Searched::Reversi($position) => $body,
        }
    };
}

impl Searched {
    fn of(game: &Game) -> Searched {
        match game {
            Game::Go(game) => Searched::Go(game.into()),
            Game::Reversi(game) => Searched::Reversi(*game.position()),
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        either!(self, position => position.size())
    }

    pub fn plain(&self) -> Position {
        match self {
            Searched::Go(position) => Position::Go(**position),
            Searched::Reversi(position) => Position::Reversi(*position),
        }
    }
}

/// The position of a game as it stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_new(
    game: *const flipko_game,
    out: *mut *mut flipko_position,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let end = game.is_over().then(|| game.position().hash());
        create(out, || Ok(flipko_position { searched: Searched::of(game), end, is_viewed: false }))
    })
}

/// An independent copy of a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_clone(
    position: *const flipko_position,
    out: *mut *mut flipko_position,
) -> flipko_status {
    guard(|| {
        let flipko_position { searched, end, .. } = get(position, "position")?;
        create(out, || {
            Ok(flipko_position { searched: searched.clone(), end: *end, is_viewed: false })
        })
    })
}

/// Frees a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_free(position: *mut flipko_position) {
    free(position)
}

/// Makes `position` equal to `source`, without allocating. If `position` keeps its chains, that is
/// fastest from a `source` that does too. One that has a view refuses another game or size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_copy(
    position: *mut flipko_position,
    source: *const flipko_position,
) -> flipko_status {
    guard(|| {
        if std::ptr::eq(position, source) {
            return get(source, "source").map(drop);
        }
        // SAFETY: the header's conventions, and they are two handles.
        let (source, position) =
            unsafe { (get(source, "source")?, get_mut(position, "position")?) };
        position.set(&source.searched)?;
        position.end = source.end;
        Ok(())
    })
}

/// The turn, the hash and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_state(
    position: *const flipko_position,
    out: *mut flipko_state,
) -> flipko_status {
    guard(|| report(out, (&get(position, "position")?.searched.plain()).into()))
}

/// The board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_board(
    position: *const flipko_position,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let out = Buffer::new(out, capacity, needed)?;
        let out = Out::Room(out.room(position.size().area())?);
        either!(position, position => position.write_board(out));
        Ok(())
    })
}

/// Plays a move for the player to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_play(
    position: *mut flipko_position,
    action: i32,
) -> flipko_status {
    guard(|| {
        let position = &mut get_mut(position, "position")?.searched;
        match position {
            // A negative action becomes a huge one, which is off the board.
            Searched::Go(position) => _ = position.play_action(action as usize)?,
            Searched::Reversi(position) => _ = position.play(move_of(position.size(), action))?,
        }
        Ok(())
    })
}

/// Like flipko_game_replay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_replay(
    position: *mut flipko_position,
    actions: *const i32,
    len: usize,
    played: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = &mut get_mut(position, "position")?.searched;
        let actions = array(actions, len, "actions")?;
        let size = position.size();
        let moves = actions.iter().map(move |&action| move_of(size, action));
        let result = either!(position, position => position.replay(moves));
        replayed(result, len, played)
    })
}

/// Like flipko_game_legal_mask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_legal_mask(
    position: *const flipko_position,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let out = Buffer::new(out, capacity, needed)?;
        let out = Out::Room(out.room(position.size().area() + 1)?);
        match position {
            Searched::Go(position) => position.legal_points().write_actions(true, out),
            Searched::Reversi(position) => {
                position.legal_points().write_actions(position.size(), position.must_pass(), out);
            }
        }
        Ok(())
    })
}

/// Like flipko_game_random_move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_random_move(
    position: *const flipko_position,
    rng: *mut flipko_rng,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let rng = &mut get_mut(rng, "rng")?.0;
        let out = place(out, "out")?;
        let mv = match position {
            Searched::Go(position) => position.random_move(rng),
            Searched::Reversi(position) => {
                position.random_move(rng).ok_or(IllegalMove::GameOver)?
            }
        };
        out.write(action(position.size(), mv));
        Ok(())
    })
}

/// Turns or mirrors the position in place. One that has a view refuses if that changes its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_transform(
    position: *mut flipko_position,
    symmetry: i32,
) -> flipko_status {
    guard(|| {
        let position = get_mut(position, "position")?;
        let symmetry = SYMMETRY.value(symmetry)?;
        let is_at_end = position.is_at_end();
        position.set(&match &position.searched {
            Searched::Go(position) => Searched::Go(position.transformed(symmetry)),
            Searched::Reversi(position) => Searched::Reversi(position.transformed(symmetry)),
        })?;
        position.end = is_at_end.then(|| position.searched.plain().hash());
        Ok(())
    })
}

/// Like flipko_game_canonical.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_canonical(
    position: *const flipko_position,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let out = place(out, "out")?;
        out.write(SYMMETRY.code(position.plain().canonical_symmetry()));
        Ok(())
    })
}
