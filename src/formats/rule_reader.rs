//! Turns the rule that a file names into a [`Rule`], and says what the file's states then mean.

use std::sync::Arc;

use super::embedded_rule::{self, declared_name};
use super::states::States;
use super::{ReadError, ReadOptions, RuleSearch, parse_rule_text};
use crate::job_control::JobControl;
use crate::life::{Rule, RuleKind, TableRule};
use crate::text::quoted;

/// What may follow the name of a two-state rule to give it marks.
const MARK_SUFFIXES: [&str; 2] = ["history", "super"];

/// Reads the rules of one file. A table is looked for in the file itself, then in the archive that
/// the file came from, and then wherever the caller's search looks. Nothing is looked for until a
/// rule needs it.
pub struct RuleReader<'a> {
    keep_marks: bool,
    search: RuleSearch,
    control: &'a JobControl,
    file_text: &'a str,
    /// The text of each table that stands apart from the pattern, in its file or its archive.
    rule_texts: &'a [String],
    brought: Vec<Arc<TableRule>>,
    stated: Vec<(String, Rule)>,
}

impl<'a> RuleReader<'a> {
    pub fn new(options: &ReadOptions, control: &'a JobControl) -> Self {
        Self {
            keep_marks: options.keep_marks,
            search: options.rules.clone(),
            control,
            file_text: "",
            rule_texts: &[],
            brought: Vec::new(),
            stated: Vec::new(),
        }
    }

    /// This reader, looking first among the tables that came with a file.
    pub fn for_file(self, file_text: &'a str, rule_texts: &'a [String]) -> Self {
        Self {
            file_text,
            rule_texts,
            ..self
        }
    }

    /// The tables that came with the file and were needed.
    pub fn into_brought(self) -> Vec<Arc<TableRule>> {
        self.brought
    }

    /// Each rule that has been read, with its spelling.
    pub fn stated(&self) -> &[(String, Rule)] {
        &self.stated
    }

    pub fn read(&mut self, text: &str) -> Result<(Rule, States), ReadError> {
        let (rule, states) = self.interpret(text)?;
        self.stated.push((text.trim().to_owned(), rule.clone()));
        Ok((rule, states))
    }

    fn interpret(&mut self, text: &str) -> Result<(Rule, States), ReadError> {
        if let Some(base) = parse_base_of_marked(text) {
            return Ok(self.with_marks_if_kept(base?));
        }
        let rule = self.find(text)?;
        if let RuleKind::History(base) = rule.kind {
            return Ok(self.with_marks_if_kept(Rule::from(base).on(rule.topology)));
        }
        let states = match rule.state_count() {
            2 => States::Two,
            count => States::Many { count },
        };
        Ok((rule, states))
    }

    /// The rule that goes by the name of `table`. That is the table itself, unless the name spells a
    /// rule that needs none, as `Life` does: a saved file could not tell the two apart.
    pub fn rule_named_after(&mut self, table: &Arc<TableRule>) -> Result<Rule, ReadError> {
        self.bring(Arc::clone(table));
        let (rule, _) = self.read(table.name())?;
        Ok(rule)
    }

    /// A rule with B0 can't have History, so its marks are always dropped.
    fn with_marks_if_kept(&self, base: Rule) -> (Rule, States) {
        match base.with_history(true) {
            Some(rule) if self.keep_marks => (rule, States::Marked),
            _ => (base, States::Annotated),
        }
    }

    fn find(&mut self, text: &str) -> Result<Rule, ReadError> {
        if !Rule::is_spelled_by_name(text)
            && let Ok(rule) = text.parse()
        {
            return Ok(rule);
        }
        let (name, _) = split_edges(text);
        self.bring_table_named(name.trim())?;
        let rule = self
            .search
            .parse(text, self.control)
            .map_err(ReadError::BadDeclaration)?;
        if let RuleKind::Table(table) = &rule.kind {
            // A file that names its rule again then doesn't have the table built again.
            self.search = self.search.with_table(Arc::clone(table));
        }
        Ok(rule)
    }

    /// Builds the table of this name, if one came with the file.
    fn bring_table_named(&mut self, name: &str) -> Result<(), ReadError> {
        let is_wanted = |other: &str| other.eq_ignore_ascii_case(name);
        if self.brought.iter().any(|table| is_wanted(table.name())) {
            return Ok(());
        }
        let embedded = embedded_rule::find(self.file_text);
        let apart = self.rule_texts.iter().map(String::as_str);
        let mut texts = embedded.as_deref().into_iter().chain(apart);
        if let Some(text) = texts.find(|text| declared_name(text).is_some_and(is_wanted)) {
            let table = parse_brought_table(text, self.control)?;
            self.bring(table);
        }
        Ok(())
    }

    fn bring(&mut self, table: Arc<TableRule>) {
        self.search = self.search.with_table(Arc::clone(&table));
        self.brought.push(table);
    }
}

/// Builds a table that is only a part of what was opened. Its errors name it, since their line
/// numbers count from its own start.
pub fn parse_brought_table(text: &str, control: &JobControl) -> Result<Arc<TableRule>, ReadError> {
    parse_rule_text(text, control).map_err(|cause| ReadError::InTable {
        name: quoted(declared_name(text).unwrap_or_default()),
        cause,
    })
}

/// A rule's name, and its edges with their colon.
fn split_edges(text: &str) -> (&str, &str) {
    text.split_at(text.find(':').unwrap_or(text.len()))
}

/// The two-state rule in a spelling such as `LifeHistory:T80,60`. `None` for any other spelling.
fn parse_base_of_marked(text: &str) -> Option<Result<Rule, ReadError>> {
    let (name, edges) = split_edges(text);
    let base_name = MARK_SUFFIXES
        .iter()
        .find_map(|suffix| strip_suffix_in_any_case(name.trim_end(), suffix))?;
    base_name.parse::<Rule>().ok()?.as_life()?;
    let base = format!("{base_name}{edges}").parse::<Rule>();
    Some(base.map_err(ReadError::BadDeclaration))
}

fn strip_suffix_in_any_case<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (start, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, keep_marks: bool) -> (String, States) {
        let options = ReadOptions {
            keep_marks,
            ..ReadOptions::default()
        };
        let control = JobControl::default();
        let (rule, states) = RuleReader::new(&options, &control).read(text).unwrap();
        (rule.to_string(), states)
    }

    #[test]
    fn the_suffix_comes_before_the_edges() {
        let dropped = read("LifeHistory:T80,60", false);
        assert_eq!(dropped, ("B3/S23:T80,60".to_owned(), States::Annotated));
        let kept = read("lifesuper:T80,60", true);
        assert_eq!(kept, ("LifeHistory:T80,60".to_owned(), States::Marked));
    }

    #[test]
    fn a_rule_with_b0_never_keeps_its_marks() {
        for keep_marks in [false, true] {
            let expected = ("B03/S23".to_owned(), States::Annotated);
            assert_eq!(read("B03/S23History", keep_marks), expected);
        }
    }
}
