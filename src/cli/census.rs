//! `glidery census`: what a pattern leaves.

use serde_json::json;

use super::identify::Args;
use super::{Outcome, print, warn, with_progress};
use crate::analysis::{Budget, Census};
use crate::catalog;
use crate::text::{Language, grouped, msg};

pub fn run(args: &Args) -> Outcome {
    let (_, verdict) = args.examine()?;
    let pattern = &verdict.at;
    let census = with_progress(|control| Census::after(&verdict, &Budget::new(0, control)))?;
    if census.restless > 0 {
        warn(&msg!("census-restless", count = grouped(census.restless)));
    }
    let name =
        |code: &str| catalog::by_apgcode(code, &pattern.rule).map(|entry| entry.name().to_string());
    if args.json {
        let objects: Vec<_> = (census.rows.iter())
            .map(|row| json!({"apgcode": row.apgcode, "name": name(&row.apgcode), "count": row.objects.len()}))
            .collect();
        return print(json!({"generation": pattern.generation.to_string(), "objects": objects}));
    }
    let mut report = format!("Generation {}", Language::En.number(&pattern.generation));
    for row in &census.rows {
        report += &format!(
            "\n{:>7}  {:<26} {}",
            row.objects.len(),
            name(&row.apgcode).unwrap_or_default(),
            row.apgcode
        );
    }
    print(report)
}
