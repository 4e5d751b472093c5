//! The sums on which a cell is born, or survives.

use std::fmt;

use crate::life::rule::error::RuleError;

/// A set of numbers, as the first and last of each interval. The intervals ascend and don't touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sums(Vec<(i32, i32)>);

impl Sums {
    /// The union of `intervals`, which may overlap and come in any order.
    pub fn new(mut intervals: Vec<(i32, i32)>) -> Result<Self, RuleError> {
        intervals.sort_unstable();
        let mut merged: Vec<(i32, i32)> = Vec::new();
        for (first, last) in intervals {
            if first > last {
                return Err(RuleError::BackwardInterval);
            }
            match merged.last_mut() {
                Some((_, end)) if first - 1 <= *end => *end = last.max(*end),
                _ => merged.push((first, last)),
            }
        }
        Ok(Self(merged))
    }

    /// Reads a list such as `0,7-12,27` or `34..58`, which may be empty.
    pub fn parse(list: &str) -> Result<Self, RuleError> {
        let mut intervals = Vec::new();
        for item in list.split(',').filter(|item| !item.is_empty()) {
            let ends = item.split_once("..").or_else(|| item.split_once('-'));
            let (first, last) = ends.unwrap_or((item, item));
            intervals.push((parse_number(first)?, parse_number(last)?));
        }
        Self::new(intervals)
    }

    pub fn contains(&self, sum: i32) -> bool {
        let index = self.0.partition_point(|&(_, last)| last < sum);
        self.0.get(index).is_some_and(|&(first, _)| first <= sum)
    }

    /// Whether any number is above `limit`.
    pub fn exceeds(&self, limit: i32) -> bool {
        self.0.last().is_some_and(|&(_, last)| last > limit)
    }

    /// The first and last numbers, if they make a single interval.
    pub fn as_interval(&self) -> Option<(i32, i32)> {
        match self.0[..] {
            [interval] => Some(interval),
            _ => None,
        }
    }
}

/// Reads digits, with no sign.
pub fn parse_number(digits: &str) -> Result<i32, RuleError> {
    if digits.starts_with(['+', '-']) {
        return Err(RuleError::MalformedLarger);
    }
    digits.parse().map_err(|_| RuleError::MalformedLarger)
}

/// Writes the list as HROT does.
impl fmt::Display for Sums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (first, last)) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(",")?;
            }
            write!(f, "{first}")?;
            if last > first {
                write!(f, "-{last}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_sorted_and_joined() {
        let sums = Sums::parse("9,2-5,3..4,6,0").unwrap();
        assert_eq!(sums.to_string(), "0,2-6,9");
        let members: Vec<i32> = (-1..12).filter(|&sum| sums.contains(sum)).collect();
        assert_eq!(members, [0, 2, 3, 4, 5, 6, 9]);
    }
}
