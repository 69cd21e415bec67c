//! Talking to an engine in version 2 of the Go Text Protocol.
//!
//! Commands carry no id, since Edax sends those back wrongly.

mod reply;

use std::{
    collections::{HashSet, VecDeque},
    ffi::OsString,
    io::{self, PipeReader, PipeWriter, Read, Write},
    os::fd::AsFd,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

pub(crate) use self::reply::quote;
pub use self::reply::{Noise, Replies, Reply};
use crate::process::{Launch, Process, describe, wait_for};

/// The bytes that are kept of the end of an engine's stderr.
const STDERR_BYTES: usize = 32 << 10;
/// How long an engine may take to end, once it has closed its pipes or been told to quit.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// What an engine has done wrong. The text follows its name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("did not answer \"{command}\" in {:.1} s", time.as_secs_f64())]
    Silent { command: String, time: Duration },
    #[error("refused \"{command}\": {why}")]
    Refused { command: String, why: String },
    #[error("{0}")]
    Other(String),
}

/// A running engine. Dropping it kills it, and all that it has started.
pub(crate) struct Engine {
    process: Process,
    stdin: PipeWriter,
    stdout: PipeReader,
    /// Gives the end of its stderr, once that is closed.
    stderr: Receiver<Vec<u8>>,
    replies: Replies,
    known: HashSet<String>,
    /// How long a command may take, unless a clock says otherwise.
    timeout: Duration,
}

/// Reads for as long as the engine writes, so that it never waits for us.
fn keep_the_end(mut stderr: PipeReader) -> Vec<u8> {
    let mut kept = VecDeque::new();
    let mut buffer = [0; 1 << 14];
    while let Ok(len @ 1..) = stderr.read(&mut buffer) {
        kept.extend(&buffer[..len]);
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
    kept.into()
}

impl Engine {
    pub fn start(command: &[String], timeout: Duration) -> io::Result<Engine> {
        let (stdin_end, stdin) = io::pipe()?;
        let (stdout, stdout_end) = io::pipe()?;
        let (errors, stderr_end) = io::pipe()?;
        rustix::io::ioctl_fionbio(&stdin, true)?;
        let launch = Launch::here(command.iter().map(OsString::from).collect());
        let process =
            Process::start(launch, [stdin_end.into(), stdout_end.into(), stderr_end.into()])?;
        let (sender, stderr) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(keep_the_end(errors)))?;
        Ok(Engine {
            process,
            stdin,
            stdout,
            stderr,
            replies: Replies::default(),
            known: HashSet::new(),
            timeout,
        })
    }

    /// Learns which of the `optional` commands it knows.
    pub fn greet(&mut self, optional: &[&str]) -> Result<(), Fault> {
        if let Some(version) = self.try_to_ask("protocol_version")?.filter(|it| it == "1") {
            return Err(Fault::Other(format!("speaks version {version} of GTP, and not 2")));
        }
        if let Some(list) = self.try_to_ask("list_commands")? {
            self.known = list.split_whitespace().map(str::to_owned).collect();
            return Ok(());
        }
        for &command in optional {
            if self.try_to_ask(&format!("known_command {command}"))?.is_some_and(|it| it == "true")
            {
                self.known.insert(command.to_owned());
            }
        }
        Ok(())
    }

    pub fn knows(&self, command: &str) -> bool {
        self.known.contains(command)
    }

    pub fn ask(&mut self, command: &str) -> Result<String, Fault> {
        self.ask_within(command, self.timeout)
    }

    /// None if it refuses.
    pub fn try_to_ask(&mut self, command: &str) -> Result<Option<String>, Fault> {
        match self.ask(command) {
            Err(Fault::Refused { .. }) => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// None if it does not know the command, which is then not sent, or refuses it.
    pub fn offer(&mut self, command: &str) -> Result<Option<String>, Fault> {
        let name = command.split(' ').next().unwrap_or_default();
        if self.knows(name) { self.try_to_ask(command) } else { Ok(None) }
    }

    pub fn ask_within(&mut self, command: &str, time: Duration) -> Result<String, Fault> {
        let deadline = Instant::now() + time;
        let noisy = |noise, when: &str| match noise {
            Noise::Garbage(text) => {
                Fault::Other(format!("wrote {text} {when} \"{command}\", which is no reply of GTP"))
            }
            Noise::Flood => Fault::Other(format!("flooded its output {when} \"{command}\"")),
        };
        self.replies.expect_none().map_err(|noise| noisy(noise, "before"))?;
        match self.stdin.write_all(format!("{command}\n").as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                return Err(Fault::Other("does not read its commands".to_owned()));
            }
            // If it has gone, its output and its status say more than this error.
            Ok(()) | Err(_) => {}
        }
        let mut buffer = [0; 1 << 12];
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let [has_output, has_ended] =
                wait_for([self.stdout.as_fd(), self.process.as_fd()], left);
            match has_output.then(|| self.stdout.read(&mut buffer)) {
                Some(Ok(len @ 1..)) => self.replies.extend(&buffer[..len]),
                Some(_) => return Err(self.gone(command)),
                None if has_ended => return Err(self.gone(command)),
                None => {}
            }
            match self.replies.take().map_err(|noise| noisy(noise, "after"))? {
                Some(Reply::Done(text)) => return Ok(text),
                Some(Reply::Refused(why)) => {
                    return Err(Fault::Refused { command: command.to_owned(), why: quote(&why) });
                }
                None if left.is_zero() => {
                    return Err(Fault::Silent { command: command.to_owned(), time });
                }
                None => {}
            }
        }
    }

    fn gone(&mut self, command: &str) -> Fault {
        wait_for([self.process.as_fd()], LAST_WORDS);
        let how = self.process.status().map_or("closed its output".to_owned(), describe);
        Fault::Other(format!("{how}, with \"{command}\" unanswered"))
    }

    /// Kills it, and gives the end of its stderr.
    pub fn kill(self) -> String {
        drop(self.process);
        let bytes = self.stderr.recv_timeout(LAST_WORDS).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.lines().map(flipko_formats::printable).collect::<Vec<_>>().join("\n")
    }

    /// Gives it a moment to end by itself, as an engine that saves a book needs.
    pub fn quit(mut self) {
        if self.ask_within("quit", LAST_WORDS).is_ok() {
            wait_for([self.process.as_fd()], LAST_WORDS);
        }
    }
}
