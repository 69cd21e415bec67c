//! What one run may use, and how that is cut for a solution that keeps passing a limit.

use std::time::Duration;

use super::{Attempt, Status};

/// A limit that has been passed so often is cut to a tenth.
const CHANCES: usize = 2;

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

/// Keeps a few runaways from taking most of a class's time.
pub(super) struct Patience {
    full: Limits,
    /// The time is not cut below this.
    least_time: Duration,
    timeouts: usize,
    floods: usize,
    left_children: usize,
}

impl Patience {
    pub fn new(full: Limits, least_time: Duration) -> Patience {
        Patience { full, least_time, timeouts: 0, floods: 0, left_children: 0 }
    }

    /// The limits for the case after `attempt`.
    pub fn after(&mut self, attempt: &Attempt) -> Limits {
        match attempt.status {
            Status::Timeout => self.timeouts += 1,
            Status::Flood => self.floods += 1,
            Status::LeftChildren => self.left_children += 1,
            _ => self.least_time = self.least_time.max(5 * attempt.time()),
        }
        let mut limits = self.full;
        if self.timeouts >= CHANCES {
            limits.time = self.least_time.clamp(limits.time / 10, limits.time);
        }
        if self.floods >= CHANCES {
            limits.output /= 10;
        }
        if self.left_children >= CHANCES {
            limits.grace /= 10;
        }
        limits
    }
}
