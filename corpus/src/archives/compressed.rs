//! Compressed streams. A file may hold several end to end, with zeros after any of them.

use std::io::{self, BufRead, BufReader, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;
use lzma_rust2::{LzmaReader, XzReader};
use ruzstd::decoding::{
    BlockDecodingStrategy, FrameDecoder,
    errors::{FrameDecoderError, ReadFrameHeaderError},
};

use super::{Expansion, Packing, Stream, cut_off, hold::Hold, parts::Exact, refuse};
use crate::{archives::limits::HELD, stream::packing::Compression};

type PackedInput = BufReader<Tail>;

/// Remembers the last four bytes that were read.
struct Tail(Stream, u32);

impl Read for Tail {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        let last = buffer[read.saturating_sub(4)..read].iter();
        self.1 = last.fold(self.1, |tail, &byte| tail >> 8 | u32::from(byte) << 24);
        Ok(read)
    }
}

enum DecoderState {
    Between(PackedInput),
    Gzip(Box<GzDecoder<PackedInput>>),
    Bzip2(BzDecoder<PackedInput>),
    Xz(Box<XzReader<PackedInput>>),
    Zstd(ZstdFrame),
    Ended,
}

/// As a reader it is one stream, and ends with it.
struct Decoder {
    compression: Compression,
    state: DecoderState,
}

/// All the streams.
struct Streams {
    decoder: Decoder,
    /// None where the streams are a member of an archive, which is counted and held as a whole.
    guard: Option<(Expansion, Hold)>,
}

fn streams(compression: Compression, packed: Stream, guard: Option<(Expansion, Hold)>) -> Stream {
    let input = BufReader::with_capacity(1 << 15, Tail(packed, 0));
    Box::new(Streams {
        decoder: Decoder { compression, state: DecoderState::Between(input) },
        guard,
    })
}

/// The data of a member of a zip or a 7z.
pub(super) fn open(compression: Compression, packed: Stream) -> Stream {
    streams(compression, packed, None)
}

/// A compressed file, each of whose streams is held back for its own checksum.
pub(super) fn open_file(compression: Compression, packed: Stream, limit: &Expansion) -> Stream {
    streams(compression, packed, Some((limit.clone(), Hold::default())))
}

/// Skips zeros, and tells whether anything follows them.
fn has_more(input: &mut PackedInput) -> io::Result<bool> {
    loop {
        let bytes = input.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => input.consume(zeros),
        }
    }
}

/// One frame of zstd.
struct ZstdFrame {
    input: PackedInput,
    decoder: Box<FrameDecoder>,
}

impl ZstdFrame {
    /// Starts on the next frame, or skips it if it is one that holds no data.
    fn start(mut input: PackedInput) -> io::Result<DecoderState> {
        use FrameDecoderError::ReadFrameHeaderError as InHeader;
        let mut decoder = Box::new(FrameDecoder::new());
        match decoder.init(&mut input) {
            Ok(()) => Ok(DecoderState::Zstd(ZstdFrame { input, decoder })),
            Err(InHeader(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                io::copy(&mut Exact::new(&mut input, length.into()), &mut io::sink())?;
                Ok(DecoderState::Between(input))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ZstdFrame { input, decoder } = self;
        while decoder.can_collect() == 0 && !decoder.is_finished() {
            let one = BlockDecodingStrategy::UptoBlocks(1);
            decoder.decode_blocks(&mut *input, one).map_err(io::Error::other)?;
        }
        let read = decoder.read(buffer)?;
        let written = decoder.get_checksum_from_data();
        if read == 0 && written.is_some() && written != decoder.get_calculated_checksum() {
            return refuse("its checksum is wrong");
        }
        Ok(read)
    }
}

impl Decoder {
    /// The state after `state` has given all that it has.
    fn advance(&self, state: DecoderState) -> io::Result<DecoderState> {
        let mut input = match state {
            DecoderState::Between(input) | DecoderState::Zstd(ZstdFrame { input, .. }) => input,
            DecoderState::Gzip(decoder) => decoder.into_inner(),
            DecoderState::Bzip2(decoder) => decoder.into_inner(),
            DecoderState::Xz(decoder) => decoder.into_inner(),
            DecoderState::Ended => return Ok(DecoderState::Ended),
        };
        if !has_more(&mut input)? {
            return Ok(DecoderState::Ended);
        }
        Ok(match self.compression {
            Compression::Gzip => DecoderState::Gzip(GzDecoder::new(input).into()),
            Compression::Bzip2 => DecoderState::Bzip2(BzDecoder::new(input)),
            Compression::Xz => DecoderState::Xz(XzReader::new(input, false).into()),
            Compression::Zstd => ZstdFrame::start(input)?,
        })
    }

    /// Goes on to the next stream, if there is one.
    fn next_stream(&mut self) -> io::Result<bool> {
        let state = std::mem::replace(&mut self.state, DecoderState::Ended);
        self.state = self.advance(state).or_else(|error| self.fail(&error))?;
        Ok(!matches!(self.state, DecoderState::Ended))
    }

    fn fail<T>(&mut self, error: &io::Error) -> io::Result<T> {
        let state = std::mem::replace(&mut self.state, DecoderState::Ended);
        let packing = Packing::Compressed(self.compression);
        match (error.kind(), state) {
            // Damage can make a gzip run past its end. But a whole one ends with its length.
            (io::ErrorKind::UnexpectedEof, DecoderState::Gzip(decoder))
                if decoder.get_ref().get_ref().1 as usize <= HELD =>
            {
                refuse("the gzip stream is damaged")
            }
            (io::ErrorKind::UnexpectedEof, _) => {
                cut_off(format!("the {packing} stream is cut off"))
            }
            _ => refuse(format!("in the {packing} stream: {error}")),
        }
    }
}

impl Read for Decoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = match &mut self.state {
            DecoderState::Between(_) | DecoderState::Ended => Ok(0),
            DecoderState::Gzip(decoder) => decoder.read(buffer),
            DecoderState::Bzip2(decoder) => decoder.read(buffer),
            DecoderState::Xz(decoder) => decoder.read(buffer),
            DecoderState::Zstd(frame) => frame.read(buffer),
        };
        read.or_else(|error| self.fail(&error))
    }
}

impl Read for Streams {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        loop {
            let read = match &mut self.guard {
                Some((expansion, hold)) => {
                    let is_cut = |error: &io::Error| error.kind() == io::ErrorKind::UnexpectedEof;
                    hold.read(&mut expansion.limited(&mut self.decoder), buffer, is_cut)?
                }
                None => self.decoder.read(buffer)?,
            };
            if read > 0 || !self.decoder.next_stream()? {
                return Ok(read);
            }
            if let Some((_, hold)) = &mut self.guard {
                *hold = Hold::default();
            }
        }
    }
}

/// Bare LZMA that gives `len` bytes. Its `properties` are a byte, and the size of its window.
pub(super) fn lzma(packed: Stream, properties: &[u8], len: u64) -> io::Result<Stream> {
    let &[settings, a, b, c, d, ..] = properties else {
        return refuse("the LZMA stream lacks its properties");
    };
    let window = u32::from_le_bytes([a, b, c, d]);
    Ok(Box::new(LzmaReader::new_with_props(BufReader::new(packed), len, settings, window, None)?))
}

/// LZMA as a zip has it: after two bytes of a version, two of a length, and the properties.
pub(super) fn zip_lzma(mut packed: Stream, len: u64) -> io::Result<Stream> {
    let mut header = [0; 9];
    packed.read_exact(&mut header)?;
    lzma(packed, &header[4..], len)
}
