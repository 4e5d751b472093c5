//! The command line under Ctrl+C, and with outputs that can't be written.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use glidery::internals::*;

use crate::support::{after, named, scratch};

fn glidery(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glidery"));
    command
        .args(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Waits until `child` catches SIGTERM, which it does from just before its run, and then signals it.
fn interrupt(child: Child, signal: &str) -> Output {
    const SIGTERM_BIT: u64 = 1 << 14;
    loop {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        assert!(!status.contains("zombie"), "it ended by itself");
        let caught = status
            .lines()
            .find_map(|line| line.strip_prefix("SigCgt:"))
            .unwrap();
        if u64::from_str_radix(caught.trim(), 16).unwrap() & SIGTERM_BIT != 0 {
            break;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    std::thread::sleep(Duration::from_millis(20));
    let kill = format!("kill -s {signal} {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    child.wait_with_output().unwrap()
}

#[test]
fn an_interrupted_run_saves_a_whole_generation_and_says_so() {
    for signal in ["INT", "TERM"] {
        let folder = scratch("interrupted");
        let path = folder.join("so-far.mc");
        let args = [
            "run",
            "gosper-glider-gun",
            "--gens",
            "1e18",
            "--engine",
            "tiles",
            "-o",
            path.to_str().unwrap(),
        ];
        let output = interrupt(glidery(&args).spawn().unwrap(), signal);
        let saved = read_path(&path, &JobControl::default()).unwrap().pattern;
        let generation = u64::try_from(&saved.generation).unwrap();
        assert_eq!(
            saved.cells,
            after(&named("gosper-glider-gun"), generation).cells
        );
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains(&format!(
                "generation {}, which is saved",
                Language::En.number(generation)
            )),
            "{said}"
        );
        assert_eq!(output.status.code(), Some(130));
        assert_eq!(
            fs::read_dir(&folder).unwrap().count(),
            1,
            "a temporary file was left"
        );
    }
}

#[test]
fn an_output_that_cannot_be_written_fails_before_the_run() {
    let folder = scratch("unwritable");
    fs::create_dir(folder.join("folder.rle")).unwrap();
    fs::write(folder.join("file"), "").unwrap();
    let too_long = format!("{}.rle", "x".repeat(300));
    for name in ["missing/out.rle", "folder.rle", "file/out.rle", &too_long] {
        let path = folder.join(name);
        let output = glidery(&["run", "glider", "--gens", "4", "-o", path.to_str().unwrap()])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{name}");
        assert!(output.stdout.is_empty(), "{name}: the run took place");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn full_standard_streams_cost_neither_a_panic_nor_the_result() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    let missing = glidery(&["run", "no-such.rle", "--gens", "1"])
        .stderr(full())
        .status()
        .unwrap();
    assert_eq!(missing.code(), Some(1));

    // This format loses the generation, so there is a warning to print as well as the report.
    let path = scratch("full-streams").join("out.cells");
    let mut command = glidery(&["run", "glider", "--gens", "4", "-o", path.to_str().unwrap()]);
    assert_eq!(
        command
            .stdout(full())
            .stderr(full())
            .status()
            .unwrap()
            .code(),
        Some(1)
    );
    assert_eq!(
        read_path(&path, &JobControl::default())
            .unwrap()
            .pattern
            .cells
            .population(),
        5
    );
}

#[test]
fn an_interrupted_analysis_or_picture_leaves_nothing() {
    let folder = scratch("interrupted-analysis");
    // Under Seeds this explodes, so it has no fate to find.
    let source = folder.join("explosion.rle");
    fs::write(&source, "x = 4, y = 4, rule = B2/S\n2obo$o2bo$b3o$2o!").unwrap();
    let source = source.to_str().unwrap();
    let picture = folder.join("explosion.gif");
    let picture = picture.to_str().unwrap();
    let commands: [&[&str]; 3] = [
        &["identify", source],
        &["census", source],
        &["render", source, "--frames", "2000", "-o", picture],
    ];
    for args in commands {
        let output = interrupt(glidery(args).spawn().unwrap(), "INT");
        assert_eq!(output.status.code(), Some(130), "{args:?}");
        assert!(output.stdout.is_empty(), "{args:?}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{args:?}");
    }
}

#[test]
fn an_interrupted_search_reports_what_a_shorter_one_would() {
    let endless = ["search", "--soups", "1e15", "--json"];
    let output = interrupt(glidery(&endless).spawn().unwrap(), "INT");
    assert_eq!(output.status.code(), Some(130));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let soups = report["soups"].to_string();
    let shorter = ["search", "--soups", &soups, "--json"];
    assert_eq!(glidery(&shorter).output().unwrap().stdout, output.stdout);
}
