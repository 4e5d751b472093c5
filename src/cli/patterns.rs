//! `glidery patterns`: the palette as a list.

use serde_json::{Value, json};

use super::{Outcome, print};
use crate::catalog::{self, Entry};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let entries = catalog::entries().iter();
    if args.json {
        let row = |entry: &Entry| {
            let (name, rule) = (entry.name().to_string(), entry.pattern().rule.to_string());
            json!({"id": entry.id, "name": name, "kind": entry.kind.id(), "rule": rule, "period": entry.period})
        };
        return print(entries.map(row).collect::<Value>());
    }
    let row = |entry: &Entry| {
        let period = entry
            .period
            .map(|period| period.to_string())
            .unwrap_or_default();
        format!(
            "\n{:<32} {:<11} {period:>6}  {}",
            entry.id,
            entry.kind.id(),
            entry.name()
        )
    };
    print(format!(
        "{:<32} {:<11} {:>6}  NAME{}",
        "ID",
        "KIND",
        "PERIOD",
        entries.map(row).collect::<String>()
    ))
}
