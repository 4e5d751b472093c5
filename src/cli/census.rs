//! `glidery census`: what a pattern leaves.

use serde_json::{Value, json};

use super::identify::Args;
use super::progress::{interruptible_control, showing_progress};
use super::{Failure, print, warn};
use crate::analysis::{Budget, Census, TwoState};
use crate::catalog;
use crate::life::Pattern;
use crate::text::{Language, grouped, msg};

pub fn run(args: &Args) -> Result<(), Failure> {
    let start = args.load()?;
    // Refused now, and not after a long search for the fate.
    TwoState::of(&start.cells, &start.rule).map_err(|why| why.census_message())?;
    let control = interruptible_control();
    let verdict = args.find_fate(&start, &control)?;
    let budget = Budget::new(0, &control);
    let census = showing_progress(&control, || Census::after_with_guns(&verdict, &budget))
        .map_err(|cause| Failure::of(cause, &control))?;
    if census.restless > 0 {
        warn(&msg!("census-restless", count = grouped(census.restless)));
    }
    if args.json {
        print(json_report(&census, &verdict.at))?;
    } else {
        print(text_report(&census, &verdict.at))?;
    }
    Ok(())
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
    let mut report = json!({
        "generation": pattern.generation.to_string(),
        "objects": objects,
    });

    let mut guns = Vec::new();
    for row in catalog::gun_rows(&census.guns, &pattern.rule) {
        let entry = catalog::by_gun(row.guns[0], &pattern.rule);
        guns.push(json!({
            "name": entry.map(|entry| entry.name().to_string()),
            "period": row.guns[0].period,
            "count": row.guns.len(),
        }));
    }
    if !guns.is_empty() {
        report["guns"] = Value::Array(guns);
    }
    report
}

fn text_report(census: &Census, pattern: &Pattern) -> String {
    let generation = Language::En.number(&pattern.generation);
    let mut lines = vec![format!("Generation {generation}")];
    for row in catalog::gun_rows(&census.guns, &pattern.rule) {
        let count = row.guns.len();
        let name = catalog::gun_name(row.guns[0], &pattern.rule);
        lines.push(format!("{count:>7}  {name}"));
    }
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
    Some(catalog::known_name(apgcode, &pattern.rule)?.to_string())
}
