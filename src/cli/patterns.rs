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
    let entries = catalog::entries();
    if args.json {
        let list: Value = entries.iter().map(json_entry).collect();
        print(list)
    } else {
        print(table(entries))
    }
}

fn json_entry(entry: &Entry) -> Value {
    json!({
        "id": entry.id,
        "name": entry.name().to_string(),
        "kind": entry.kind.id(),
        "rule": entry.pattern().rule.to_string(),
        "period": entry.period,
    })
}

fn table(entries: &[Entry]) -> String {
    let mut lines = vec![table_line("ID", "KIND", "PERIOD", "NAME")];
    for entry in entries {
        let period = match entry.period {
            Some(period) => period.to_string(),
            None => String::new(),
        };
        let name = entry.name().to_string();
        lines.push(table_line(&entry.id, entry.kind.id(), &period, &name));
    }
    lines.join("\n")
}

fn table_line(id: &str, kind: &str, period: &str, name: &str) -> String {
    format!("{id:<32} {kind:<11} {period:>6}  {name}")
}
