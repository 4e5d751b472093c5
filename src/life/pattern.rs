//! A board at one moment, as files hold it and engines exchange it.

use num_bigint::BigUint;

use super::{Cells, Rule};
use crate::text::{UserMessage, msg, quoted};

/// Generation counts stay below 2 to this power, which bounds HashLife's recursion.
const MAX_GENERATION_BITS: u32 = 512;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    pub cells: Cells,
    pub rule: Rule,
    pub generation: BigUint,
    pub notes: Notes,
}

/// What people wrote about a pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub name: String,
    pub author: String,
    /// Any number of lines.
    pub comments: String,
}

impl Pattern {
    /// Cells under Conway's rules on the endless plane.
    pub fn of(cells: Cells) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    /// Rules with B0 step differently on odd generations.
    pub fn is_odd(&self) -> bool {
        self.generation.bit(0)
    }
}

/// Reads `1000`, `1,000`, `1e9`, `2.5e6` or `2^40`.
pub fn parse_generations(text: &str) -> Result<BigUint, UserMessage> {
    let plain: String = text
        .chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, ',' | '_'))
        .collect();
    let malformed = || msg!("bad-generations", text = quoted(text));
    let too_many = || {
        msg!(
            "too-many-generations",
            bits = u64::from(MAX_GENERATION_BITS)
        )
    };
    // A comma that doesn't group thousands is a decimal comma, and dropping it would change the number.
    if text
        .split(',')
        .skip(1)
        .any(|group| group.chars().take_while(char::is_ascii_digit).count() != 3)
    {
        return Err(malformed());
    }
    let whole = |digits: &str| {
        if digits.len() > MAX_GENERATION_BITS as usize {
            return Err(too_many());
        }
        digits.parse::<BigUint>().map_err(|_| malformed())
    };
    let exponent = |digits: &str| {
        u32::try_from(whole(digits)?)
            .ok()
            .filter(|&power| power <= MAX_GENERATION_BITS)
            .ok_or_else(too_many)
    };
    let count = if let Some((base, power)) = plain.split_once('^') {
        whole(base)?.pow(exponent(power)?)
    } else if let Some((mantissa, power)) = plain.split_once(['e', 'E']) {
        let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let zeros = exponent(power)?
            .checked_sub(decimals.len() as u32)
            .ok_or_else(malformed)?;
        whole(&format!("{units}{decimals}"))? * BigUint::from(10u8).pow(zeros)
    } else {
        whole(&plain)?
    };
    if count.bits() > u64::from(MAX_GENERATION_BITS) {
        Err(too_many())
    } else {
        Ok(count)
    }
}
