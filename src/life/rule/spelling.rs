//! Rules as text: every spelling in, one canonical spelling out.

use std::fmt;
use std::str::FromStr;

use super::{ALL, CENTRE, Family, NAMED_RULES, Rule, Table, hensel};
use crate::life::Topology;
use crate::text::{UserMessage, msg, quoted};

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// In bytes. No rule needs a tenth of this.
const LONGEST_SPELLING: usize = 4000;

impl FromStr for Rule {
    type Err = UserMessage;

    fn from_str(text: &str) -> Result<Self, UserMessage> {
        if text.len() > LONGEST_SPELLING {
            return Err(msg!("bad-rule", rule = quoted(text)));
        }
        let compact: String = text.chars().filter(|c| !c.is_whitespace()).collect();
        let (body, suffix) = compact.split_once(':').unwrap_or((&compact, ""));
        let rule = parse_body(body).map_err(|id| msg!(id, rule = quoted(text.trim())))?;
        Ok(rule.on(Topology::parse(suffix)?))
    }
}

/// Fails with the id of the message that says why.
fn parse_body(body: &str) -> Result<Rule, &'static str> {
    if let Some(code) = body.strip_prefix("MAP") {
        return parse_map(code).ok_or("bad-rule");
    }
    let lower = body.to_ascii_lowercase();
    let bare = |name: &str| name.replace(['-', '_', '\''], "").replace('&', "and");
    let name = bare(&lower);
    if matches!(name.as_str(), "conway" | "conwayslife" | "conwaylife") {
        return Ok(Rule::default());
    }
    if let Some((_, spelling)) = NAMED_RULES.iter().find(|(id, _)| bare(id) == name) {
        return parse_body(spelling);
    }
    if let Some(number) = lower
        .strip_prefix('w')
        .and_then(|digits| digits.parse::<u8>().ok())
    {
        return (number % 2 == 0).then(|| wolfram(number)).ok_or("bad-rule");
    }
    let starts_with_number = |prefix: char| {
        lower
            .strip_prefix(prefix)
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if starts_with_number('r') && lower.contains(',') {
        return Err("rule-larger-than-life");
    }
    let (counts, family) = match lower.as_bytes().last() {
        Some(b'h') => (&lower[..lower.len() - 1], Family::Hexagonal),
        Some(b'v') => (&lower[..lower.len() - 1], Family::VonNeumann),
        _ => (lower.as_str(), Family::Moore),
    };
    if let Some((two_state, states)) = counts
        .rsplit_once('/')
        .filter(|(rest, _)| rest.contains('/'))
    {
        return match states.trim_start_matches(['c', 'g']).parse::<u32>() {
            Ok(2) => parse_sides(two_state, family).ok_or("bad-rule"),
            Ok(_) => Err("rule-generations"),
            Err(_) => Err("bad-rule"),
        };
    }
    if starts_with_number('g') && lower.contains('b') {
        return Err("rule-generations");
    }
    let looks_like_counts = lower.is_empty()
        || lower.contains('/')
        || starts_with_number('b')
        || starts_with_number('s')
        || lower.bytes().all(|byte| byte.is_ascii_digit());
    parse_sides(counts, family).ok_or(if looks_like_counts {
        "bad-rule"
    } else {
        "rule-table"
    })
}

fn parse_sides(text: &str, family: Family) -> Option<Rule> {
    let (first, second) = match text.split_once(['/', '_']) {
        Some(sides) => sides,
        None if text.starts_with(['b', 's']) => {
            text.split_at(text[1..].find(['b', 's']).map_or(text.len(), |at| at + 1))
        }
        None => return None,
    };
    // With no letters, survival comes first.
    let (birth, survival) = if first.starts_with('b') || second.starts_with('s') {
        (first, second)
    } else {
        (second, first)
    };
    let birth = parse_side(birth.strip_prefix('b').unwrap_or(birth), family)?;
    let survival = parse_side(survival.strip_prefix('s').unwrap_or(survival), family)?;
    let table = Table::from_fn(|cells| {
        let side = if cells & CENTRE == 0 {
            &birth
        } else {
            &survival
        };
        side[cells & family.neighbours()]
    });
    Some(Rule {
        table,
        family,
        topology: Topology::ENDLESS,
    })
}

/// Which arrangements of neighbours text such as `2-a34q` accepts.
fn parse_side(mut text: &str, family: Family) -> Option<[bool; 512]> {
    let mut accepted = [false; 512];
    let mut seen = rustc_hash::FxHashSet::default();
    while let Some(digit) = text.chars().next() {
        let count = digit
            .to_digit(10)
            .filter(|&count| count <= family.neighbours().count_ones())?;
        let end = text[1..]
            .find(|c: char| c.is_ascii_digit())
            .map_or(text.len(), |at| at + 1);
        let (item, rest) = text.split_at(end);
        text = rest;
        if !seen.insert(item) {
            continue;
        }
        let (excluded, letters) = item[1..]
            .strip_prefix('-')
            .map_or((false, &item[1..]), |rest| (true, rest));
        let is_known = |letter| {
            family == Family::Moore && hensel::arrangements(count).any(|(known, _)| known == letter)
        };
        if letters.len() > 13
            || seen.len() > 200
            || !letters.chars().all(is_known)
            || (excluded && letters.is_empty())
        {
            return None;
        }
        for cells in (0..=ALL).filter(|cells| cells & CENTRE == 0 && cells.count_ones() == count) {
            accepted[cells] |= letters.is_empty()
                || hensel::letter(cells).is_some_and(|letter| letters.contains(letter)) != excluded;
        }
    }
    Some(accepted)
}

/// A one-dimensional rule: each row is drawn below the last, and live cells stay.
fn wolfram(number: u8) -> Rule {
    let table = Table::from_fn(|cells| {
        cells & CENTRE != 0 || number >> ((cells as u8).reverse_bits() >> 5) & 1 == 1
    });
    Rule {
        table,
        family: Family::Wolfram(number),
        topology: Topology::ENDLESS,
    }
}

/// MAP rules number their neighbourhoods with the first cell as the highest bit.
fn map_index(cells: usize, used: usize) -> usize {
    (0..9)
        .filter(|bit| used >> bit & 1 == 1)
        .fold(0, |index, bit| index << 1 | cells >> bit & 1)
}

fn parse_map(code: &str) -> Option<Rule> {
    let code = code.trim_end_matches('=');
    let used = CENTRE
        | match code.len() {
            86 => Family::Moore.neighbours(),
            22 => Family::Hexagonal.neighbours(),
            6 => Family::VonNeumann.neighbours(),
            _ => return None,
        };
    let sixes: Vec<usize> = code
        .bytes()
        .map(|byte| BASE64.iter().position(|&b| b == byte))
        .collect::<Option<_>>()?;
    let table = Table::from_fn(|cells| {
        let index = map_index(cells, used);
        // Golly numbers a hexagonal neighbourhood with its top and bottom rows swapped.
        let index = if code.len() == 22 {
            (index & 3) << 5 | index & 28 | index >> 5
        } else {
            index
        };
        sixes[index / 6] >> (5 - index % 6) & 1 == 1
    });
    Some(Rule {
        table,
        family: Family::Map,
        topology: Topology::ENDLESS,
    })
}

impl Rule {
    fn spell_side(&self, centre: usize) -> String {
        let mut text = String::new();
        let counts = self.counts();
        for count in 0..=self.family.neighbours().count_ones() {
            let (mut with, mut without) = (String::new(), String::new());
            for (letter, cells) in hensel::arrangements(count).filter(|_| counts.is_none()) {
                if self.table.get(cells | centre) {
                    &mut with
                } else {
                    &mut without
                }
                .push(letter);
            }
            let any = match (counts, count) {
                (Some(counts), _) => counts[usize::from(centre != 0)] >> count & 1 == 1,
                (None, 0) => self.table.get(centre),
                (None, 8) => self.table.get((ALL ^ CENTRE) | centre),
                (None, _) => !with.is_empty(),
            };
            text += &match () {
                () if !any => String::new(),
                () if without.is_empty() => count.to_string(),
                () if with.len() <= without.len() + 1 => format!("{count}{with}"),
                () => format!("{count}-{without}"),
            };
        }
        text
    }

    fn spell_map(&self) -> String {
        let mut sixes = [0usize; 86];
        for index in (0..=ALL)
            .filter(|&cells| self.table.get(cells))
            .map(|cells| map_index(cells, ALL))
        {
            sixes[index / 6] |= 1 << (5 - index % 6);
        }
        sixes.iter().map(|&six| char::from(BASE64[six])).collect()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = || format!("B{}/S{}", self.spell_side(0), self.spell_side(CENTRE));
        match self.family {
            Family::Moore => write!(f, "{}", sides()),
            Family::Hexagonal => write!(f, "{}H", sides()),
            Family::VonNeumann => write!(f, "{}V", sides()),
            Family::Wolfram(number) => write!(f, "W{number}"),
            Family::Map => write!(f, "MAP{}", self.spell_map()),
        }?;
        self.topology.fmt(f)
    }
}
