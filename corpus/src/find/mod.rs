//! Searching games by their facts, by a pattern or by a position, with no index to build.
//!
//! ```
//! use flipko_corpus::{Reader, find::{By, Finder, Pattern, Query}};
//!
//! let games = b"(;PB[Ann];B[pd];W[qf])(;PB[Bob];B[dd];W[fc])(;PW[Anna];B[dp];W[fq];B[cn])";
//! let mut query = Query::default();
//! query.require(By::Player, "ann")?;
//! query.pattern = Some(Pattern::parse("X ? ?\n? ? O")?);
//!
//! let mut reader = Reader::from_bytes("games", games.to_vec());
//! let mut finder = Finder::new(query, 1);
//! let mut found = Vec::new();
//! while let Some(game) = finder.next(&mut reader)? {
//!     found.push((game.index, game.sighting.moves));
//! }
//! assert_eq!(found, [(0, Some(2)), (2, Some(2))]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod criteria;
mod error;
mod excerpt;
mod explorer;
mod finder;
mod images;
mod lazy_replay;
mod pattern;
mod phrase;
mod query;
mod rank;
mod scan;
mod selection;
mod sequel;
mod shape;
mod stash;
mod unique;
mod watch;

pub use criteria::By;
pub use error::QueryError;
pub use explorer::{Continuation, Explorer};
pub use finder::{Finder, FoundGame};
pub use pattern::Pattern;
pub use query::{Match, Query};
pub use selection::{Candidate, Selection};
pub use sequel::Next;
