//! The process that starts one program, and ends whatever that has started.
//!
//! The program leads a process group of its own. A child may leave that group, so on Linux the keeper
//! also adopts every orphan below it, and can then find them among its own children.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs, io,
    os::{fd::OwnedFd, unix::process::CommandExt},
    process::Command,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use rustix::{
    io::Errno,
    process::{self, Pid, Signal, WaitOptions},
};

use super::Socket;

/// A keeper's first argument. The program's own folder follows it, or nothing, and then the command.
pub const FLAG: &str = "--keep-process";
/// How long killing goes on. Only a process that is stuck in the kernel outlasts it.
pub const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(1);

/// Does not return if this process was started as a keeper.
pub fn keep_if_asked() {
    let args: Vec<_> = env::args_os().skip(1).collect();
    if let [flag, folder, program, args @ ..] = &args[..]
        && flag == FLAG
        && let Some((socket, streams)) = Socket::accept()
    {
        let socket = Arc::new(socket);
        let interrupted = Arc::clone(&socket);
        _ = ctrlc::set_handler(move || interrupted.stop_listening());
        match start(program, args, folder, streams) {
            Ok(group) => keep(group, socket),
            Err(error) => socket.tell(-error.raw_os_error().unwrap_or(Errno::INVAL.raw_os_error())),
        }
        if !folder.is_empty() {
            _ = fs::remove_dir_all(folder);
        }
        std::process::exit(0);
    }
}

fn start(
    program: &OsStr,
    args: &[OsString],
    folder: &OsStr,
    [stdin, stdout, stderr]: [OwnedFd; 3],
) -> io::Result<Pid> {
    // Where this is refused, as under an emulator, there is still the group.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let mut command = Command::new(program);
    if !folder.is_empty() {
        command.current_dir(folder);
    }
    command.args(args).stdin(stdin).stdout(stdout).stderr(stderr);
    Ok(Pid::from_child(&command.process_group(0).spawn()?))
}

/// Reports on the program until the caller hangs up, and then kills what is left.
fn keep(group: Pid, socket: Arc<Socket>) {
    socket.tell(group.as_raw_nonzero().get());
    let (alive, gone) = mpsc::channel::<()>();
    let reporter = Arc::clone(&socket);
    let reaper = thread::Builder::new().spawn(move || {
        reap(group, &reporter);
        drop(alive);
        reporter.tell(0);
    });
    if reaper.is_err() {
        return kill(group);
    }
    socket.hear();
    let start = Instant::now();
    let mut pause = Duration::ZERO;
    while gone.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) && start.elapsed() < PATIENCE {
        kill(group);
        pause = PAUSE;
    }
}

/// Waits until the program and all that it has started are gone.
fn reap(group: Pid, socket: &Socket) {
    loop {
        match process::wait(WaitOptions::empty()) {
            Ok(Some((pid, status))) if pid == group => socket.tell(status.as_raw()),
            Ok(_) | Err(Errno::INTR) => {}
            Err(_) => break,
        }
    }
    while process::test_kill_process_group(group).is_ok() {
        thread::sleep(PAUSE);
    }
}

/// Kills `group` and every orphan. The children of each become orphans in turn.
fn kill(group: Pid) {
    _ = process::kill_process_group(group, Signal::KILL);
    for child in children() {
        // Its group goes with it, so that one which keeps forking cannot stay ahead.
        let its_group = process::getpgid(Some(child)).ok();
        if let Some(its_group) = its_group.filter(|&it| it != process::getpgrp()) {
            _ = process::kill_process_group(its_group, Signal::KILL);
        }
        _ = process::kill_process(child, Signal::KILL);
    }
}

/// This process's children, where the system lists them.
fn children() -> Vec<Pid> {
    let own = process::getpid().as_raw_nonzero().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The parent follows the name, which may hold anything, and the state.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let parent = str::from_utf8(after_name).ok()?.split_whitespace().nth(1)?;
        (parent == own).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
