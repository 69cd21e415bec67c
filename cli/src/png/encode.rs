//! The PNG file format, for writing: <https://www.w3.org/TR/png-3/>.

use std::io::{self, Write};

use flate2::{Compression, Crc, write::ZlibEncoder};

use super::canvas::Canvas;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const BITS_PER_CHANNEL: u8 = 8;
const COLOR_TYPE_RGB: u8 = 2;
/// The methods of compression, filtering and interlacing: deflate, by row, and none.
const METHODS: [u8; 3] = [0; 3];
/// Starts a row that is stored as it is. Flat colours compress well without a filter.
const NO_FILTER: u8 = 0;

pub fn png(canvas: &Canvas) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    header.extend((canvas.width as u32).to_be_bytes());
    header.extend((canvas.height as u32).to_be_bytes());
    header.extend([BITS_PER_CHANNEL, COLOR_TYPE_RGB]);
    header.extend(METHODS);

    let mut rows = ZlibEncoder::new(Vec::new(), Compression::default());
    for row in canvas.pixels.chunks(canvas.width) {
        rows.write_all(&[NO_FILTER])?;
        rows.write_all(row.as_flattened())?;
    }

    let mut file = SIGNATURE.to_vec();
    add_chunk(&mut file, b"IHDR", &header);
    add_chunk(&mut file, b"IDAT", &rows.finish()?);
    add_chunk(&mut file, b"IEND", &[]);
    Ok(file)
}

fn add_chunk(file: &mut Vec<u8>, name: &[u8; 4], data: &[u8]) {
    let mut crc = Crc::new();
    crc.update(name);
    crc.update(data);
    file.extend((data.len() as u32).to_be_bytes());
    file.extend(name);
    file.extend(data);
    file.extend(crc.sum().to_be_bytes());
}
