//! `glidery render`: a pattern as a picture.

use std::path::PathBuf;

use clap::builder::RangedI64ValueParser;
use num_bigint::BigUint;

use super::progress::{interruptible_control, showing_progress};
use super::{Failure, source};
use crate::life::{Options, Universe, parse_generations};
use crate::picture::{self, ExportOptions, ExportRequest, Theme};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: source::Source,
    /// The picture to write: FILE.png or FILE.gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Generations to advance first
    #[arg(long, value_name = "N", default_value = "0", value_parser = parse_generations)]
    gens: BigUint,
    /// Frames of a GIF, one a generation [default: one period, or 100 if there is none]
    #[arg(long, value_name = "N", value_parser = frames_parser())]
    frames: Option<u32>,
    /// The colours
    #[arg(long, value_enum, default_value_t)]
    theme: Theme,
}

fn frames_parser() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(picture::MAX_FRAMES))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // Find out now, and not after a long run.
    crate::formats::check_writable(&args.output)?;
    let mut pattern = args.source.load()?;
    let mut universe = Universe::new(&pattern, Options::default());
    let control = interruptible_control();
    let advanced = showing_progress(&control, || universe.advance(&args.gens, &control, None));
    if let Err(halt) = advanced {
        return Err(Failure::of(halt.message(universe.generation()), &control));
    }
    pattern.cells = universe.cells();
    pattern.generation = universe.generation().clone();

    let request = ExportRequest {
        pattern,
        area: None,
        options: ExportOptions {
            frames: args.frames,
            ..ExportOptions::default()
        },
        theme: args.theme,
        by_age: true,
        trails: true,
    };
    // The file is written in one piece at the end, so an interrupted export leaves none.
    showing_progress(&control, || {
        picture::export(&request, &args.output, &control)
    })
    .map_err(|cause| Failure::of(cause, &control))
}
