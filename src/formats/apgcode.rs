//! Catagolue's codes for objects: a prefix, then the cells in bands five rows high, a character a column.

use super::canvas::Canvas;
use super::decode::Lines;
use super::{Loaded, at_line};
use crate::job_control::JobControl;
use crate::life::{Cell, Pattern};
use crate::text::{UserMessage, msg, quoted};

/// In bytes. Real codes are far shorter, and each byte is five cells' worth of work.
const LONGEST: usize = 16 << 20;

pub fn is_code(text: &str) -> bool {
    let Some((prefix, _)) = text.split_once('_') else {
        return false;
    };
    let (kind, number) = prefix.split_at(prefix.floor_char_boundary(2));
    let is_kind = |kinds: &[&str]| kinds.iter().any(|known| kind.eq_ignore_ascii_case(known));
    (is_kind(&["xs", "xp", "xq", "yl"]) && number.parse::<u64>().is_ok())
        || (is_kind(&["ov", "zz"]) && number.is_empty())
}

pub fn read(text: &str, _: &JobControl) -> Result<Loaded, UserMessage> {
    let line = Lines::new(text)
        .find(|line| is_code(line.text))
        .ok_or_else(|| msg!("file-empty"))?;
    if line.text.len() > LONGEST {
        return Err(msg!("file-too-large", megabytes = LONGEST >> 20));
    }
    let code = line.text.to_ascii_lowercase();
    let malformed = || at_line(line.number, msg!("bad-apgcode", text = quoted(line.text)));
    let (prefix, body) = code
        .split_once('_')
        .filter(|_| code.starts_with('x'))
        .ok_or_else(malformed)?;
    let mut canvas = Canvas::default();
    let (mut x, mut y) = (0, 0);
    let mut digits = body
        .chars()
        .map(|character| character.to_digit(36).map(i64::from));
    while let Some(digit) = digits.next() {
        match digit.ok_or_else(malformed)? {
            32 => x += 2,
            33 => x += 3,
            34 => x += 4 + digits.next().flatten().ok_or_else(malformed)?,
            35 => (x, y) = (0, y + 5),
            column => {
                (0..5).try_for_each(|row| {
                    canvas.add_bits((x, y + row), (column >> row & 1) as u64)
                })?;
                x += 1;
            }
        }
    }
    let mut pattern = Pattern::of(canvas.finish()?);
    // A still life's prefix is its population, which shows a code that has lost its end.
    let stated = prefix
        .strip_prefix("xs")
        .and_then(|number| number.parse::<u128>().ok());
    if body.is_empty() || stated.is_some_and(|population| population != pattern.cells.population())
    {
        return Err(malformed());
    }
    pattern.notes.add_title(&code);
    Ok(Loaded {
        pattern,
        warnings: Vec::new(),
    })
}

/// The part after the underscore, for cells whose bounding box starts at the origin.
pub fn encode(cells: impl IntoIterator<Item = Cell>) -> String {
    let mut dots: Vec<(i64, i64, u32)> = cells
        .into_iter()
        .map(|(x, y)| (y / 5, x, 1 << (y % 5)))
        .collect();
    dots.sort_unstable();
    let digit = |value: i64| char::from_digit(value as u32, 36).unwrap_or('0');
    let mut code = String::new();
    let (mut band, mut next_x) = (0, 0);
    for column in dots.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let (column_band, x, _) = column[0];
        while band < column_band {
            code.push('z');
            (band, next_x) = (band + 1, 0);
        }
        let mut gap = x - next_x;
        while gap > 0 {
            let skipped = gap.min(39);
            match skipped {
                1..=3 => code.push(['0', 'w', 'x'][skipped as usize - 1]),
                _ => code.extend(['y', digit(skipped - 4)]),
            }
            gap -= skipped;
        }
        code.push(digit(column.iter().map(|dot| i64::from(dot.2)).sum()));
        next_x = x + 1;
    }
    code
}
