//! `glidery census`: what a pattern leaves.

use serde_json::{Value, json};

use super::identify::Args;
use super::{Outcome, print, warn, with_progress};
use crate::analysis::{Budget, Census, TwoState};
use crate::catalog;
use crate::life::Pattern;
use crate::text::{Language, grouped, msg};

pub fn run(args: &Args) -> Outcome {
    let start = args.load()?;
    // Refused now, and not after a long search for the fate.
    TwoState::of(&start.cells, &start.rule).map_err(|why| why.census_message())?;
    let verdict = args.find_fate(&start);
    let census = with_progress(|control| Census::after(&verdict, &Budget::new(0, control)))?;
    if census.restless > 0 {
        warn(&msg!("census-restless", count = grouped(census.restless)));
    }
    if args.json {
        print(json_report(&census, &verdict.at))
    } else {
        print(text_report(&census, &verdict.at))
    }
}

fn json_report(census: &Census, pattern: &Pattern) -> Value {
    let mut objects = Vec::new();
    for row in &census.rows {
        objects.push(json!({
            "apgcode": row.apgcode,
            "name": name_of(&row.apgcode, pattern),
            "count": row.objects.len(),
        }));
    }
    json!({
        "generation": pattern.generation.to_string(),
        "objects": objects,
    })
}

fn text_report(census: &Census, pattern: &Pattern) -> String {
    let generation = Language::En.number(&pattern.generation);
    let mut lines = vec![format!("Generation {generation}")];
    for row in &census.rows {
        let count = row.objects.len();
        let apgcode = &row.apgcode;
        let name = name_of(apgcode, pattern).unwrap_or_default();
        lines.push(format!("{count:>7}  {name:<26} {apgcode}"));
    }
    lines.join("\n")
}

/// The object's English name, if it has one under the pattern's rule.
fn name_of(apgcode: &str, pattern: &Pattern) -> Option<String> {
    let entry = catalog::by_apgcode(apgcode, &pattern.rule)?;
    Some(entry.name().to_string())
}
