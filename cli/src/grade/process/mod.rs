//! Programs that end, with all that they have started, when flipko lets go of them or ends.
//!
//! A process that is killed outright cannot tidy up. So each program is started by a [`keeper`], a
//! second flipko that does the tidying when the socket between the two closes.

mod keeper;
mod line;

use std::{
    env,
    ffi::OsString,
    io,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::process::{CommandExt, ExitStatusExt},
    },
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard, Once, PoisonError},
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use tempfile::TempDir;

pub use self::keeper::keep_if_asked;
use self::line::Line;

/// What to run, and all that it is given.
pub struct Launch {
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Where it runs. This is removed after it.
    pub folder: TempDir,
}

/// A running program. Dropping it kills the program and all that it has started.
pub struct Process {
    keeper: Child,
    line: Arc<Line>,
    /// The process group that the program leads.
    group: Option<Pid>,
    status: Option<ExitStatus>,
    _folder: TempDir,
}

/// The lines to all keepers, where the handler of Ctrl-C finds them.
fn lines() -> MutexGuard<'static, Vec<Arc<Line>>> {
    static LINES: Mutex<Vec<Arc<Line>>> = Mutex::new(Vec::new());
    LINES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Without the handler, the programs would end a moment after flipko, and not before it.
fn handle_interrupts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        _ = ctrlc::set_handler(|| {
            let lines = lines();
            for line in lines.iter() {
                line.hang_up();
                while line.has_news(keeper::PATIENCE) && line.hear().is_some() {}
            }
            std::process::exit(130);
        });
    });
}

/// On Linux this outlasts an upgrade, and gives the keeper a name that `killall flipko` spares.
fn own_program() -> io::Result<PathBuf> {
    let link = PathBuf::from("/proc/self/exe");
    if link.exists() { Ok(link) } else { env::current_exe() }
}

impl Process {
    /// `streams` are its stdin, stdout and stderr.
    pub fn start(launch: Launch, streams: [OwnedFd; 3]) -> io::Result<Process> {
        handle_interrupts();
        let (line, far_end) = Line::offering(streams)?;
        let line = Arc::new(line);
        let mut lines = lines();
        let keeper = Command::new(own_program()?)
            .arg(keeper::FLAG)
            .arg(launch.folder.path())
            .args(launch.command)
            .env_clear()
            .envs(launch.environment)
            .stdin(far_end)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A signal to flipko's whole group must not reach it.
            .process_group(0)
            .spawn()?;
        lines.push(Arc::clone(&line));
        drop(lines);

        let mut process =
            Process { keeper, line, group: None, status: None, _folder: launch.folder };
        match process.line.hear() {
            Some(pid @ 1..) => process.group = Pid::from_raw(pid),
            Some(error) => return Err(io::Error::from_raw_os_error(-error)),
            None => return Err(io::Error::other("the process that starts it was killed")),
        }
        Ok(process)
    }

    /// How it ended, if it has. This does not wait.
    pub fn status(&mut self) -> Option<ExitStatus> {
        if self.status.is_none() && self.line.has_news(Duration::ZERO) {
            let raw = self.line.hear().unwrap_or(Signal::KILL.as_raw());
            self.status = Some(ExitStatus::from_raw(raw));
        }
        self.status
    }

    /// After it has ended: whether anything that it started is still running after `grace`.
    pub fn lingers(&self, grace: Duration) -> bool {
        !self.line.has_news(grace)
    }
}

/// It becomes readable when the program ends.
impl AsFd for Process {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.line.as_fd()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut lines = lines();
        self.line.hang_up();
        // The program may have stopped or killed its parent.
        _ = kill_process(Pid::from_child(&self.keeper), Signal::CONT);
        let has_tidied = self.keeper.wait().is_ok_and(|status| status.success());
        if let (false, Some(group)) = (has_tidied, self.group) {
            _ = kill_process_group(group, Signal::KILL);
        }
        lines.retain(|line| !Arc::ptr_eq(line, &self.line));
    }
}
