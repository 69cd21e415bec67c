//! Running a solution on one input, within limits.

use std::{
    ffi::OsString,
    fs::{File, FileTimes},
    io::{self, PipeReader, Read, Seek, Write},
    os::fd::AsFd,
    process::ExitStatus,
    time::{Duration, Instant, UNIX_EPOCH},
};

use crate::process::{Launch, Process, wait_for};

/// How long children may take to end by themselves after their parent.
const GRACE: Duration = Duration::from_millis(200);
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
struct Collector {
    /// None after its end.
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

impl Collector {
    /// Takes what is there, without waiting. Tells whether there was anything, be it only the end.
    fn take(&mut self) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipe else { return Ok(false) };
        if self.bytes.len() > MOST_OUTPUT || wait_for([pipe.as_fd()], Duration::ZERO) == [false] {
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

/// A file with no name that holds `input`, and is marked as never read.
fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
    Ok(file)
}

/// A program that rewinds its input, maps it or opens `/dev/stdin` moves only the time of access.
fn was_read(mut file: &File) -> io::Result<bool> {
    Ok(file.stream_position()? > 0 || file.metadata()?.accessed()? != UNIX_EPOCH)
}

pub fn run(command: &[OsString], input: &str, timeout: Duration) -> io::Result<Run> {
    let stdin = input_file(input)?;
    let (stdout, stdout_end) = io::pipe()?;
    let (stderr, stderr_end) = io::pipe()?;
    let mut streams =
        [stdout, stderr].map(|pipe| Collector { pipe: Some(pipe), bytes: Vec::new() });

    let ends = [stdin.try_clone()?.into(), stdout_end.into(), stderr_end.into()];
    let child = Process::start(Launch::in_scratch_folder(command)?, ends)?;
    let mishap = watch(child, &mut streams, timeout)?;
    let [stdout, stderr] = streams.map(|stream| stream.bytes);
    let read_nothing = !input.is_empty() && !was_read(&stdin)?;
    Ok(Run { stdout, stderr, mishap, read_nothing })
}

/// Gathers the outputs until the child ends, or passes a limit.
fn watch(
    mut child: Process,
    streams: &mut [Collector; 2],
    timeout: Duration,
) -> io::Result<Option<Mishap>> {
    let deadline = Instant::now() + timeout;
    loop {
        // Asked first, so that all that the child wrote is there to be taken.
        let status = child.status();
        for stream in streams.iter_mut() {
            while stream.take()? {}
        }
        if streams.iter().any(|stream| stream.bytes.len() > MOST_OUTPUT) {
            return Ok(Some(Mishap::Flood));
        }
        match status {
            Some(status) if !status.success() => return Ok(Some(Mishap::Crash(status))),
            Some(_) => return Ok(child.lingers(GRACE).then_some(Mishap::LeftChildren)),
            None if Instant::now() >= deadline => return Ok(Some(Mishap::Timeout)),
            None => {}
        }
        // The child stands in for a pipe that has ended.
        let [stdout, stderr] =
            streams.each_ref().map(|it| it.pipe.as_ref().map_or(child.as_fd(), AsFd::as_fd));
        wait_for(
            [stdout, stderr, child.as_fd()],
            deadline.saturating_duration_since(Instant::now()),
        );
    }
}
