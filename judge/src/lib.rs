#![doc = include_str!("../README.md")]

pub mod cases;
#[cfg(unix)]
pub mod class;
#[cfg(unix)]
mod excerpt;
#[cfg(unix)]
pub mod grade;
#[cfg(unix)]
pub mod gtp;
#[cfg(unix)]
pub mod matches;
#[cfg(unix)]
pub mod process;
