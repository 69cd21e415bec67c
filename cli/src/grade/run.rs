//! Running a solution on one input, within limits.

use std::{
    ffi::OsString,
    io::{self, PipeReader, Read, Write},
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Child, Command, ExitStatus},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal},
};

use super::family;

/// The bytes that a solution may write to stdout, and as many to stderr.
pub const MOST_OUTPUT: usize = 1 << 20;

/// How a run went wrong, whatever it printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    Timeout,
    Flood,
    Crash(ExitStatus),
    LeftChildren,
}

#[derive(Clone)]
pub struct Run {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub mishap: Option<Mishap>,
    /// Whether it had input, and took none.
    pub read_nothing: bool,
}

/// One of a solution's outputs.
struct Stream {
    /// None after its end.
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

impl Stream {
    /// Takes what is there, without waiting. Tells whether there was anything, be it only the end.
    fn take(&mut self) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipe else { return Ok(false) };
        if self.bytes.len() > MOST_OUTPUT || !wait_for(&[pipe], Duration::ZERO) {
            return Ok(false);
        }
        let mut buffer = [0; 1 << 16];
        match pipe.read(&mut buffer)? {
            0 => self.pipe = None,
            len => self.bytes.extend_from_slice(&buffer[..len]),
        }
        Ok(true)
    }
}

/// Whether any of `pipes` can be read before the time is up.
fn wait_for(pipes: &[&PipeReader], time: Duration) -> bool {
    let mut waits: Vec<_> = pipes.iter().map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
    poll(&mut waits, Timespec::try_from(time).ok().as_ref()).is_ok_and(|ready| ready > 0)
}

pub fn run(command: &[OsString], input: &str, timeout: Duration) -> io::Result<Run> {
    // The input fits the pipe. The grader keeps a reading end, to see afterwards what is left.
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input.as_bytes())?;
    drop(feed);
    let (stdout, stdout_end) = io::pipe()?;
    let (stderr, stderr_end) = io::pipe()?;
    let mut streams = [stdout, stderr].map(|pipe| Stream { pipe: Some(pipe), bytes: Vec::new() });

    let mut running = family::running();
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .stdin(stdin.try_clone()?)
        .stdout(stdout_end)
        .stderr(stderr_end)
        .process_group(0)
        .spawn()?;
    let group = Pid::from_child(&child);
    *running = Some(group);
    drop(running);

    let mishap = watch(&mut child, &mut streams, timeout);
    let mut running = family::running();
    // It may have left its own group.
    _ = child.kill();
    _ = child.wait();
    family::end(group);
    *running = None;

    let unread = rustix::io::ioctl_fionread(&stdin).unwrap_or(0);
    let [stdout, stderr] = streams.map(|stream| stream.bytes);
    let read_nothing = !input.is_empty() && unread == input.len() as u64;
    Ok(Run { stdout, stderr, mishap: mishap?, read_nothing })
}

/// Gathers the outputs until the child ends, or passes a limit.
fn watch(
    child: &mut Child,
    streams: &mut [Stream; 2],
    timeout: Duration,
) -> io::Result<Option<Mishap>> {
    let deadline = Instant::now() + timeout;
    loop {
        // Asked first, so that all that the child wrote is there to be taken.
        let status = child.try_wait()?;
        for stream in streams.iter_mut() {
            while stream.take()? {}
        }
        if streams.iter().any(|stream| stream.bytes.len() > MOST_OUTPUT) {
            return Ok(Some(Mishap::Flood));
        }
        match status {
            Some(status) if !status.success() => return Ok(Some(Mishap::Crash(status))),
            Some(_) => {
                return Ok(family::lingers(Pid::from_child(child)).then_some(Mishap::LeftChildren));
            }
            None if Instant::now() >= deadline => return Ok(Some(Mishap::Timeout)),
            None => {}
        }
        // Its end closes the pipes, and is seen a moment later. A child of its own may keep them open.
        let open: Vec<_> = streams.iter().filter_map(|stream| stream.pipe.as_ref()).collect();
        let pause =
            if open.is_empty() { Duration::from_micros(200) } else { Duration::from_millis(10) };
        wait_for(&open, pause);
    }
}

/// How a program ended, to follow "it".
pub fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("ended with exit code {}, and not 0", status.code().unwrap_or(-1));
    };
    let meaning = match Signal::from_named_raw(signal) {
        Some(Signal::SEGV | Signal::BUS) => ": a bad index or pointer, or endless recursion",
        Some(Signal::ABORT) => ": an abort, as from a failed assertion or a smashed stack",
        Some(Signal::FPE) => ": a division by zero",
        _ => "",
    };
    format!("crashed with signal {signal}{meaning}")
}
