//! `glidery run`: advance a pattern, report on it, and perhaps save it.

use std::path::PathBuf;

use num_bigint::BigUint;
use serde_json::json;

use super::{Outcome, print, source, warn, with_progress};
use crate::formats::{self, Format, Loaded, cannot_save};
use crate::life::{EngineChoice, Options, Rule, Universe, parse_generations};
use crate::text::Language;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Source,
    /// Generations to advance from the file's own: 1000, 1e9 or 2^40
    #[arg(long, value_name = "N", value_parser = parse_generations)]
    gens: BigUint,
    /// Use this rule instead of the file's, such as B36/S23 or B3/S23:T100,100
    #[arg(long)]
    rule: Option<String>,
    /// The engine; auto measures both and switches as it goes
    #[arg(long, value_enum, default_value_t)]
    engine: EngineChoice,
    /// Threads for the tile engine [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Memory cap in megabytes [default: half of the machine's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Save the result; the extension picks the format: .rle, .cells, .lif or .mc, each with optional .gz
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    // Find out now, and not after an hour's run.
    if let Some(path) = &args.output {
        Format::of_path(path).map_err(|cause| cannot_save(path, cause))?;
    }
    let rule = args.rule.as_deref().map(str::parse::<Rule>).transpose()?;
    let mut loaded = Loaded {
        pattern: args.source.load()?,
        warnings: Vec::new(),
    };
    if let Some(rule) = rule {
        loaded.change_rule(rule);
        loaded.warnings.iter().for_each(warn);
    }
    let mut pattern = loaded.pattern;
    let defaults = Options::default();
    let options = Options {
        engine: args.engine,
        threads: args.threads.map_or(defaults.threads, usize::from),
        memory: args.memory.map_or(defaults.memory, engine_memory),
        ..defaults
    };
    let mut universe = Universe::new(&pattern, options);
    pattern.cells = Default::default();
    let halt = with_progress(|control| universe.advance(&args.gens, control, None)).err();
    pattern.generation = universe.generation().clone();
    pattern.cells = universe.cells();
    drop(universe);

    let (population, bounds) = (pattern.cells.population(), pattern.cells.bounds());
    if args.json {
        let bounds =
            bounds.map(|area| json!({"x": area.left, "y": area.top, "width": area.width(), "height": area.height()}));
        print(json!({
            "generation": pattern.generation.to_string(),
            "population": population.to_string(),
            "rule": pattern.rule.to_string(),
            "bounds": bounds,
        }))?;
    } else {
        let number = |value: &dyn std::fmt::Display| Language::En.number(value);
        let bounds = bounds.map_or("none".to_owned(), |area| {
            format!(
                "{} x {} at ({}, {})",
                area.width(),
                area.height(),
                area.left,
                area.top
            )
        });
        print(format_args!(
            "Generation  {}\nPopulation  {}\nRule        {}\nBounds      {bounds}",
            number(&pattern.generation),
            number(&population),
            pattern.rule
        ))?;
    }
    // A run that hit a limit is still saved, at the generation that it reached.
    let saved = args
        .output
        .map_or(Ok(Vec::new()), |path| formats::write_path(&pattern, &path));
    saved.iter().flatten().for_each(warn);
    match halt {
        Some(halt) => {
            saved.err().iter().for_each(warn);
            Err(halt.message(&pattern.generation))
        }
        None => saved.map(drop),
    }
}

/// What a cap on the whole process leaves for the engines: the rest, or at least half.
fn engine_memory(megabytes: u32) -> usize {
    let mut system = sysinfo::System::new();
    let in_use = sysinfo::get_current_pid().ok().and_then(|id| {
        system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), false);
        Some(system.process(id)?.memory())
    });
    let cap = u64::from(megabytes) << 20;
    usize::try_from(cap - in_use.unwrap_or(0).min(cap / 2)).unwrap_or(usize::MAX)
}
