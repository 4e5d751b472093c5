//! Reads a number of generations, as people write it.

use num_bigint::BigUint;

use crate::text::{UserMessage, msg, quoted};

/// Generation counts stay below 2 to this power, which bounds HashLife's recursion.
pub const MAX_GENERATION_BITS: u32 = 512;

#[derive(Debug, PartialEq, Eq)]
enum CountError {
    Malformed,
    TooLarge,
}

/// Reads `1000`, `1,000`, `1e9`, `2.5e6` or `2^40`.
pub fn parse_generations(text: &str) -> Result<BigUint, UserMessage> {
    match parse_count(text) {
        Ok(count) => Ok(count),
        Err(CountError::Malformed) => Err(msg!("bad-generations", text = quoted(text))),
        Err(CountError::TooLarge) => {
            let bits = u64::from(MAX_GENERATION_BITS);
            Err(msg!("too-many-generations", bits = bits))
        }
    }
}

fn parse_count(text: &str) -> Result<BigUint, CountError> {
    // Commas are about to be dropped, and dropping a decimal comma would change the number.
    if has_decimal_comma(text) {
        return Err(CountError::Malformed);
    }
    let compact: String = text.chars().filter(|&c| !is_separator(c)).collect();
    let count = if let Some((base, exponent)) = compact.split_once('^') {
        parse_power(base, exponent)?
    } else if let Some((mantissa, exponent)) = compact.split_once(['e', 'E']) {
        parse_scientific(mantissa, exponent)?
    } else {
        parse_integer(&compact)?
    };
    if count.bits() > u64::from(MAX_GENERATION_BITS) {
        return Err(CountError::TooLarge);
    }
    Ok(count)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '_')
}

/// Whether any comma does not group thousands, by having exactly three digits after it.
fn has_decimal_comma(text: &str) -> bool {
    text.split(',').skip(1).any(|after_comma| {
        let digits = after_comma.chars().take_while(char::is_ascii_digit);
        digits.count() != 3
    })
}

fn parse_power(base: &str, exponent: &str) -> Result<BigUint, CountError> {
    let base = parse_integer(base)?;
    let exponent = parse_exponent(exponent)?;
    Ok(base.pow(exponent))
}

/// Reads `mantissa` times a power of ten. The power must use up all of the mantissa's decimals.
fn parse_scientific(mantissa: &str, exponent: &str) -> Result<BigUint, CountError> {
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent = parse_exponent(exponent)?;
    let Some(zeros) = exponent.checked_sub(decimals.len() as u32) else {
        return Err(CountError::Malformed);
    };
    let digits = parse_integer(&format!("{units}{decimals}"))?;
    Ok(digits * BigUint::from(10u8).pow(zeros))
}

/// Refuses a large exponent before the power is worked out, which could take any amount of memory.
fn parse_exponent(digits: &str) -> Result<u32, CountError> {
    match u32::try_from(parse_integer(digits)?) {
        Ok(exponent) if exponent <= MAX_GENERATION_BITS => Ok(exponent),
        _ => Err(CountError::TooLarge),
    }
}

fn parse_integer(digits: &str) -> Result<BigUint, CountError> {
    // A digit is worth more than a bit, so text this long is refused without being read.
    if digits.len() > MAX_GENERATION_BITS as usize {
        return Err(CountError::TooLarge);
    }
    digits.parse::<BigUint>().map_err(|_| CountError::Malformed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notation_is_read() {
        let cases = [
            ("1,000", 1000u64),
            ("1 000_000", 1_000_000),
            ("2.5e6", 2_500_000),
            ("2^40", 1_099_511_627_776),
        ];
        for (text, expected) in cases {
            assert_eq!(parse_count(text), Ok(BigUint::from(expected)), "{text}");
        }
    }

    #[test]
    fn fractions_and_decimal_commas_are_malformed() {
        for text in ["", "1.5", "1.25e1", "2,5e6"] {
            assert_eq!(parse_count(text), Err(CountError::Malformed), "{text}");
        }
    }

    #[test]
    fn counts_stay_below_the_limit() {
        assert!(parse_count("2^511").is_ok());
        assert_eq!(parse_count("2^512"), Err(CountError::TooLarge));
        assert_eq!(parse_count("1e99999999999"), Err(CountError::TooLarge));
    }
}
