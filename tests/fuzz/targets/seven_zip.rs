//! The index of a 7z, with right checksums so that it is reached. The first byte says how much of
//! the rest is packed data.
#![no_main]

use flipko_corpus::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&len, rest)) = bytes.split_first() else { return };
    let (data, index) = rest.split_at(rest.len().min(len.into()));
    let mut start = [data.len() as u64, index.len() as u64].map(u64::to_le_bytes).concat();
    start.extend(crc32fast::hash(index).to_le_bytes());
    let crc = crc32fast::hash(&start).to_le_bytes();
    let file = [b"7z\xBC\xAF\x27\x1C\0\x04", &crc[..], &start, data, index].concat();
    Reader::from_bytes("fuzz", file).take(20).for_each(|entry| _ = entry.parse());
});
