//! Running a solution on one input, within limits.

use std::{
    fs::{File, FileTimes},
    io::{self, PipeReader, Read, Seek, Write},
    os::fd::AsFd,
    process::ExitStatus,
    time::{Duration, Instant, UNIX_EPOCH},
};

use super::Limits;
use crate::process::{Launch, Process, Usage, wait_for};

/// How often the use of a run is looked at. Most have ended before the first time.
const TICK: Duration = Duration::from_millis(20);
/// However busy the machine is, a run gets no more than so many times its limit by the clock.
const MOST_STRETCH: u32 = 50;

/// How a run went wrong, whatever it printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    Timeout,
    Flood,
    Crash(ExitStatus),
    LeftChildren,
    Processes,
    Memory,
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
    fn take(&mut self, most: usize) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipe else { return Ok(false) };
        if self.bytes.len() > most || wait_for([pipe.as_fd()], Duration::ZERO) == [false] {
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

pub fn run(launch: Launch, input: &str, limits: Limits) -> io::Result<Run> {
    let stdin = input_file(input)?;
    let (stdout, stdout_end) = io::pipe()?;
    let (stderr, stderr_end) = io::pipe()?;
    let mut streams =
        [stdout, stderr].map(|pipe| Collector { pipe: Some(pipe), bytes: Vec::new() });

    let ends = [stdin.try_clone()?.into(), stdout_end.into(), stderr_end.into()];
    let child = Process::start(launch, ends)?;
    let mishap = watch(child, &mut streams, limits)?;
    let [stdout, stderr] = streams.map(|stream| stream.bytes);
    let read_nothing = !input.is_empty() && !was_read(&stdin)?;
    Ok(Run { stdout, stderr, mishap, read_nothing })
}

/// Gathers the outputs until the child ends, or passes a limit.
fn watch(
    mut child: Process,
    streams: &mut [Collector; 2],
    limits: Limits,
) -> io::Result<Option<Mishap>> {
    let start = Instant::now();
    let mut next_look = TICK.min(limits.time);
    loop {
        // Asked first, so that all that the child wrote is there to be taken.
        let status = child.status();
        for stream in streams.iter_mut() {
            while stream.take(limits.output)? {}
        }
        if streams.iter().any(|stream| stream.bytes.len() > limits.output) {
            return Ok(Some(Mishap::Flood));
        }
        match status {
            Some(status) if !status.success() => return Ok(Some(Mishap::Crash(status))),
            Some(_) => return Ok(lingers(&child, limits).then_some(Mishap::LeftChildren)),
            None => {}
        }
        let elapsed = start.elapsed();
        if elapsed >= next_look {
            let usage = child.usage(limits.processes);
            if usage.processes > limits.processes {
                return Ok(Some(Mishap::Processes));
            } else if usage.memory > limits.memory {
                return Ok(Some(Mishap::Memory));
            } else if has_had(limits.time, elapsed, &usage) && child.status().is_none() {
                return Ok(Some(Mishap::Timeout));
            }
            next_look = elapsed + TICK;
            continue;
        }
        // The child stands in for a pipe that has ended.
        let [stdout, stderr] =
            streams.each_ref().map(|it| it.pipe.as_ref().map_or(child.as_fd(), AsFd::as_fd));
        wait_for([stdout, stderr, child.as_fd()], next_look - elapsed);
    }
}

/// Whether the children of one that has ended outlast their grace.
fn lingers(child: &Process, limits: Limits) -> bool {
    let start = Instant::now();
    while child.lingers(TICK) {
        let usage = child.usage(limits.processes);
        if usage.processes > limits.processes || has_had(limits.grace, start.elapsed(), &usage) {
            return child.lingers(Duration::ZERO);
        }
    }
    false
}

/// Whether a run has had its `time`. Waiting for a core does not count, unless it waits for itself.
fn has_had(time: Duration, elapsed: Duration, usage: &Usage) -> bool {
    let own = elapsed.saturating_sub(usage.waiting).max(usage.running.min(elapsed));
    own >= time || elapsed >= time * MOST_STRETCH
}
