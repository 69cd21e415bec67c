//! `flipko perft`.

use flipko_core::{Game, Size, go, reversi};

use crate::{
    args::{Kind, PerftArgs},
    failure::Failure,
    output,
};

pub fn run(args: &PerftArgs) -> Result<(), Failure> {
    let usage = |error: flipko_core::Error| Failure::Usage(error.to_string());
    let game: Game = match (args.kind, args.rules) {
        (Kind::Go, rules) => {
            go::Game::new(args.size.unwrap_or(Size::GO_19), rules.unwrap_or_default()).into()
        }
        (Kind::Reversi, Some(_)) => return Err(Failure::Usage("--rules is for Go".into())),
        (Kind::Reversi, None) => reversi::Game::new(
            reversi::Position::new(args.size.unwrap_or(Size::REVERSI)).map_err(usage)?,
        )
        .into(),
    };
    let leaves = game.perft(args.depth, args.jobs.unwrap_or(0).into()).map_err(usage)?;
    output::print(format!("{leaves}\n").as_bytes())
}
