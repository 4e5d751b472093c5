//! `glidery identify`: how a pattern ends.

use serde_json::json;

use super::{Outcome, print, source, with_progress};
use crate::analysis::{Budget, Fate, Verdict, find_fate};
use crate::catalog;
use crate::life::{Pattern, parse_generations};
use crate::text::{Language, UserMessage};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Source,
    /// Give up after this many generations
    #[arg(long, value_name = "N", default_value = "100000", value_parser = parse_limit)]
    max_gens: u64,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn parse_limit(text: &str) -> Result<u64, UserMessage> {
    Ok(u64::try_from(parse_generations(text)?).unwrap_or(u64::MAX))
}

impl Args {
    pub fn examine(&self) -> Result<(Pattern, Verdict), UserMessage> {
        let pattern = self.source.load()?;
        let verdict =
            with_progress(|control| find_fate(&pattern, &Budget::new(self.max_gens, control)));
        Ok((pattern, verdict))
    }
}

pub fn run(args: &Args) -> Outcome {
    let (pattern, verdict) = args.examine()?;
    let apgcode = verdict.apgcode();
    if args.json {
        let shift = if let Fate::Spaceship { shift, .. } = verdict.fate {
            Some(shift)
        } else {
            None
        };
        return print(json!({
            "fate": verdict.fate.kind(),
            "generation": (verdict.fate != Fate::Unknown).then(|| verdict.at.generation.to_string()),
            "period": verdict.fate.period(),
            "dx": shift.map(|shift| shift.0),
            "dy": shift.map(|shift| shift.1),
            "apgcode": apgcode,
        }));
    }
    let mut report = verdict
        .message(&pattern.generation, &verdict.at.generation)
        .to_string();
    if verdict.fate == Fate::Unknown {
        report += &format!(
            " at generation {}",
            Language::En.number(&verdict.at.generation)
        );
    }
    if let Some(code) = apgcode {
        let name =
            catalog::by_apgcode(&code, &pattern.rule).map(|entry| format!("{}, ", entry.name()));
        report += &format!("\n{}{code}", name.unwrap_or_default());
    }
    print(report)
}
