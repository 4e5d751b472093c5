//! Tells the formats apart by their content.

use super::decode::{Lines, after};
use super::runs::is_runs;
use super::{Loaded, apgcode, at_line, life10x, macrocell, mcell, plaintext, rle};
use crate::job_control::JobControl;
use crate::text::{UserMessage, msg, quoted};

pub type Reader = fn(&str, &JobControl) -> Result<Loaded, UserMessage>;

/// How far down to look for a header. A forum post can have a page of prose above its pattern.
const HEADER_WITHIN: usize = 20_000;
/// How many lines of prose may stand above a pattern that has no header.
const TITLE_LINES: usize = 4;

pub fn reader(text: &str) -> Result<Reader, UserMessage> {
    let filled = || {
        Lines::new(text)
            .filter(|line| !line.text.is_empty())
            .take(HEADER_WITHIN)
    };
    let first = filled().next().ok_or_else(|| msg!("file-empty"))?;
    if text.starts_with("PK\x03\x04") {
        return Err(msg!("zip-archive"));
    }
    let mut has_blocks = false;
    for line in filled() {
        let starts = |prefix: &str| after(line.text, prefix).is_some();
        if starts("[M2]") {
            return Ok(macrocell::read);
        } else if starts("#MCell") {
            return Ok(mcell::read);
        } else if rle::is_header(line.text) {
            return Ok(rle::read);
        }
        has_blocks |= starts("#P ");
    }
    let mut content = filled().filter(|line| !line.text.starts_with(['#', '!']));
    let claims_life = filled()
        .take(TITLE_LINES)
        .any(|line| after(line.text, "#Life").is_some());
    for line in content.by_ref().take(TITLE_LINES) {
        // Judge by the start, since a single line can be the whole of a huge file.
        let start = &line.text[..line.text.floor_char_boundary(4096)];
        if life10x::coordinates(start).is_some() {
            return Ok(life10x::read);
        } else if apgcode::is_code(start) {
            return Ok(apgcode::read);
        } else if plaintext::is_row(start) {
            let is_runs = content
                .take(50)
                .any(|later| is_runs(later.text) && later.text.contains(['$', '!']));
            return Ok(match () {
                () if is_runs => rle::read,
                () if has_blocks || claims_life => life10x::read,
                () => plaintext::read,
            });
        } else if is_runs(start) {
            let is_counted_picture =
                first.text.starts_with('!') && !start.contains(['$', '!', 'b']);
            return Ok(if is_counted_picture {
                plaintext::read
            } else {
                rle::read
            });
        }
    }
    if claims_life {
        return Ok(life10x::read);
    }
    let culprit = filled()
        .find(|line| !line.text.starts_with(['#', '!']))
        .unwrap_or(first);
    Err(at_line(
        culprit.number,
        msg!("not-a-pattern", text = quoted(culprit.text)),
    ))
}
