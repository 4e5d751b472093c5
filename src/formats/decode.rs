//! From the bytes that people really have to lines of text: gzip, encodings and line ends.

use std::borrow::Cow;
use std::io::Read as _;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::MAX_BYTES;
use crate::job_control::JobControl;
use crate::text::{UserMessage, msg};

const GZIP: [u8; 2] = [0x1f, 0x8b];

pub fn unpack<'a>(bytes: &'a [u8], control: &JobControl) -> Result<Cow<'a, [u8]>, UserMessage> {
    let limit = MAX_BYTES >> 20;
    if bytes.len() > MAX_BYTES {
        return Err(msg!("file-too-large", megabytes = limit));
    }
    let mut bytes = Cow::Borrowed(bytes);
    // Twice, since a download of a packed file is sometimes packed again.
    for _ in 0..2 {
        if !bytes.starts_with(&GZIP) {
            break;
        }
        let (mut unpacked, mut rest) = (Vec::new(), &bytes[..]);
        // Members may follow each other, and padding may follow them. One decoder serves all the members,
        // since a file can hold millions of empty ones.
        let mut decoder = flate2::bufread::MultiGzDecoder::new(&mut rest);
        loop {
            control.report_progress(0, 1)?;
            match (&mut decoder).take(1 << 22).read_to_end(&mut unpacked) {
                Ok(0) => break,
                Ok(_) if unpacked.len() > MAX_BYTES => {
                    return Err(msg!("unpacks-too-large", megabytes = limit));
                }
                Ok(_) => {}
                Err(_)
                    if decoder.header().is_none()
                        && !unpacked.is_empty()
                        && bytes.ends_with(&[0; 10]) =>
                {
                    break;
                }
                Err(_) => return Err(msg!("bad-gzip")),
            }
        }
        bytes = Cow::Owned(unpacked);
    }
    Ok(bytes)
}

pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    // Old editors end a file with Ctrl+Z, and some transfers pad it with zeros.
    match text {
        Cow::Borrowed(text) => Cow::Borrowed(text.trim_end_matches(['\x1a', '\0'])),
        Cow::Owned(mut text) => {
            text.truncate(text.trim_end_matches(['\x1a', '\0']).len());
            Cow::Owned(text)
        }
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(400)];
    let zeros = |parity: usize| {
        start
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > start.len() / 4 && even < odd / 4 + 1 => return UTF_16LE,
        (even, odd) if even > start.len() / 4 && odd < even / 4 + 1 => return UTF_16BE,
        _ => {}
    }
    let valid = Encoding::utf8_valid_up_to(bytes);
    if valid == bytes.len() {
        return UTF_8;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(
        &bytes[valid.saturating_sub(200)..bytes.len().min(valid + 20_000)],
        true,
    );
    detector.guess(None, false)
}

/// Spaces of every kind, including the invisible ones that come with text copied from a web page.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}'
        )
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// What follows `prefix`, in whatever letter case that is written.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without blanks at either end.
    pub text: &'a str,
    pub raw: &'a str,
}

/// Lines that end in LF, CRLF or CR.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// Of the last line returned.
    pub number: usize,
    length: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            number: 0,
            length: text.len(),
        }
    }

    /// The next line with something on it. Reports progress now and then, and fails if cancelled.
    pub fn next_filled(&mut self, control: &JobControl) -> Result<Option<Line<'a>>, UserMessage> {
        control.report_progress(self.length - self.rest.len(), self.length)?;
        Ok(self.find(|line| !line.text.is_empty()))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let bytes = self.rest.as_bytes();
        let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let ending = match bytes[end..] {
            [] => 0,
            // The second is what a Windows file becomes when it is converted to Windows again.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let raw = &self.rest[..end];
        self.rest = &self.rest[end + ending..];
        self.number += 1;
        Some(Line {
            number: self.number,
            text: trimmed(raw),
            raw,
        })
    }
}
