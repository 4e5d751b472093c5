//! The command line: a subcommand, or with none the game.

mod census;
mod identify;
mod patterns;
mod progress;
mod render;
mod run;
mod search;
mod source;

use std::io::{self, Write as _};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory as _, Parser, Subcommand};

use crate::catalog::Preset;
use crate::formats::io_cause;
use crate::job_control::JobControl;
use crate::terminal::{self, report_warning as warn};
use crate::text::{Language, UserMessage};

/// Conway's Game of Life. With no subcommand, opens the game.
#[derive(Parser)]
#[command(name = "glidery", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// What to open: a file, - for standard input, a palette id or an apgcode [default: the tabs that you left open]
    source: Option<PathBuf>,
    /// Start on one of the classic boards
    #[arg(long, value_enum)]
    board: Option<Preset>,
    /// The game's language [default: your last choice, or the system's]
    #[arg(long, value_enum)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Advance a pattern, or convert it with --gens 0 -o FILE
    Run(run::Args),
    /// Say how a pattern ends
    Identify(identify::Args),
    /// Run a pattern until it settles, and count its objects
    Census(identify::Args),
    /// Draw a pattern as a PNG or a looping GIF
    Render(render::Args),
    /// Run random soups, and count the objects that they leave
    Search(search::Args),
    /// List the palette's patterns
    Patterns(patterns::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

type Outcome = Result<(), UserMessage>;

/// Why a command didn't finish, which decides the exit status.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Error(#[from] UserMessage),
    #[error(transparent)]
    Interrupted(UserMessage),
}

impl Failure {
    /// Work under `control` has failed, which is an interruption if that was cancelled.
    fn of(cause: UserMessage, control: &JobControl) -> Self {
        if control.is_cancelled() {
            Self::Interrupted(cause)
        } else {
            Self::Error(cause)
        }
    }
}

pub fn main() -> ExitCode {
    let Err(failure) = execute(Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    terminal::report_error(&failure);
    match failure {
        Failure::Error(_) => ExitCode::FAILURE,
        Failure::Interrupted(_) => ExitCode::from(terminal::INTERRUPTED_STATUS),
    }
}

fn execute(cli: Cli) -> Result<(), Failure> {
    crate::life::requested_simd_level()?;
    match cli.command {
        None => play(cli)?,
        Some(Command::Run(args)) => run::run(&args)?,
        Some(Command::Identify(args)) => identify::run(&args)?,
        Some(Command::Census(args)) => census::run(&args)?,
        Some(Command::Render(args)) => render::run(&args)?,
        Some(Command::Search(args)) => search::run(&args)?,
        Some(Command::Patterns(args)) => patterns::run(&args)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "glidery", &mut script);
            print(String::from_utf8_lossy(&script).trim_end())?;
        }
    }
    Ok(())
}

#[cfg(feature = "game")]
fn play(cli: Cli) -> Outcome {
    crate::game::play(crate::game::Launch {
        source: cli.source,
        preset: cli.board,
        language: cli.lang,
    })
}

#[cfg(not(feature = "game"))]
fn play(_: Cli) -> Outcome {
    Err(crate::text::msg!(
        "verbatim",
        text = "this build has no window: it was made without the `game` feature. Try --help."
    ))
}

/// Prints a result. A reader that has seen enough, as `head` does, is no error.
fn print(result: impl std::fmt::Display) -> Outcome {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(io_cause(&error)),
        _ => Ok(()),
    }
}
