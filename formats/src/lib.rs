#![cfg_attr(feature = "records", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "records"), doc = "Diagrams, and the text of the two exercises.")]

pub mod exercise;
#[cfg(feature = "records")]
pub mod records;
#[cfg(feature = "records")]
pub mod training;

mod picture;
mod text;

pub use picture::Picture;
pub use text::printable;
