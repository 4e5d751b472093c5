//! `glidery identify`: how a pattern ends.

use serde_json::{Value, json};

use super::progress::{interruptible_control, showing_generations};
use super::{Failure, print, source};
use crate::analysis::{self, Budget, Fate, Growth, MAX_GENERATIONS, Verdict};
use crate::catalog;
use crate::job_control::JobControl;
use crate::life::{Pattern, parse_generations};
use crate::text::{Language, UserMessage, msg};

// `glidery census` takes the same arguments.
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

/// A limit too large for a `u64` is no error, since the search has a lower limit of its own.
fn parse_limit(text: &str) -> Result<u64, UserMessage> {
    let generations = parse_generations(text)?;
    Ok(u64::try_from(generations).unwrap_or(u64::MAX))
}

impl Args {
    pub fn load(&self) -> Result<Pattern, UserMessage> {
        self.source.load()
    }

    /// Searches for as long as `--max-gens` allows, with a progress bar, unless it is interrupted.
    pub(super) fn find_fate(
        &self,
        start: &Pattern,
        control: &JobControl,
    ) -> Result<Verdict, Failure> {
        let generations = self.max_gens.min(MAX_GENERATIONS);
        let budget = Budget::new(generations, control);
        let search = || analysis::find_fate(start, &budget);
        let verdict = showing_generations(control, generations, search);
        if control.is_cancelled() {
            return Err(Failure::Interrupted(msg!("cancelled")));
        }
        Ok(verdict)
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let start = args.load()?;
    let verdict = args.find_fate(&start, &interruptible_control())?;
    if args.json {
        print(json_report(&verdict))?;
    } else {
        print(text_report(&verdict, &start))?;
    }
    Ok(())
}

fn json_report(verdict: &Verdict) -> Value {
    let generation = match verdict.fate {
        Fate::Unknown => None,
        _ => Some(verdict.at.generation.to_string()),
    };
    let shift = match verdict.fate {
        Fate::Spaceship { shift, .. } => Some(shift),
        _ => None,
    };
    let mut report = json!({
        "fate": verdict.fate.kind(),
        "generation": generation,
        "period": verdict.fate.period(),
        "dx": shift.map(|(dx, _)| dx),
        "dy": shift.map(|(_, dy)| dy),
        "apgcode": verdict.apgcode(),
    });
    match verdict.growth {
        Some(Growth::Linear { gain, gun }) => {
            report["growth"] = json!("linear");
            report["gain"] = json!(gain);
            if let Some(gun) = gun
                && Some(gun.period) != verdict.fate.period()
            {
                report["gun_period"] = json!(gun.period);
            }
        }
        Some(Growth::Quadratic { acceleration }) => {
            report["growth"] = json!("quadratic");
            report["acceleration"] = json!(acceleration);
        }
        None => {}
    }
    report
}

/// The fate in a sentence, and below it the board's name and apgcode if it has them.
fn text_report(verdict: &Verdict, start: &Pattern) -> String {
    let end = &verdict.at.generation;
    let mut report = verdict.message(&start.generation, end).to_string();
    if verdict.fate == Fate::Unknown {
        report += &format!(" at generation {}", Language::En.number(end));
    }
    if let Some(apgcode) = verdict.apgcode() {
        report.push('\n');
        if let Some(name) = catalog::known_name(&apgcode, &start.rule) {
            report += &format!("{name}, ");
        }
        report += &apgcode;
    }
    report
}
