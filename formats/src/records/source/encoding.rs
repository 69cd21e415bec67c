//! Finding the encoding of text that does not say, or says wrongly.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GB18030, GBK, IBM866, ISO_2022_JP, KOI8_U, SHIFT_JIS, UTF_8,
    WINDOWS_1251, WINDOWS_1252,
};

/// The detector is slow, and sure long before it has seen this many bytes of foreign text.
const SAMPLE: usize = 4096;

/// The encoding for a name that a file declares, if it is one that keeps ASCII as it is.
pub fn named(label: &[u8]) -> Option<&'static Encoding> {
    let letters: Vec<_> =
        label.iter().filter(|b| b.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase).collect();
    match &letters[..] {
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => Some(EUC_KR),
        b"cp932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" | b"euccn" => Some(GBK),
        b"cp950" | b"ms950" => Some(BIG5),
        // Other bytes show that it is wrong, but not what is right.
        b"ascii" | b"usascii" => None,
        _ => {
            let dashed: Vec<_> = label.iter().map(|&b| if b == b'_' { b'-' } else { b }).collect();
            let found = Encoding::for_label(label).or_else(|| Encoding::for_label(&dashed));
            found.filter(|encoding| encoding.is_ascii_compatible())
        }
    }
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

/// The 7-bit Japanese encoding, if `head` is in it.
pub fn iso_2022_jp(head: &[u8]) -> Option<&'static Encoding> {
    let shifts =
        memchr::memchr_iter(0x1B, head).any(|at| matches!(head[at + 1..], [b'$', b'B' | b'@', ..]));
    let says_otherwise = || memchr::memmem::find(head, b"CA[UTF-8]").is_some();
    (shifts && head.is_ascii() && !says_otherwise()).then_some(ISO_2022_JP)
}

/// The encoding of `bytes`, which are not all ASCII, given the one that they `declare`.
pub fn choose(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let legacy = declared.filter(|&encoding| encoding != UTF_8);
    let is_valid = str::from_utf8(bytes).is_ok();
    if is_valid && legacy.is_none_or(Encoding::is_single_byte) {
        return UTF_8;
    }
    let sample = foreign_words(bytes);
    let decodes = |encoding: &'static Encoding| !encoding.decode_without_bom_handling(&sample).1;
    // A few double-byte characters can pass for UTF-8 by chance, but hardly for its longer forms.
    let mut long = 0;
    let mut good = 0;
    let mut bad = 0;
    for chunk in sample.utf8_chunks() {
        long += chunk.valid().chars().filter(|c| c.len_utf8() > 2).count();
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        if !chunk.invalid().is_empty() {
            bad += 1;
        }
    }
    match legacy {
        _ if long > 2 * bad => UTF_8,
        Some(encoding) if decodes(encoding) => encoding,
        _ if is_valid || (declared == Some(UTF_8) && good > bad) => UTF_8,
        Some(encoding) => {
            Some(detect(&sample)).filter(|found| !found.is_single_byte()).unwrap_or(encoding)
        }
        None => detect(&sample),
    }
}

/// The runs of `bytes` that hold foreign text, with a space after each.
fn foreign_words(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    let mut start = 0;
    let mut after_high = false;
    for (at, &byte) in bytes.iter().chain(b"  ").enumerate() {
        // After a high byte, `[` and `]` may be half of a character. A `]` is if another follows.
        let is_trail =
            after_high && (byte == b'[' || (byte == b']' && ends_later(&bytes[at + 1..])));
        if b"[] \r\n".contains(&byte) && !is_trail {
            let word = bytes.get(start..at).unwrap_or_default();
            if !word.is_ascii() {
                sample.extend(word.iter().take(SAMPLE).chain(b" "));
            }
            if sample.len() >= SAMPLE {
                break;
            }
            start = at + 1;
        }
        after_high = byte >= 0x80;
    }
    sample
}

/// Whether the text goes on, rather than the markup that follows a closing bracket.
fn ends_later(rest: &[u8]) -> bool {
    rest.first().is_some_and(|&next| next == b']' || next >= 0x80)
}

fn detect(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_euc = runs().all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xA0));
    let high = runs().map(<[u8]>::len).sum::<usize>();
    let is_cyrillic = [WINDOWS_1251, KOI8_U, IBM866].contains(&guess);
    if is_euc
        && high < 24
        && (guess.is_single_byte() || guess == GBK || guess == EUC_KR)
        && !(is_cyrillic && high > 12)
    {
        // Too little for the detector. All Hangul starts with these bytes, and only half of Chinese.
        let is_hangul =
            runs().flat_map(|run| run.iter().step_by(2)).all(|lead| (0xB0..=0xC8).contains(lead));
        if !is_hangul {
            GBK
        } else if guess.is_single_byte() {
            EUC_KR
        } else {
            guess
        }
    } else if guess.is_single_byte() && runs().all(|run| run.len() <= 2) {
        // Scattered accents do not tell Latin alphabets apart, so SGF's default stands.
        WINDOWS_1252
    } else {
        guess
    }
}

/// `bytes` as text, in the encoding given or else the one that they seem to have.
pub fn decode(bytes: &[u8], known: Option<&'static Encoding>) -> String {
    let encoding =
        known.unwrap_or_else(|| if bytes.is_ascii() { UTF_8 } else { choose(bytes, None) });
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}
