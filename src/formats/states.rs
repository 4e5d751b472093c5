//! Reads files with more than two states as two, where the extra states are only annotations.

use super::declarations::parse_rule;
use super::{ReadError, Warning};
use crate::life::Rule;

/// The highest state of LifeSuper. LifeHistory has fewer.
const MAX_ANNOTATED_STATE: u64 = 25;
/// LifeHistory's wall, which changes how the cells round it behave.
const WALL_STATE: u64 = 6;

/// The states that a file's cells may be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum States {
    /// Dead and alive.
    #[default]
    Two,
    /// Those of LifeHistory and LifeSuper, where odd states are alive.
    Annotated,
}

impl States {
    /// Whether `state` is alive. Adds a warning on first meeting a mark, and a wall.
    pub fn is_alive(self, state: u64, warnings: &mut Vec<Warning>) -> Result<bool, ReadError> {
        let max_state = match self {
            Self::Two => 1,
            Self::Annotated => MAX_ANNOTATED_STATE,
        };
        if state > max_state {
            return Err(ReadError::BadState(state));
        }
        if state == WALL_STATE && !warnings.contains(&Warning::WallState) {
            warnings.push(Warning::WallState);
        }
        if state > 1 && !warnings.contains(&Warning::MarksDropped) {
            warnings.push(Warning::MarksDropped);
        }
        Ok(state % 2 == 1)
    }
}

/// Reads a rule whose name may end in `History` or `Super`, as in `LifeHistory:T80,60`.
pub fn parse_rule_and_states(text: &str) -> Result<(Rule, States), ReadError> {
    let name_end = text.find(':').unwrap_or(text.len());
    let (name, edges) = text.split_at(name_end);
    let name = name.trim_end().to_ascii_lowercase();
    let base_name = name
        .strip_suffix("history")
        .or_else(|| name.strip_suffix("super"));
    if let Some(base_name) = base_name
        && parse_rule(base_name).is_ok()
    {
        let rule = parse_rule(&format!("{base_name}{edges}"))?;
        return Ok((rule, States::Annotated));
    }
    Ok((parse_rule(text)?, States::Two))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Topology;

    #[test]
    fn the_suffix_comes_before_the_edges() {
        let (rule, states) = parse_rule_and_states("LifeHistory:T80,60").unwrap();
        assert_eq!(rule, Rule::default().on(Topology::torus(80, 60)));
        assert_eq!(states, States::Annotated);
    }

    #[test]
    fn walls_are_dead_and_are_reported_once() {
        let mut warnings = Vec::new();
        assert_eq!(States::Annotated.is_alive(6, &mut warnings), Ok(false));
        assert_eq!(States::Annotated.is_alive(6, &mut warnings), Ok(false));
        assert_eq!(warnings, [Warning::WallState, Warning::MarksDropped]);
    }
}
