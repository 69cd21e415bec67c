//! The names of encodings, and the one call of the detector.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8};

/// The detector is slow, and sure long before it has seen this many bytes of foreign text.
const SAMPLE: usize = 4096;

/// The encoding for a name as the web, Windows or Python spells it.
pub fn for_name(name: &[u8]) -> Option<&'static Encoding> {
    let letters: Vec<_> =
        name.iter().filter(|b| b.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase).collect();
    match &letters[..] {
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => Some(EUC_KR),
        b"cp932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" | b"euccn" => Some(GBK),
        b"cp950" | b"ms950" => Some(BIG5),
        b"utf8sig" => Some(UTF_8),
        _ => {
            let dashed: Vec<_> = name.iter().map(|&b| if b == b'_' { b'-' } else { b }).collect();
            [name, &dashed, &letters].into_iter().find_map(Encoding::for_label_no_replacement)
        }
    }
}

/// The encoding for a name that a file declares, if it is one that keeps ASCII as it is.
pub fn named(label: &[u8]) -> Option<&'static Encoding> {
    // "ASCII" says nothing of the other bytes.
    let is_ascii = label.trim_ascii().to_ascii_lowercase().ends_with(b"ascii");
    for_name(label).filter(|encoding| encoding.is_ascii_compatible() && !is_ascii)
}

/// Whether the second byte of a character can look like `\` or `]`.
pub fn has_ascii_trails(encoding: &'static Encoding) -> bool {
    [SHIFT_JIS, GBK, GB18030, BIG5].contains(&encoding)
}

/// Whether `byte` starts a character of two bytes in an encoding that [`has_ascii_trails`].
pub fn is_lead(encoding: &'static Encoding, byte: u8) -> bool {
    match byte {
        0xA0..=0xDF => encoding != SHIFT_JIS,
        _ => (0x81..=0xFE).contains(&byte),
    }
}

/// The 7-bit Japanese encoding, if `head` has the escapes by which it declares itself.
pub fn iso_2022_jp(head: &[u8]) -> Option<&'static Encoding> {
    let shifts =
        memchr::memchr_iter(0x1B, head).any(|at| matches!(head[at + 1..], [b'$', b'B' | b'@', ..]));
    let says_otherwise = || memchr::memmem::find(head, b"CA[UTF-8]").is_some();
    (shifts && head.is_ascii() && !says_otherwise()).then_some(ISO_2022_JP)
}

/// Whether every one of `bytes` is part of a character in `encoding`.
pub fn fits(bytes: &[u8], encoding: &'static Encoding) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// The detector's guess for the words of `bytes` that are not UTF-8.
pub fn detect(bytes: &[u8]) -> &'static Encoding {
    // In no encoding is one of these bytes a part of a longer character.
    let words = bytes.split(|byte| *byte < b'@' && !byte.is_ascii_digit());
    let foreign = words.filter(|word| str::from_utf8(word).is_err());
    let sample: Vec<_> =
        foreign.flat_map(|word| word.iter().chain(b" ")).take(SAMPLE).copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// `bytes` as text, in the encoding given or else the one that they seem to have.
pub fn decode(bytes: &[u8], known: Option<&'static Encoding>) -> String {
    let encoding = known.unwrap_or_else(|| if fits(bytes, UTF_8) { UTF_8 } else { detect(bytes) });
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}
