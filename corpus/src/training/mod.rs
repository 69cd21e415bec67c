//! Records as training samples: a position, the move played in it, and how the game ended.
//!
//! ```
//! use flipko_core::{Kind, Size};
//! use flipko_corpus::{Reader, training::{Options, Outputs, Sampler, Symmetries}};
//!
//! let mut reader = Reader::from_bytes("games", b"(;SZ[9];B[ee];W[cc])(;SZ[9];B[dd])".to_vec());
//! let mut options = Options::default();
//! options.shuffle = 1000;
//! let mut sampler = Sampler::new(Kind::Go, Size::GO_9, Symmetries::None, None).with(options)?;
//!
//! let (mut planes, mut actions) = (vec![0u8; 8 * 81 * 17], [0; 8]);
//! let mut out = Outputs::default();
//! out.planes = planes.as_mut_slice().into();
//! out.actions = (&mut actions).into();
//!
//! let mut count = 0;
//! sampler.fill_from(&mut reader, &mut out, &mut count)?;
//! sampler.drain();
//! assert_eq!(sampler.fill(&mut out, count)?, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrays;
mod bookmark;
mod ending;
mod images;
mod mixer;
mod recipe;
mod sampler;
mod trail;

pub use arrays::Outputs;
pub use images::Row;
pub use recipe::Symmetries;
pub use sampler::{Options, Sampler};
