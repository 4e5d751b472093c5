//! `glidery run`: advance a pattern, report on it, and perhaps save it.

use std::path::PathBuf;

use num_bigint::BigUint;
use serde_json::{Map, Value, json};

use super::progress::{interruptible_control, showing_progress};
use super::{Failure, print, source, warn};
use crate::formats::{self, Format, cannot_save};
use crate::life::{EngineChoice, Halt, Options, Pattern, Universe, parse_generations};
use crate::text::{Language, UserMessage, grouped, msg};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Source,
    /// Generations to advance from the file's own: 1000, 1e9 or 2^40
    #[arg(long, value_name = "N", value_parser = parse_generations)]
    gens: BigUint,
    /// Use this rule instead of the file's, such as B36/S23, WireWorld or B3/S23:T100,100
    #[arg(long)]
    rule: Option<String>,
    /// The engine; auto measures both and switches as it goes
    #[arg(long, value_enum, default_value_t)]
    engine: EngineChoice,
    /// Threads for the engines [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Memory cap in megabytes [default: half of the machine's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Save the result; the extension picks the format: .rle, .cells, .lif, .mc or .mcl, each with optional .gz
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // Find out now, and not after an hour's run.
    if let Some(path) = &args.output {
        Format::of_path(path).map_err(|cause| cannot_save(path, cause))?;
        formats::check_writable(path)?;
    }
    let mut pattern = load(args)?;
    let halted = advance(&mut pattern, args).err();
    // A run that stopped early is still saved and reported, at the generation that it reached.
    let saved = save(&pattern, args);
    let printed = print(if args.json {
        json_report(&pattern)
    } else {
        text_report(&pattern)
    });
    let Some(halt) = halted else {
        return Ok(saved.and(printed)?);
    };
    let saved_to = args.output.as_ref().filter(|_| saved.is_ok());
    for problem in [saved.err(), printed.err()].into_iter().flatten() {
        warn(&problem);
    }
    let generation = grouped(&pattern.generation);
    Err(match (halt, saved_to) {
        (Halt::Cancelled, Some(path)) => {
            let path = path.display().to_string();
            Failure::Interrupted(msg!(
                "interrupted-saved",
                generation = generation,
                path = path
            ))
        }
        (Halt::Cancelled, None) => {
            Failure::Interrupted(msg!("interrupted", generation = generation))
        }
        _ => Failure::Error(halt.message(&pattern.generation)),
    })
}

fn load(args: &Args) -> Result<Pattern, UserMessage> {
    match &args.rule {
        Some(text) => args.source.load_under(text),
        None => args.source.load(),
    }
}

/// Leaves `pattern` at the last whole generation that was reached. Ctrl+C cancels the run.
fn advance(pattern: &mut Pattern, args: &Args) -> Result<(), Halt> {
    let defaults = Options::default();
    let options = Options {
        engine: args.engine,
        threads: args.threads.map_or(defaults.threads, usize::from),
        memory: args.memory.map_or(defaults.memory, engine_memory),
        ..defaults
    };
    let mut universe = Universe::new(pattern, options);
    // The first generation's memory is then freed as soon as the engine has moved on.
    pattern.cells = Default::default();
    let control = interruptible_control();
    let outcome = showing_progress(&control, || universe.advance(&args.gens, &control, None));
    pattern.generation = universe.generation().clone();
    pattern.cells = universe.cells();
    outcome
}

fn save(pattern: &Pattern, args: &Args) -> Result<(), UserMessage> {
    if let Some(path) = &args.output {
        for warning in formats::write_path(pattern, path)? {
            warn(&warning);
        }
    }
    Ok(())
}

fn json_report(pattern: &Pattern) -> String {
    let bounds = pattern.cells.bounds().map(|area| {
        json!({"x": area.left, "y": area.top, "width": area.width(), "height": area.height()})
    });
    let mut report = json!({
        "generation": pattern.generation.to_string(),
        "population": pattern.cells.population().to_string(),
        "rule": pattern.rule.to_string(),
        "bounds": bounds,
    });
    if pattern.rule.state_count() > 2 {
        let mut states = Map::new();
        for (state, count) in pattern.cells.state_counts() {
            states.insert(state.to_string(), count.to_string().into());
        }
        report["states"] = Value::Object(states);
    }
    report.to_string()
}

fn text_report(pattern: &Pattern) -> String {
    let bounds = match pattern.cells.bounds() {
        Some(area) => format!(
            "{} x {} at ({}, {})",
            area.width(),
            area.height(),
            area.left,
            area.top
        ),
        None => "none".to_owned(),
    };
    let mut lines = vec![
        format!("Generation  {}", Language::En.number(&pattern.generation)),
        format!(
            "Population  {}",
            Language::En.number(pattern.cells.population())
        ),
        format!("Rule        {}", pattern.rule),
        format!("Bounds      {bounds}"),
    ];
    if pattern.rule.state_count() > 2 {
        lines.push(format!("States      {}", state_counts_text(pattern)));
    }
    lines.join("\n")
}

/// Such as `1: 1,200; 2: 7`.
fn state_counts_text(pattern: &Pattern) -> String {
    let mut counts = Vec::new();
    for (state, count) in pattern.cells.state_counts() {
        counts.push(format!("{state}: {}", Language::En.number(count)));
    }
    if counts.is_empty() {
        return "none".to_owned();
    }
    counts.join("; ")
}

/// What a cap on the whole process leaves for the engines: the rest, or at least half.
fn engine_memory(megabytes: u32) -> usize {
    let cap = u64::from(megabytes) << 20;
    let in_use = memory_in_use().unwrap_or(0).min(cap / 2);
    usize::try_from(cap - in_use).unwrap_or(usize::MAX)
}

/// In bytes.
fn memory_in_use() -> Option<u64> {
    let id = sysinfo::get_current_pid().ok()?;
    let mut system = sysinfo::System::new();
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), false);
    Some(system.process(id)?.memory())
}
