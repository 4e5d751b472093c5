//! Unpacks gzipped files, within the limit on size.

use std::borrow::Cow;
use std::io::Read as _;

use flate2::bufread::MultiGzDecoder;

use super::{MAX_BYTES, ReadError};
use crate::job_control::JobControl;

/// The bytes that gzipped data starts with.
const MAGIC: [u8; 2] = [0x1f, 0x8b];
/// How many times a file is unpacked. A download of a packed file is sometimes packed again.
const MAX_LAYERS: usize = 2;
/// How much is unpacked between checks of the size and of cancellation.
const CHUNK_BYTES: u64 = 4 << 20;
/// A file that ends in this many zeros, the length of a gzip header, is taken to be padded.
const MIN_PADDING_BYTES: usize = 10;

/// The bytes unpacked, or as they are if they are not gzipped.
pub fn unpack<'a>(bytes: &'a [u8], control: &JobControl) -> Result<Cow<'a, [u8]>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge {
            max_bytes: MAX_BYTES,
        });
    }
    let mut bytes = Cow::Borrowed(bytes);
    for _ in 0..MAX_LAYERS {
        if !bytes.starts_with(&MAGIC) {
            break;
        }
        let unpacked = unpack_layer(&bytes, control)?;
        bytes = Cow::Owned(unpacked);
    }
    Ok(bytes)
}

fn unpack_layer(packed: &[u8], control: &JobControl) -> Result<Vec<u8>, ReadError> {
    // Gzip members may follow each other. One decoder serves them all, since a file can hold
    // millions of empty ones.
    let mut decoder = MultiGzDecoder::new(packed);
    let mut unpacked = Vec::new();
    loop {
        // The unpacked size is not known, so progress stays at zero.
        if control.report_progress(0, 1).is_err() {
            return Err(ReadError::Cancelled);
        }
        let result = (&mut decoder).take(CHUNK_BYTES).read_to_end(&mut unpacked);
        let Ok(bytes_read) = result else {
            // Padding may follow the last member. The decoder fails on it as on a bad header.
            let is_padding = decoder.header().is_none()
                && !unpacked.is_empty()
                && packed.ends_with(&[0; MIN_PADDING_BYTES]);
            if is_padding {
                return Ok(unpacked);
            }
            return Err(ReadError::BadGzip);
        };
        if bytes_read == 0 {
            return Ok(unpacked);
        }
        if unpacked.len() > MAX_BYTES {
            return Err(ReadError::UnpacksTooLarge);
        }
    }
}
