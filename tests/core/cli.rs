use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::formats::CYCLE_RULE;
use crate::support::scratch;

fn glidery(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glidery"));
    command
        .args(args)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap()
}

fn json_of(args: &[&str]) -> Value {
    serde_json::from_slice(&glidery(&[args, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn json_has_its_promised_fields() {
    let bounds = json!({"x": 250, "y": 250, "width": 3, "height": 3});
    assert_eq!(
        json_of(&["run", "glider", "--gens", "1e3"]),
        json!({"generation": "1000", "population": "5", "rule": "B3/S23", "bounds": bounds})
    );
    assert_eq!(
        json_of(&["identify", "glider"]),
        json!({"fate": "spaceship", "generation": "0", "period": 4, "dx": 1, "dy": 1, "apgcode": "xq4_153"})
    );
    assert_eq!(
        json_of(&["identify", "acorn", "--max-gens", "50"])["fate"],
        "unknown"
    );
    assert_eq!(
        json_of(&["census", "xs4_33"]),
        json!({"generation": "0", "objects": [{"apgcode": "xs4_33", "name": "Block", "count": 1}]})
    );
    assert_eq!(
        json_of(&["patterns"])[0],
        json!({"id": "block", "name": "Block", "kind": "still-life", "rule": "B3/S23", "period": 1})
    );
}

#[test]
fn a_saved_run_carries_on_from_its_generation() {
    let path = scratch("saved-run")
        .join("half.mc.gz")
        .display()
        .to_string();
    assert!(
        glidery(&["run", "acorn", "--gens", "500", "-o", &path])
            .status
            .success()
    );
    assert_eq!(
        json_of(&["run", &path, "--gens", "2^9"]),
        json_of(&["run", "acorn", "--gens", "1012"])
    );
}

/// Writes a pattern into a folder of its own, and returns its path.
fn pattern_file(folder_name: &str, text: &str) -> String {
    let path = scratch(folder_name).join("pattern.rle");
    std::fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[test]
fn a_run_with_more_than_two_states_counts_each() {
    // The pair starts to die, and a pair is born on either side of it.
    let path = pattern_file("counted-states", "x = 2, y = 1, rule = /2/3\n2A!");
    let report = json_of(&["run", &path, "--gens", "1"]);
    assert_eq!(report["population"], "6");
    assert_eq!(report["states"], json!({"1": "4", "2": "2"}));
    let text = glidery(&["run", &path, "--gens", "1"]).stdout;
    assert!(String::from_utf8_lossy(&text).contains("States      1: 4; 2: 2"));
}

#[test]
fn history_has_two_states_unless_marks_are_asked_for() {
    let path = pattern_file("marks", "x = 3, y = 1, rule = LifeHistory\nCAA!");
    let start = ["run", path.as_str(), "--gens", "1"];
    let run = |options: &[&str]| json_of(&[start.as_slice(), options].concat());
    let plain = run(&[]);
    assert_eq!(plain["rule"], "B3/S23");
    assert_eq!(plain["population"], "3");
    assert_eq!(plain.get("states"), None);
    assert_eq!(run(&["--rule", "LifeHistory"]), plain);
    assert_eq!(run(&["--marks", "--rule", "Life"]), plain);
    let marked = run(&["--marks"]);
    assert_eq!(marked["states"], json!({"1": "3", "2": "1", "4": "1"}));
}

#[test]
fn a_table_is_found_in_the_folder_of_rules() {
    let folder = scratch("rules-folder");
    std::fs::write(folder.join("Cycle.rule"), CYCLE_RULE).unwrap();
    let rules = folder.display().to_string();
    let named = pattern_file("names-a-table", "x = 1, y = 1, rule = Cycle\nA!");
    let missing = glidery(&["run", &named, "--gens", "1"]);
    assert_eq!(missing.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("Cycle"));

    let report = json_of(&["run", &named, "--gens", "1", "--rules", &rules]);
    assert_eq!(report["states"], json!({"2": "1"}));
    let plain = pattern_file("names-no-table", "o!");
    let changed = [
        "run",
        plain.as_str(),
        "--gens",
        "1",
        "--rule",
        "Cycle",
        "--rules",
        rules.as_str(),
    ];
    assert_eq!(json_of(&changed), report);
}

#[test]
fn another_rule_may_name_the_table_inside_the_file() {
    let text = "x = 1, y = 1, rule = Fade\nA!\n@RULE Fade\n@TABLE\n\
        n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n";
    let file = pattern_file("cli-table-inside", text);
    let report = json_of(&["run", &file, "--rule", "Fade:T9,9", "--gens", "1"]);
    assert_eq!(report["rule"], "Fade:T9,9");
    assert_eq!(report["states"]["2"], "1");
}

#[test]
fn exit_codes() {
    let missing = glidery(&["run", "no-such.rle", "--gens", "1"]);
    assert_eq!((missing.status.code(), missing.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("no-such.rle"));
    assert_eq!(
        glidery(&["run", "glider", "--gens", "2^70"]).status.code(),
        Some(1)
    );
    assert_eq!(
        glidery(&["run", "glider", "--gens", "soon"]).status.code(),
        Some(2)
    );
}

#[test]
#[cfg(all(feature = "game", target_os = "linux"))]
fn a_failure_to_start_is_shown_in_the_players_language_and_not_waited_for() {
    use std::os::unix::fs::PermissionsExt as _;

    // This zenity can't end until its pipe is read, which is after the game has ended.
    let folder = scratch("message-box");
    let shown = folder.join("shown");
    assert!(
        Command::new("mkfifo")
            .arg(&shown)
            .status()
            .unwrap()
            .success()
    );
    let zenity = folder.join("zenity");
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" > \"$PATH/shown\"\n").unwrap();
    std::fs::set_permissions(&zenity, std::fs::Permissions::from_mode(0o755)).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_glidery"))
        .args(["--lang", "pl"])
        .env_clear()
        .env("PATH", &folder)
        .env("WAYLAND_DISPLAY", folder.join("no-compositor"))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));

    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::fs::read_to_string(shown).unwrap()));
    let patience = std::time::Duration::from_secs(60);
    let text = receiver.recv_timeout(patience).expect("zenity was started");
    assert!(text.contains("Nie ma ekranu"), "{text}");
}

#[test]
#[cfg(all(feature = "game", target_os = "linux"))]
fn the_game_says_so_when_there_is_no_display() {
    let output = glidery(&[]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains("display") && !said.contains("panicked"),
        "{said}"
    );
}

#[test]
fn a_gif_is_one_period_and_a_png_shows_the_cells() {
    let folder = scratch("pictures");
    for (id, period) in [
        ("pentadecathlon", 15),
        ("glider", 4),
        ("gosper-glider-gun", 30),
    ] {
        let path = folder.join("loop.gif");
        assert!(
            glidery(&["render", id, "-o", path.to_str().unwrap()])
                .status
                .success()
        );
        assert_eq!(
            gif::Decoder::new(std::fs::File::open(path).unwrap())
                .unwrap()
                .into_iter()
                .count(),
            period
        );
    }
    let path = folder.join("block.png");
    glidery(&[
        "render",
        "block",
        "--theme",
        "torus",
        "-o",
        path.to_str().unwrap(),
    ]);
    let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(
        pixels.chunks(3).filter(|pixel| *pixel == [0, 0, 0]).count(),
        4 * 23 * 23
    );
}

#[test]
fn growth_and_guns_have_json_fields_of_their_own() {
    let gun = json_of(&["identify", "gosper-glider-gun"]);
    assert_eq!(
        (&gun["growth"], &gun["gain"]),
        (&json!("linear"), &json!(5))
    );
    assert!(gun.get("gun_period").is_none());
    assert_eq!(json_of(&["identify", "spacefiller"])["growth"], "quadratic");
    let guns = json!([{"name": "Gosper glider gun", "period": 30, "count": 1}]);
    assert_eq!(
        json_of(&["census", "gosper-glider-gun"]),
        json!({"generation": "0", "objects": [], "guns": guns})
    );
}
