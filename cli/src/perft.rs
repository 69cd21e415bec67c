//! `flipko perft`.

use crate::{args::PerftArgs, failure::Failure, output};

pub fn run(args: &PerftArgs) -> Result<(), Failure> {
    let game = args.kind.game(args.size, args.rules)?;
    let leaves = game.perft(args.depth, args.jobs.threads()).map_err(Failure::usage)?;
    output::print(format!("{leaves}\n").as_bytes())
}
