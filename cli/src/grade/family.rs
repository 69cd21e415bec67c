//! Finding and ending whatever a solution has started.
//!
//! A solution leads a process group of its own. A child may leave that group, so on Linux the grader
//! also adopts every orphan below it, and can then find them among its own children.

use std::{
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{self, Pid, Signal, WaitOptions};

/// How long children may take to end by themselves after their parent.
const GRACE: Duration = Duration::from_millis(200);
/// How long killing goes on. Only a process that is stuck in the kernel outlasts it.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(1);

/// The group of the solution that is running, where the handler of Ctrl-C finds it.
static RUNNING: Mutex<Option<Pid>> = Mutex::new(None);
/// The children that the grader had from the start, as after a shell's `exec`. They are left alone.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

pub fn running() -> MutexGuard<'static, Option<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// To be called before the first solution starts.
pub fn prepare() {
    INHERITED.get_or_init(children);
    #[cfg(target_os = "linux")]
    if let Err(error) = process::set_child_subreaper(Some(process::getpid())) {
        crate::output::tell(format_args!(
            "flipko: children that leave their group will be missed: {error}"
        ));
    }
    // The terminal's signals do not reach another group.
    _ = ctrlc::set_handler(|| {
        let group = running();
        if let Some(group) = *group {
            end(group);
        }
        std::process::exit(130);
    });
}

/// This process's children, where the system lists them.
fn children() -> Vec<Pid> {
    let own = process::getpid().as_raw_nonzero().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The parent follows the name, which may hold anything, and the state.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let parent = str::from_utf8(after_name).ok()?.split_whitespace().nth(1)?;
        (parent == own).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

/// The adopted orphans that are still running. Those that have ended are reaped.
fn orphans() -> Vec<Pid> {
    // Having no child at all is the usual case, and much quicker to learn than who they are.
    if process::wait(WaitOptions::NOHANG).is_err() {
        return Vec::new();
    }
    let inherited = INHERITED.get().map_or(&[][..], Vec::as_slice);
    let is_running =
        |pid: Pid| matches!(process::waitpid(Some(pid), WaitOptions::NOHANG), Ok(None));
    children().into_iter().filter(|pid| !inherited.contains(pid) && is_running(*pid)).collect()
}

fn is_gone(group: Pid) -> bool {
    orphans().is_empty() && process::test_kill_process_group(group).is_err()
}

/// Whether anything outlives the leader of `group`, which has been waited for.
pub fn lingers(group: Pid) -> bool {
    let start = Instant::now();
    while !is_gone(group) {
        if start.elapsed() >= GRACE {
            return true;
        }
        thread::sleep(PAUSE);
    }
    false
}

/// Kills `group` and every orphan. The children of each become orphans in turn.
pub fn end(group: Pid) {
    let start = Instant::now();
    while !is_gone(group) && start.elapsed() < PATIENCE {
        _ = process::kill_process_group(group, Signal::KILL);
        for orphan in orphans() {
            // Its group goes with it, so that one which keeps forking cannot stay ahead.
            let its_group = process::getpgid(Some(orphan)).ok();
            if let Some(its_group) = its_group.filter(|&it| it != process::getpgrp()) {
                _ = process::kill_process_group(its_group, Signal::KILL);
            }
            _ = process::kill_process(orphan, Signal::KILL);
        }
        thread::sleep(PAUSE);
    }
}
