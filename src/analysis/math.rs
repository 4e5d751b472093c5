//! Arithmetic on periods, and searches for the time at which something began.

use super::budget::GaveUp;

/// The greatest common divisor.
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The least common multiple, or `u64::MAX` if that is too large.
pub fn lcm(a: u64, b: u64) -> u64 {
    (a / gcd(a, b)).saturating_mul(b)
}

/// Walks back from just before `end`, and returns the start of the unbroken run of times at which
/// something `holds`. That is `end` itself if the run is empty.
#[inline(always)]
pub fn start_of_run(end: usize, holds: impl Fn(usize) -> bool) -> usize {
    for time in (0..end).rev() {
        if !holds(time) {
            return time + 1;
        }
    }
    0
}

/// The first time in `low..=high` at which something `holds`, given that it holds at `high` and
/// that it never stops holding once it has begun.
pub fn bisect(
    mut low: u64,
    mut high: u64,
    holds: impl Fn(u64) -> Result<bool, GaveUp>,
) -> Result<u64, GaveUp> {
    // The lower end is nearly always the answer, so it is tried before the middle.
    let mut probe = low;
    while low < high {
        if holds(probe)? {
            high = probe;
        } else {
            low = probe + 1;
        }
        probe = low + (high - low) / 2;
    }
    Ok(low)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_common_multiple_saturates() {
        assert_eq!(lcm(4, 30), 60);
        assert_eq!(lcm(u64::MAX, 2), u64::MAX);
    }

    #[test]
    fn a_run_starts_after_its_last_break() {
        assert_eq!(start_of_run(10, |time| time != 2 && time != 6), 7);
        assert_eq!(start_of_run(10, |_| true), 0);
        assert_eq!(start_of_run(10, |_| false), 10);
    }

    #[test]
    fn bisection_finds_a_start_anywhere_in_its_range() {
        for start in 3..=20 {
            assert_eq!(bisect(3, 20, |time| Ok(time >= start)), Ok(start));
        }
    }

    #[test]
    fn bisection_gives_up_when_its_test_does() {
        assert_eq!(bisect(0, 9, |_| Err(GaveUp)), Err(GaveUp));
    }
}
