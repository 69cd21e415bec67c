//! Files and pipes that survive a fork, and whose waits can be interrupted.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    sync::Arc,
};

use flipko_core::internal::interrupt;

pub use self::os::read_at;

/// How the name of a file starts while flipko writes it.
pub const UNFINISHED_PREFIX: &str = ".flipko-";

/// Opens a file, a pipe or a device for reading, without waiting.
pub fn open(path: &Path) -> io::Result<File> {
    os::without_waiting(File::options().read(true)).open(path)
}

/// A file as a stream from `place` on. It keeps its place to itself, since the system's would be
/// shared with a forked child.
pub fn stream_from(file: Arc<File>, place: u64) -> impl Read + Send + 'static {
    OwnPlace(move |buffer: &mut [u8], place| read_at(&file, buffer, place), place)
}

/// A stream of what a function such as [`read_at`] gives, and the place that it has come to.
pub struct OwnPlace<F>(pub F, pub u64);

impl<F: Fn(&mut [u8], u64) -> io::Result<usize>> Read for OwnPlace<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer, self.1).inspect(|&read| self.1 += read as u64)
    }
}

/// The process that opened something which cannot be shared.
#[derive(Clone, Copy)]
pub struct Opener(u32);

impl Opener {
    pub fn this_process() -> Opener {
        Opener(std::process::id())
    }

    /// False in a forked child.
    pub fn is_this_process(self) -> bool {
        self.0 == std::process::id()
    }

    /// Fails in a forked child.
    pub fn check(self) -> io::Result<()> {
        if !self.is_this_process() {
            return Err(io::Error::other("it was opened before a fork, and belongs to the parent"));
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Direction {
    Read,
    Write,
}

/// A pipe or a device, which may keep its user waiting for ever.
pub struct Pipe {
    file: File,
    opener: Opener,
}

impl Pipe {
    /// A pipe that has room at all has room for this many bytes, so writing them does not wait.
    const SURE_ROOM: usize = 4096;

    pub fn new(file: File) -> Pipe {
        Pipe { file, opener: Opener::this_process() }
    }

    /// Opens `path` to write at its end. A named pipe opens only once it has a reader.
    pub fn append_to(path: &Path) -> io::Result<Pipe> {
        loop {
            match os::without_waiting(File::options().append(true)).open(path) {
                Err(error) if os::lacks_reader(path, &error) => {
                    interrupt::check().map_err(io::Error::other)?;
                    std::thread::sleep(interrupt::PERIOD / 10);
                }
                opened => return opened.map(Pipe::new),
            }
        }
    }

    fn when_ready(
        &mut self,
        direction: Direction,
        mut transfer: impl FnMut(&mut File) -> io::Result<usize>,
    ) -> io::Result<usize> {
        self.opener.check()?;
        loop {
            interrupt::check().map_err(io::Error::other)?;
            if os::becomes_ready(&self.file, direction)? {
                match transfer(&mut self.file) {
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                    result => return result,
                }
            }
        }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.when_ready(Direction::Read, |file| file.read(buffer))
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let bytes = &bytes[..bytes.len().min(Pipe::SURE_ROOM)];
        self.when_ready(Direction::Write, |file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(unix)]
mod os {
    use std::{
        fs::{File, OpenOptions},
        io,
        os::unix::fs::{FileExt, FileTypeExt, OpenOptionsExt},
        path::Path,
    };

    use flipko_core::internal::interrupt;
    use rustix::{
        event::{PollFd, PollFlags, Timespec, poll},
        fs::OFlags,
        io::Errno,
    };

    use super::Direction;

    pub fn without_waiting(options: &mut OpenOptions) -> &mut OpenOptions {
        options.custom_flags(OFlags::NONBLOCK.bits() as i32)
    }

    pub fn lacks_reader(path: &Path, error: &io::Error) -> bool {
        Errno::from_io_error(error) == Some(Errno::NXIO)
            && path.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo())
    }

    pub fn read_at(file: &File, buffer: &mut [u8], place: u64) -> io::Result<usize> {
        file.read_at(buffer, place)
    }

    /// Waits for a short while at most.
    pub fn becomes_ready(file: &File, direction: Direction) -> io::Result<bool> {
        let event = match direction {
            Direction::Read => PollFlags::IN,
            Direction::Write => PollFlags::OUT,
        };
        let patience = Timespec::try_from(interrupt::PERIOD).expect("it is short");
        match poll(&mut [PollFd::new(file, event)], Some(&patience)) {
            Err(Errno::INTR) => Ok(false),
            ready => Ok(ready? > 0),
        }
    }
}

/// There is no fork here, and a wait cannot be interrupted.
#[cfg(not(unix))]
mod os {
    use std::{
        fs::{File, OpenOptions},
        io::{self, Read, Seek, SeekFrom},
        path::Path,
        sync::Mutex,
    };

    use super::Direction;

    pub fn without_waiting(options: &mut OpenOptions) -> &mut OpenOptions {
        options
    }

    pub fn lacks_reader(_: &Path, _: &io::Error) -> bool {
        false
    }

    pub fn read_at(mut file: &File, buffer: &mut [u8], place: u64) -> io::Result<usize> {
        // Threads share the file of an archive, and with it its place.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _held = ONE_AT_A_TIME.lock();
        file.seek(SeekFrom::Start(place))?;
        file.read(buffer)
    }

    pub fn becomes_ready(_: &File, _: Direction) -> io::Result<bool> {
        Ok(true)
    }
}
