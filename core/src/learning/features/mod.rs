//! Choosing the planes that a network sees, and how they are laid out.
//!
//! ```
//! use flipko_core::{Color, Game, Size, Symmetry, features::{Element, Features}, go};
//!
//! let mut features = Features::default();
//! features.history = Some(2);
//! features.ladders = true;
//! features.channels_first = true;
//! features.element = Element::Float;
//!
//! let game = Game::from(go::Game::new(Size::GO_9, go::Rules::CHINESE));
//! assert_eq!(features.shape(game.kind(), game.size())?, [6, 9, 9]);
//! assert_eq!(features.names(game.kind())?[5], "ladders");
//! let mut planes = [0f32; 6 * 9 * 9];
//! features.write(&game, Color::White, Symmetry::Identity, &mut planes[..])?;
//! assert_eq!(planes.iter().sum::<f32>(), 81.0);
//! # Ok::<(), flipko_core::Error>(())
//! ```

pub(super) mod cells;
mod choice;
mod encoder;
pub(super) mod go;
mod go_snapshot;
mod katago;
mod layers;
pub(super) mod ledger;
pub(super) mod reversi;
mod save;
mod snapshot;
mod table;

pub(crate) use choice::MOST;
pub use choice::{Element, Features, Network};
pub use encoder::{Encoder, PlanesOut};
pub(crate) use layers::Layers;
pub use snapshot::Snapshot;
