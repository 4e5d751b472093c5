//! Gives a file its lines back, where all of it has come on one.
//!
//! A string from a program has `\n` for each line end. A web page or a chat's box puts a blank
//! there, which makes the whole file a part of its first comment.

use super::find_inner_header;
use crate::formats::lines::leading_lines;

const ESCAPED_LINE_END: &str = "\\n";
const ESCAPED_RETURN: &str = "\\r";

/// The number of the one line, and the lines that it stands for. `None` for any other text.
pub fn unfold(text: &str) -> Option<(usize, String)> {
    let mut lines = leading_lines(text);
    let line = lines.next()?;
    if lines.next().is_some() {
        return None;
    }
    let unfolded = unescape(line.text).or_else(|| break_comments(line.text))?;
    Some((line.number, unfolded))
}

fn unescape(line: &str) -> Option<String> {
    // Below the pattern, it may be a remark's own backslash.
    let (up_to_end, _) = line.rsplit_once('!')?;
    if !up_to_end.contains(ESCAPED_LINE_END) {
        return None;
    }
    Some(
        line.replace(ESCAPED_RETURN, "")
            .replace(ESCAPED_LINE_END, "\n"),
    )
}

/// Starts a line at each `#`, and at each header that has its body after it.
fn break_comments(line: &str) -> Option<String> {
    if !line.starts_with('#') {
        return None;
    }
    let comments = line.replace(" #", "\n#");
    let mut lines = Vec::new();
    let mut has_pattern = false;
    for comment in comments.lines() {
        let header = find_inner_header(comment).filter(|&start| comment[start..].contains('!'));
        if let Some(start) = header {
            let (words, pattern) = comment.split_at(start);
            lines.extend([words, pattern]);
            has_pattern = true;
        } else {
            lines.push(comment);
        }
    }
    has_pattern.then(|| lines.join("\n"))
}
