//! The SOURCE argument that every subcommand takes, and the options for reading it.

use std::path::PathBuf;

use super::warn;
use crate::catalog;
use crate::formats::{ReadOptions, RuleSearch, player_rules_folder};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rule, RuleKind};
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
        let options = self.read_options();
        let loaded = catalog::open_source_with(&self.source, &options, &JobControl::default())?;
        loaded.warnings.iter().for_each(warn);
        Ok(loaded.pattern)
    }

    /// Reads a rule as if the source had named it.
    pub fn parse_rule(&self, text: &str) -> Result<Rule, UserMessage> {
        let mut options = self.read_options();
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
    rule.is_ok_and(|rule| matches!(rule.kind, RuleKind::History(_)))
}
