//! What a program and all that it has started are using. Only Linux tells; elsewhere it is nothing.

use std::{fs, path::Path, time::Duration};

/// The use of the processes that are still there.
#[derive(Default)]
pub(crate) struct Usage {
    pub processes: usize,
    /// Resident bytes that no file backs.
    pub memory: u64,
    /// The time that all threads together have had a core.
    pub running: Duration,
    /// The longest that one thread has been ready to run, while no core was free.
    pub waiting: Duration,
}

impl Usage {
    /// Of all below the process `keeper`. It stops counting once there are more than `most`.
    pub(super) fn below(keeper: u32, most: usize) -> Usage {
        let mut usage = Usage::default();
        let mut pending = vec![u64::from(keeper)];
        while let Some(pid) = pending.pop().filter(|_| usage.processes <= most) {
            let folder = Path::new("/proc").join(pid.to_string());
            if let [_, resident, shared, ..] = numbers(&folder.join("statm"))[..] {
                usage.memory += resident.saturating_sub(shared) * rustix::param::page_size() as u64;
            }
            for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
                if let [running, waiting, ..] = numbers(&thread.path().join("schedstat"))[..] {
                    usage.running += Duration::from_nanos(running);
                    usage.waiting = usage.waiting.max(Duration::from_nanos(waiting));
                }
                let children = numbers(&thread.path().join("children"));
                usage.processes += children.len();
                pending.extend(children);
            }
        }
        usage
    }
}

/// None if the process has just ended.
fn numbers(file: &Path) -> Vec<u64> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}
