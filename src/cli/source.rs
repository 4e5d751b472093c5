//! The SOURCE argument that every subcommand takes, and the options for reading it.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::warn;
use crate::catalog;
use crate::formats::{
    Loaded, ReadOptions, RuleSearch, Warning, cannot_open, no_such_pattern, player_rules_folder,
};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rule};
use crate::text::{UserMessage, msg};

#[derive(clap::Args)]
pub struct Source {
    /// A file, - for standard input, a palette id such as gosper-glider-gun, or an apgcode
    source: PathBuf,
    /// One more folder in which to look for NAME.rule
    #[arg(long, value_name = "FOLDER")]
    rules: Option<PathBuf>,
    /// Keep, run and write the states of History patterns [default: only their live cells]
    #[arg(long)]
    marks: bool,
    /// Which pattern to read from a text that has several, counted from 1
    #[arg(long = "pattern", value_name = "N")]
    pattern_number: Option<NonZeroUsize>,
}

impl Source {
    /// Reads the pattern, and prints any warnings about it.
    pub fn load(&self) -> Result<Pattern, UserMessage> {
        Ok(self.open()?.pattern)
    }

    /// As [`load`](Self::load), but under the rule that `text` spells.
    pub fn load_under(&self, text: &str) -> Result<Pattern, UserMessage> {
        let mut loaded = self.open()?;
        let rule = self.parse_rule(text, &loaded)?;
        loaded.warnings.clear();
        loaded.change_rule(rule);
        loaded.warnings.iter().for_each(warn);
        Ok(loaded.pattern)
    }

    fn open(&self) -> Result<Loaded, UserMessage> {
        let options = self.read_options();
        let mut loaded = catalog::open_source(&self.source, &options, &JobControl::default())?;
        if let Some(number) = self.pattern_number {
            loaded =
                pick(loaded, number.get() - 1).map_err(|cause| cannot_open(&self.source, cause))?;
        }
        loaded.warnings.iter().for_each(warn);
        if loaded.all_patterns.is_some() {
            warn(&msg!("choose-with-pattern-flag"));
        }
        Ok(loaded)
    }

    /// Reads a rule as if the source had named it.
    fn parse_rule(&self, text: &str, loaded: &Loaded) -> Result<Rule, UserMessage> {
        let mut options = self.read_options();
        for table in &loaded.brought_rules {
            options.rules = options.rules.with_table(table.clone());
        }
        if self.source.is_file() {
            options.rules = options.rules.beside(&self.source);
        }
        if !self.marks && is_history(text) {
            warn(&msg!("history-needs-marks"));
        }
        options.parse_rule(text, &JobControl::default())
    }

    fn read_options(&self) -> ReadOptions {
        ReadOptions {
            keep_marks: self.marks,
            rules: RuleSearch::standard(player_rules_folder(), self.rules.clone()),
        }
    }
}

/// The pattern at `index`, among all those of the text that `first` came from.
fn pick(first: Loaded, index: usize) -> Result<Loaded, UserMessage> {
    let is_about_others = |warning: &Warning| {
        matches!(
            warning,
            Warning::MorePatterns { .. } | Warning::MoreInText { .. }
        )
    };
    match &first.all_patterns {
        Some(all_patterns) => all_patterns.read(index, &JobControl::default()),
        // Only an archive has more patterns that are not in one text.
        None if first.warnings.iter().any(is_about_others) => Err(msg!("pattern-flag-in-archive")),
        None if index == 0 => Ok(first),
        None => Err(no_such_pattern(1)),
    }
}

fn is_history(text: &str) -> bool {
    let rule = text.parse::<Rule>();
    rule.is_ok_and(|rule| rule.has_history())
}
