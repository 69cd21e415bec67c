//! Where bytes come from: streams, files, folders and archives, as a sequence of files.

#[cfg(feature = "archives")]
mod archive;
mod buffer;
#[cfg(feature = "archives")]
mod expansion;
mod files;
mod meter;
pub(super) mod system;
#[cfg(feature = "archives")]
mod unpack;

/// Without the feature, every file is what it seems.
#[cfg(not(feature = "archives"))]
mod unpack {
    use std::io;

    use super::{Buffer, Origin, meter::Meter};

    #[derive(Default)]
    pub(super) struct Unpacker(());

    impl Unpacker {
        pub fn start(
            &mut self,
            _: &str,
            buffer: Buffer,
            _: Option<&Origin>,
            _: &Meter,
        ) -> io::Result<Option<Buffer>> {
            Ok(Some(buffer))
        }

        pub fn next(&mut self) -> Option<(String, io::Result<Buffer>)> {
            None
        }

        pub fn note_failure(&mut self) {}

        pub fn is_open(&self) -> bool {
            false
        }
    }
}

pub(super) use buffer::Buffer;
pub(super) use files::{Bytes, Files, Origin};

type Stream = Box<dyn std::io::Read + Send>;
