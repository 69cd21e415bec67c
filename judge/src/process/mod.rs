//! Programs that end, with all that they have started, when their caller lets go of them or ends.
//!
//! A process that is killed outright cannot tidy up. So each program is started by a keeper: a second
//! copy of the caller's own program, which tidies up when the socket between the two closes. For that,
//! the caller's `main` must begin with [`keep_if_asked`].

mod folder;
mod keeper;
mod scratch;
mod socket;
mod usage;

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
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, kill_process, kill_process_group},
};

use self::socket::Socket;
pub(crate) use self::usage::Usage;
pub use self::{folder::TempFolder, keeper::keep_if_asked};

/// What to run, and all that it is given.
pub struct Launch {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// Its only variables.
    pub environment: Vec<(OsString, OsString)>,
    /// Where it runs, unless that is where the caller does. This is removed after it.
    pub folder: Option<TempFolder>,
}

impl Launch {
    /// Runs `command` in the caller's folder, with the caller's variables.
    pub fn here(command: Vec<OsString>) -> Launch {
        Launch { command, environment: env::vars_os().collect(), folder: None }
    }
}

/// A running program. Dropping it kills the program and all that it has started.
pub struct Process {
    keeper: Child,
    socket: Arc<Socket>,
    /// The process group that the program leads.
    group: Option<Pid>,
    status: Option<ExitStatus>,
    _folder: Option<TempFolder>,
}

/// The sockets to all keepers, where [`exit`] finds them.
fn sockets() -> MutexGuard<'static, Vec<Arc<Socket>>> {
    static SOCKETS: Mutex<Vec<Arc<Socket>>> = Mutex::new(Vec::new());
    SOCKETS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every program, and then this process with `code`. It is for a handler of Ctrl-C: without it,
/// the programs would end a moment after their caller, and not before.
pub fn exit(code: i32) -> ! {
    // The lock is never given back, so no other program starts.
    let sockets = sockets();
    for socket in sockets.iter() {
        socket.hang_up();
        while socket.has_news(keeper::PATIENCE) && socket.hear().is_some() {}
    }
    folder::remove_all();
    std::process::exit(code)
}

/// On Linux this outlasts an upgrade, and gives the keeper a name that `killall flipko` spares.
fn own_program() -> io::Result<PathBuf> {
    let link = PathBuf::from("/proc/self/exe");
    if link.exists() { Ok(link) } else { env::current_exe() }
}

impl Process {
    /// `streams` are its stdin, stdout and stderr.
    pub fn start(launch: Launch, streams: [OwnedFd; 3]) -> io::Result<Process> {
        let (socket, far_end) = Socket::offering(streams)?;
        let socket = Arc::new(socket);
        let mut sockets = sockets();
        let keeper = Command::new(own_program()?)
            .arg(keeper::FLAG)
            .arg(launch.folder.as_ref().map_or("".as_ref(), TempFolder::path))
            .args(launch.command)
            .env_clear()
            .envs(launch.environment)
            .stdin(far_end)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A signal to the caller's whole group must not reach it.
            .process_group(0)
            .spawn()?;
        sockets.push(Arc::clone(&socket));
        drop(sockets);

        let mut process =
            Process { keeper, socket, group: None, status: None, _folder: launch.folder };
        match process.socket.hear() {
            Some(pid @ 1..) => process.group = Pid::from_raw(pid),
            Some(error) => return Err(io::Error::from_raw_os_error(-error)),
            None => return Err(io::Error::other("the process that starts it was killed")),
        }
        Ok(process)
    }

    /// How it ended, if it has. This does not wait.
    pub fn status(&mut self) -> Option<ExitStatus> {
        if self.status.is_none() && self.socket.has_news(Duration::ZERO) {
            let raw = self.socket.hear().unwrap_or(Signal::KILL.as_raw());
            self.status = Some(ExitStatus::from_raw(raw));
        }
        self.status
    }

    /// What it and all that it has started are using. No more than about `most` processes are counted.
    pub(crate) fn usage(&self, most: usize) -> Usage {
        Usage::below(self.keeper.id(), most)
    }

    /// After it has ended: whether anything that it started is still running after `grace`.
    pub fn lingers(&self, grace: Duration) -> bool {
        !self.socket.has_news(grace)
    }
}

/// It becomes readable when the program ends.
impl AsFd for Process {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.socket.hang_up();
        // The program may have stopped or killed its parent.
        _ = kill_process(Pid::from_child(&self.keeper), Signal::CONT);
        let has_tidied = self.keeper.wait().is_ok_and(|status| status.success());
        if let (false, Some(group)) = (has_tidied, self.group) {
            _ = kill_process_group(group, Signal::KILL);
        }
        sockets().retain(|socket| !Arc::ptr_eq(socket, &self.socket));
    }
}

/// Waits until any of `pipes` can be read or the time is up, and tells which can.
pub(crate) fn wait_for<const N: usize>(pipes: [BorrowedFd<'_>; N], time: Duration) -> [bool; N] {
    let mut waits = pipes.map(|pipe| PollFd::from_borrowed_fd(pipe, PollFlags::IN));
    // After an interruption none is ready.
    _ = poll(&mut waits, Timespec::try_from(time).ok().as_ref());
    waits.map(|wait| !wait.revents().is_empty())
}

/// How a program ended, to follow "it".
pub(crate) fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return match status.code().unwrap_or(-1) {
            0 => "ended".to_owned(),
            code => format!("ended with exit code {code}, and not 0"),
        };
    };
    let meaning = match Signal::from_named_raw(signal) {
        Some(Signal::SEGV | Signal::BUS) => ": a bad index or pointer, or endless recursion",
        Some(Signal::ABORT) => ": an abort, as from a failed assertion or a smashed stack",
        Some(Signal::FPE) => ": a division by zero",
        _ => "",
    };
    format!("crashed with signal {signal}{meaning}")
}
