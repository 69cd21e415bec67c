//! From what a user names to the games in it.
//!
//! A [`Source`] costs next to nothing to make, and any thread can open it. It then turns out to be a
//! [`Listing`] of more sources, as a folder and a zip are, or files that have to be read one after
//! another, as a tar is. [`Games`] goes through those.

mod common;
mod companions;
mod files;
mod folder;
mod games;
mod input;
mod open;
mod provenance;

pub use common::Common;
pub use folder::bytes_under;
pub use games::Games;
pub use input::Input;
pub use open::{Listing, Opened, Source};
pub use provenance::{GapWatch, Gaps, Provenance};
