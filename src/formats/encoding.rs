//! Turns a file's bytes into text, whatever their encoding.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Old editors end a file with Ctrl+Z, and some transfers pad it with zeros.
const END_PADDING: [char; 2] = ['\x1a', '\0'];
/// How much of a file's start is searched for the zero bytes of UTF-16.
const UTF16_SAMPLE_BYTES: usize = 400;
/// An older encoding is guessed from a sample, so that a huge file takes no longer. The sample
/// starts this far before the first byte that is not UTF-8.
const LEGACY_SAMPLE_BYTES_BEFORE: usize = 200;
/// The sample ends this far after that byte.
const LEGACY_SAMPLE_BYTES_AFTER: usize = 20_000;

/// The text of a file, without a byte-order mark at its start or padding at its end.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom_length) = match Encoding::for_bom(bytes) {
        Some(found) => found,
        None => (guess_encoding(bytes), 0),
    };
    let (text, _) = encoding.decode_without_bom_handling(&bytes[bom_length..]);
    match text {
        Cow::Borrowed(text) => Cow::Borrowed(text.trim_end_matches(END_PADDING)),
        Cow::Owned(mut text) => {
            let length = text.trim_end_matches(END_PADDING).len();
            text.truncate(length);
            Cow::Owned(text)
        }
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf16) = guess_utf16(bytes) {
        return utf16;
    }
    let valid_length = Encoding::utf8_valid_up_to(bytes);
    if valid_length == bytes.len() {
        return UTF_8;
    }
    let sample_start = valid_length.saturating_sub(LEGACY_SAMPLE_BYTES_BEFORE);
    let sample_end = bytes.len().min(valid_length + LEGACY_SAMPLE_BYTES_AFTER);
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(&bytes[sample_start..sample_end], true);
    detector.guess(None, false)
}

/// Patterns are mostly ASCII, so in UTF-16 nearly every second byte is zero. The sample is taken
/// for UTF-16 if over half of the high bytes are zero, and at most a quarter as many low bytes.
fn guess_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(UTF16_SAMPLE_BYTES)];
    let even_zeros = count_alternate_zeros(sample, 0);
    let odd_zeros = count_alternate_zeros(sample, 1);
    let threshold = sample.len() / 4;
    if odd_zeros > threshold && even_zeros <= odd_zeros / 4 {
        Some(UTF_16LE)
    } else if even_zeros > threshold && odd_zeros <= even_zeros / 4 {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Counts the zeros among every second byte, from index `first`.
fn count_alternate_zeros(bytes: &[u8], first: usize) -> usize {
    let alternate = bytes.iter().skip(first).step_by(2);
    alternate.filter(|&&byte| byte == 0).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_is_recognised_without_a_mark() {
        assert_eq!(decode(b"3\0o\0!\0"), "3o!");
        assert_eq!(decode(b"\0b\0o\0!"), "bo!");
    }

    #[test]
    fn the_mark_and_the_padding_are_dropped() {
        assert_eq!(decode(b"\xef\xbb\xbf3o!\x1a\0\0"), "3o!");
    }
}
