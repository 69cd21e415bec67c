//! What one run may use.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    /// The bytes that it may write to stdout, and as many to stderr.
    pub output: usize,
    /// How long children may take to end by themselves after their parent.
    pub grace: Duration,
    pub processes: usize,
    pub memory: u64,
    /// How long a failure is shrunk for.
    pub shrinking: Duration,
}

impl Limits {
    /// For a solution that has the machine to itself.
    pub fn alone(time: Duration) -> Limits {
        Limits {
            time,
            output: 1 << 20,
            grace: Duration::from_millis(200),
            processes: usize::MAX,
            memory: u64::MAX,
            shrinking: Duration::from_secs(10),
        }
    }

    /// For one that must leave room for others.
    pub fn in_class(time: Duration) -> Limits {
        let shrinking = Duration::from_secs(3);
        Limits { processes: 64, memory: 1 << 30, shrinking, ..Limits::alone(time) }
    }
}
