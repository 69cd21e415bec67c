//! Holding data back until its checksum, which comes after it, has been seen.

use std::io::{self, Cursor, ErrorKind, Read};

use super::limits::HELD;
use super::{Member, Stream};

/// Reads ahead in one stream. A small one that fails gives nothing, and a large one says that what
/// it gave is suspect.
#[derive(Default)]
pub(super) struct Hold {
    /// None before the first read.
    held: Option<Cursor<Vec<u8>>>,
    /// How the stream ended, once it has.
    end: Option<Result<(), (ErrorKind, String)>>,
}

impl Hold {
    /// Reads from `stream`. If `is_cut` finds that an error is only an early end, what came before
    /// it is as good as the start of any file, and is given.
    pub fn read<R: Read>(
        &mut self,
        stream: &mut R,
        buffer: &mut [u8],
        is_cut: impl Fn(&io::Error) -> bool,
    ) -> io::Result<usize> {
        let noted = |error: io::Error, note: &str| Err((error.kind(), format!("{error}{note}")));
        let suspect = |error| noted(error, "; the games read from it are suspect");
        let held = self.held.get_or_insert_with(|| {
            let mut bytes = Vec::with_capacity(buffer.len());
            self.end = match stream.by_ref().take(HELD as u64 + 1).read_to_end(&mut bytes) {
                Ok(len) => (len <= HELD).then_some(Ok(())),
                Err(error) if bytes.is_empty() => Some(noted(error, "")),
                Err(error) if is_cut(&error) => Some(suspect(error)),
                Err(error) => {
                    bytes.clear();
                    Some(noted(error, "; its games are withheld"))
                }
            };
            Cursor::new(bytes)
        });
        match held.read(buffer)? {
            0 if !buffer.is_empty() => *held = Cursor::default(),
            read => return Ok(read),
        }
        let end = match &self.end {
            Some(end) => end,
            None => match stream.read(buffer) {
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    self.end.insert(suspect(error))
                }
                result => return result,
            },
        };
        end.clone().map(|()| 0).map_err(|(kind, why)| io::Error::new(kind, why))
    }
}

struct Held(Stream, Hold);

impl Read for Held {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The index, which comes last, has been read. So the archive is not cut off.
        self.1.read(&mut self.0, buffer, |_| false)
    }
}

/// Holds back a member that has a checksum of its own.
pub(super) fn held(Member { name, stream }: Member) -> Member {
    Member { name, stream: stream.map(|stream| Box::new(Held(stream, Hold::default())) as Stream) }
}
