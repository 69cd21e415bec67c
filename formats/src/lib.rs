#![cfg_attr(feature = "records", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "records"), doc = "Diagrams, and the text of the two exercises.")]

pub mod exercise;
#[cfg(feature = "records")]
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "records")]
pub mod records;

#[cfg_attr(not(feature = "records"), allow(dead_code, unused_imports, reason = "records use them"))]
mod picture;
mod text;

#[cfg(feature = "records")]
mod page;

#[cfg(feature = "records")]
pub use page::{Page, PageError};
pub use picture::{Picture, PictureError};
pub use text::printable;
