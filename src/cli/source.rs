//! The SOURCE argument that every subcommand takes, and the options for reading it.

use std::path::PathBuf;

use super::warn;
use crate::catalog;
use crate::formats::{Loaded, ReadOptions, RuleSearch, player_rules_folder};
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
        let loaded = catalog::open_source(&self.source, &options, &JobControl::default())?;
        loaded.warnings.iter().for_each(warn);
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

fn is_history(text: &str) -> bool {
    let rule = text.parse::<Rule>();
    rule.is_ok_and(|rule| rule.has_history())
}
