//! The whole history of a game in a few bytes a move.

use crate::{
    Color, Error, Game, Kind, Move, Size, go,
    machine::{memory, save},
};

/// A saved game without its checksum, so that moves can be added to it.
pub(crate) struct SavedMoves {
    kind: Kind,
    size: Size,
    bytes: Vec<u8>,
}

impl SavedMoves {
    /// The most bytes that a move takes.
    const MOVE_BYTES: usize = 3;

    pub fn of(game: &Game) -> Result<SavedMoves, Error> {
        let saved = game.save();
        let bytes = memory::copy_of(&saved[..saved.len() - save::CHECKSUM_BYTES])?;
        Ok(SavedMoves { kind: game.kind(), size: game.size(), bytes })
    }

    pub fn copy_with_room(&self, moves: usize) -> Result<SavedMoves, Error> {
        let mut bytes = memory::with_capacity(self.len_after(moves))?;
        bytes.extend_from_slice(&self.bytes);
        Ok(SavedMoves { bytes, ..*self })
    }

    pub fn make_room(&mut self, moves: usize) -> Result<(), Error> {
        let len = self.len_after(moves);
        memory::make_room(&mut self.bytes, len)
    }

    /// The most bytes that there are after this many more moves.
    pub fn len_after(&self, moves: usize) -> usize {
        self.bytes.len().saturating_add(moves.saturating_mul(SavedMoves::MOVE_BYTES))
    }

    /// `start` is how these moves began.
    pub fn go_back_to(&mut self, start: &SavedMoves) {
        self.bytes.truncate(start.bytes.len());
    }

    /// Adds a legal move.
    #[inline]
    pub fn push(&mut self, mover: Color, mv: Move) {
        if self.kind == Kind::Go {
            self.bytes.push(go::game::save::move_tag(mover));
        }
        self.bytes.extend_from_slice(&save::action_bytes(self.size, mv));
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[cold]
    pub fn game(&self) -> Game {
        SavedMoves::load(&self.bytes).expect("the saved moves are legal")
    }

    /// The game of these [`bytes`](SavedMoves::bytes).
    pub fn load(bytes: &[u8]) -> Result<Game, Error> {
        Game::load(&save::with_checksum(bytes.to_vec()))
    }
}
