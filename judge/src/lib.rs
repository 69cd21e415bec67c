//! Other people's programs: running one under limits, and grading it on an exercise's cases.
//!
//! Running a program needs Linux or macOS. This is no sandbox: it can do all that its caller can.
//!
//! ```
//! use flipko_judge::cases::{Exercise, Suite};
//!
//! let suite = Suite::new(Exercise::Reversi, 10, 0);
//! let last = suite.cases.last().unwrap();
//! assert!(last.name.ends_with("-random"));
//! assert_eq!(last.input.answer().lines().count(), 8);
//! ```

pub mod cases;
#[cfg(unix)]
pub mod grade;
#[cfg(unix)]
pub mod process;
