//! `glidery search`: what random soups leave.

use serde_json::{Value, json};

use super::progress::{interruptible_control, showing_progress};
use super::{Failure, print, warn};
use crate::analysis::{Find, SoupSearch, SoupSource, SoupSymmetry, SoupTally};
use crate::catalog;
use crate::formats::{self, Format, ReadOptions, RuleSearch, player_rules_folder};
use crate::job_control::JobControl;
use crate::life::{Options, parse_generations};
use crate::text::{Language, UserMessage, grouped, msg};

#[derive(clap::Args)]
pub struct Args {
    /// How many soups to run: 1000, 1e6 or 2^20
    #[arg(long, value_name = "N", value_parser = parse_soups)]
    soups: u64,
    /// Any two-state rule on the nearest neighbours, with no edges
    #[arg(long, default_value = "B3/S23")]
    rule: String,
    /// Catagolue's name for the soups' symmetry, such as C2_4, D4_+1 or D8_4
    #[arg(long, value_name = "NAME", default_value_t, value_parser = parse_symmetry)]
    symmetry: SoupSymmetry,
    /// The same seed gives the same soups
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Threads; they change the speed but not the answer [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_soups(text: &str) -> Result<u64, UserMessage> {
    let count = parse_generations(text).ok();
    let soups = count.and_then(|count| u64::try_from(count).ok());
    soups.ok_or_else(|| msg!("hunt-bad-count"))
}

fn parse_symmetry(text: &str) -> Result<SoupSymmetry, UserMessage> {
    SoupSymmetry::by_name(text).ok_or_else(|| {
        let names = SoupSymmetry::ALL.map(SoupSymmetry::name).join(", ");
        msg!("hunt-bad-symmetry", names = names)
    })
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // The player's own tables are looked for too, so that they are refused for the right reason.
    let options = ReadOptions {
        keep_marks: true,
        rules: RuleSearch::standard(player_rules_folder(), None),
    };
    let rule = options.parse_rule(&args.rule, &JobControl::default())?;
    let source = SoupSource::new(&rule, args.symmetry, args.seed)?;
    let threads = args.threads.map_or(Options::default().threads, usize::from);

    let mut search = SoupSearch::new(source.clone(), threads);
    let control = interruptible_control();
    showing_progress(&control, || search.run(args.soups, &control));

    // A search that was stopped is still reported, as far as it got.
    let tally = search.tally();
    if tally.unlisted > 0 {
        warn(&msg!("hunt-unlisted", count = grouped(tally.unlisted)));
    }
    if args.json {
        print(json_report(&source, tally)?)?;
    } else {
        print(text_report(&source, tally)?)?;
    }
    if tally.soups < args.soups {
        let stopped = msg!("hunt-interrupted", count = grouped(tally.soups));
        return Err(Failure::Interrupted(stopped));
    }
    Ok(())
}

fn json_report(source: &SoupSource, tally: &SoupTally) -> Result<Value, UserMessage> {
    let mut objects = Vec::new();
    for find in tally.commonest_first() {
        objects.push(json!({
            "apgcode": &*find.apgcode,
            "name": name_of(find, source),
            "count": find.count,
            "soups": find.soups,
            "soup": rle_of(source, find.first_soup)?,
        }));
    }
    let mut longest_lived = Vec::new();
    for entry in &tally.longest_lived {
        longest_lived.push(json!({
            "lifespan": entry.lifespan.to_string(),
            "soup": rle_of(source, entry.soup)?,
        }));
    }
    Ok(json!({
        "rule": source.rule.to_string(),
        "symmetry": source.symmetry.name(),
        "seed": source.seed.to_string(),
        "soups": tally.soups,
        "unsettled": tally.unsettled,
        "unlisted": tally.unlisted,
        "objects": objects,
        "longest_lived": longest_lived,
    }))
}

fn text_report(source: &SoupSource, tally: &SoupTally) -> Result<String, UserMessage> {
    let number = |value: u64| Language::En.number(value);
    let finds = tally.commonest_first();
    let listed: u64 = finds.iter().map(|find| find.count).sum();
    let objects = listed + tally.unlisted;
    let mean = objects as f64 / (tally.soups - tally.unsettled).max(1) as f64;
    let mut lines = vec![
        format!("Rule       {}", source.rule),
        format!("Symmetry   {}", source.symmetry),
        format!("Seed       {}", source.seed),
        format!("Soups      {}", number(tally.soups)),
        format!("Unsettled  {}", number(tally.unsettled)),
        format!("Objects    {} ({mean:.2} a settled soup)", number(objects)),
    ];
    if !finds.is_empty() {
        lines.push(String::new());
        lines.push(table_row("Count", "Soups", "Name", "Apgcode"));
    }
    for find in finds {
        let name = name_of(find, source).unwrap_or_default();
        let count = number(find.count);
        lines.push(table_row(&count, &number(find.soups), &name, &find.apgcode));
    }
    if let Some(longest) = tally.longest_lived.first() {
        let lifespan = number(longest.lifespan);
        lines.push(String::new());
        lines.push(format!(
            "The longest-lived soup settles at generation {lifespan}:"
        ));
        lines.push(rle_of(source, longest.soup)?);
    }
    Ok(lines.join("\n"))
}

fn table_row(count: &str, soups: &str, name: &str, apgcode: &str) -> String {
    format!("{count:>13} {soups:>13}  {name:<26} {apgcode}")
}

/// The object's English name, if it has one under the search's rule.
fn name_of(find: &Find, source: &SoupSource) -> Option<String> {
    let name = catalog::known_name(&find.apgcode, &source.rule.into())?;
    Some(name.to_string())
}

/// Soup number `index` as a whole RLE file, with its rule.
fn rle_of(source: &SoupSource, index: u64) -> Result<String, UserMessage> {
    let written = formats::write(&source.pattern(index), Format::Rle)?;
    Ok(written.text.trim_end().to_owned())
}
