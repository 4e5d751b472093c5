//! Mirek's Cellebration files with two states.

use super::declarations::Declarations;
use super::decode::{Lines, after, trimmed};
use super::runs::{Runs, States};
use super::{Loaded, at_line};
use crate::job_control::JobControl;
use crate::life::{Pattern, Topology};
use crate::text::{UserMessage, msg, quoted};

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, UserMessage> {
    let mut pattern = Pattern::default();
    let mut runs = Runs::new(States::Two);
    let (mut game, mut board, mut wraps) = ("Life", None, false);
    let (mut has_rule, mut has_cells) = (false, false);
    let (mut lines, mut declarations) = (Lines::new(text), Declarations::default());
    while let Some(line) = lines.next_filled(control)? {
        let failed = |cause: UserMessage| at_line(line.number, cause);
        let field = |tag: &str| after(line.text, tag).map(trimmed);
        if let Some(name) = field("#GAME") {
            game = name;
        } else if let Some(rule) = field("#GOLLY") {
            pattern.rule = declarations
                .admit(rule)
                .and_then(str::parse)
                .map_err(failed)?;
            has_rule = true;
        } else if let Some(rule) = field("#RULE").filter(|_| !has_rule) {
            let is_ours = ["Life", "Generations", "Larger than Life"]
                .iter()
                .any(|known| game.eq_ignore_ascii_case(known));
            let refusal = || msg!("rule-table", rule = quoted(&format!("{game} {rule}")));
            pattern.rule = if is_ours {
                rule.parse()
            } else {
                Err(refusal())
            }
            .map_err(failed)?;
            has_rule = true;
        } else if let Some(size) = field("#BOARD") {
            board = Some((line.number, size));
        } else if let Some(flag) = field("#WRAP") {
            wraps = flag != "0";
        } else if let Some(comment) =
            after(line.text, "#D").filter(|rest| rest.is_empty() || rest.starts_with(' '))
        {
            pattern.notes.add_comment(comment);
        } else if let Some(body) = field("#L") {
            if !has_rule && !game.eq_ignore_ascii_case("Life") {
                return Err(failed(msg!("rule-table", rule = quoted(game))));
            }
            runs.feed(body).map_err(failed)?;
            has_cells = true;
        }
    }
    if !has_cells || runs.count > 0 {
        return Err(at_line(lines.number, msg!("cut-short")));
    }
    let (cells, warnings) = runs.finish()?;
    pattern.cells = cells;
    if let Some((line, size)) = board {
        let suffix = format!(
            "{}{}",
            if wraps { 'T' } else { 'P' },
            size.replace(['x', 'X'], ",").replace(' ', "")
        );
        let topology = Topology::parse(&suffix).map_err(|cause| at_line(line, cause))?;
        pattern.rule.topology = topology;
        if let Some(bounds) = pattern.cells.bounds() {
            let centred = |side: i64, size: u64| (side - size as i64 + 1) / 2 - side / 2;
            let shift = (
                centred(topology.width, bounds.width()),
                centred(topology.height, bounds.height()),
            );
            pattern.cells = pattern
                .cells
                .translated(shift)
                .ok_or_else(|| msg!("out-of-range"))?;
        }
    }
    Ok(Loaded { pattern, warnings })
}
