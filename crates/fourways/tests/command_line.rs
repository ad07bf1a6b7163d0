//! The program, run as a user runs it.

mod check;
mod exercises;
mod games;
mod homework;
mod levels;
mod meshes;
mod networks;
mod puzzles;

use std::{
    fs,
    path::Path,
    process::{self, Stdio},
};

use assert_cmd::Command;
use serde_json::{Value, json};

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../pathfiles/tests/inputs");
const PROGRAM: &str = env!("CARGO_BIN_EXE_fourways");

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

fn run_in(folder: impl AsRef<Path>, line: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(PROGRAM);
    command
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .args(line.split(' '))
        .write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn piped(line: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(INPUTS, line, input)
}

fn run(line: &str) -> Run {
    piped(line, "")
}

#[test]
fn solve_prints_the_marked_maze_and_a_summary_without_colour() {
    let Run { status, out, err } = piped("solve -", "S.#\n#.G\n");
    let wanted = "S*#\n#*G\n\nRead as a character maze of 3×2 cells, with “#” as wall and 4 moves. \
                  The start is “S” at 0,0 and the goal is “G” at 2,1.\n\
                  A* searched 4 cells and found a route of 3 steps that costs 3. It is the cheapest.\n";
    assert_eq!((status, &*out, &*err), (0, wanted, ""));
}

#[test]
fn json_holds_the_route_or_nulls() {
    let found = piped("solve - --json --algo bfs", "7,1,3").json();
    let sealed = piped("solve - --json", "S.#.\n..#G");
    for (key, with_route, without) in [
        ("algorithm", json!("bfs"), json!("astar")),
        ("found", json!(true), json!(false)),
        ("cost", json!(4.0), json!(null)),
        ("steps", json!(2), json!(null)),
        ("searched", json!(3), json!(4)),
        ("path", json!([[0, 0], [1, 0], [2, 0]]), json!([])),
    ] {
        assert_eq!((&found[key], &sealed.json()[key]), (&with_route, &without), "{key}");
    }
    assert_eq!(sealed.status, 1);
}

#[test]
fn a_dearer_route_says_by_how_much() {
    let out = piped("solve - --from 0,1 --to 2,1 --weight 3", "1,1,1\n1,5,1").out;
    assert!(out.contains("costs 6. It is 50% over the cheapest, 4."), "{out}");
}

#[test]
fn each_announced_choice_is_silenced_by_the_flags_it_names() {
    let files = ["binary-which-is-wall.txt", "binary-2-3.csv", "pacman-four-dots.lay"];
    let files = files.map(|name| fs::read_to_string(Path::new(INPUTS).join(name)).unwrap());
    let others = [
        "0,1,2,3\n5,6,7,8",
        "1\t1,234\n5\t7",
        "...\n.#.",
        "########\n##S   G \n########",
        "S.G.\n\n....",
    ];
    for text in files.iter().map(String::as_str).chain(others) {
        let err = piped("solve - --json", text).err;
        let flags = err.lines().nth(1).and_then(|line| line.split_once(": ")).expect(text).1;
        let again = piped(&format!("solve - --json {flags}"), text);
        assert_eq!((again.status, &*again.err), (0, ""), "{err}");
    }
}

/// `says` and `or` in the table are patterns, of which only these forms are in use.
#[test]
fn every_hard_grid_gives_its_answer_and_says_what_it_must() {
    let folder = Path::new(INPUTS).join("../cases");
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, command, flags, cost, says, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let line = format!("{command} {file} --json {flags}");
        let run = run_in(&folder, line.trim_end_matches(" -"), "");
        let found = run.json()["cost"].as_f64().map_or("none".into(), |cost| cost.to_string());
        assert!(["any", &found].contains(&cost), "{file} costs {found}: {}", run.err);
        let words = match says {
            "-" => "",
            r"lines? \S*4\b" => "line 4",
            r"--wall\W+0" => "--wall 0",
            plain => plain,
        };
        assert!(run.err.contains(words), "{file}: {}", run.err);
    }
}

#[test]
fn refusals_exit_with_2_and_name_the_cause() {
    for (line, words) in [
        ("solve bad-negative.csv --json", "bad-negative.csv: line 2, column 5: cell 2,1"),
        ("solve nowhere.txt", "nowhere.txt"),
        ("solve -", "error: standard input: the file is empty"),
        ("scen -", "error: standard input: the file is empty"),
        ("solve costs.csv --lines 4-2", "such as 3-12"),
        ("solve costs.csv --lines 40-50", "nothing on lines 40 to 50"),
        ("solve", "required"),
        ("solve costs.csv --map us", "cannot be used with"),
        ("solve --map us --wall X", "cannot be used with"),
        ("solve --map us --from 0,0", "the start, 0,0, is on a blocked cell"),
        ("solve costs.csv --to 7,0", "the goal, 7,0, is outside"),
        ("solve costs.csv --algo bfs --weight 2", "--weight applies only to --algo astar"),
        ("solve costs.csv --algo greedy --landmarks 2", "--landmarks applies only"),
        ("solve costs.csv --weight NaN", "from 0 to 1000"),
        ("maze --width 1 --height 1 --seed 1", "at least two rooms"),
        ("maze --width 5 --height 5 --seed 1 --loops 101", "101"),
        ("scen glade.map", "begins with “version 1”"),
    ] {
        let Run { status, out, err } = run(line);
        assert!(status == 2 && out.is_empty() && err.contains(words), "{line}: {err}");
    }
}

#[test]
fn input_and_landmarks_past_the_limits_are_refused() {
    assert!(piped("solve -", vec![b'.'; (64 << 20) + 1]).err.contains("limit of 64 MB"));
    let open = (".".repeat(1024) + "\n").repeat(1024);
    assert!(piped("solve - --landmarks 129", open).err.contains("this grid allows 128"));
}

#[test]
fn utf_16_is_read_by_its_byte_order_mark() {
    let bytes: Vec<u8> = "\u{feff}S█G\r\n...".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(piped("solve - --json", bytes).json()["steps"], 4);
}

#[test]
fn an_exported_grid_brings_its_search_unless_a_flag_overrules_it() {
    let line = "solve ../grids/fixtures/version-1.txt --json";
    assert_eq!(run(line).json()["algorithm"], "greedy");
    assert_eq!(run(&format!("{line} --algo dfs")).json()["algorithm"], "dfs");
}

#[test]
fn the_built_in_trip_is_corvallis_to_jacksonville() {
    for (map, ends) in [
        ("us", [[8, 17], [128, 79]]),
        ("us-elevation", [[8, 17], [128, 79]]),
        ("us-fine", [[33, 71], [515, 319]]),
    ] {
        let answer = run(&format!("solve --map {map} --json")).json();
        let path = answer["path"].as_array().unwrap();
        assert_eq!(json!([path[0], path[path.len() - 1]]), json!(ends));

        let [[x, y], [to_x, to_y]] = ends;
        let line =
            format!("solve - --json --moves 8 --cost mean --from {x},{y} --to {to_x},{to_y}");
        let printed = piped(&line, run(&format!("map {map}")).out);
        assert_eq!((&printed.json()["cost"], &*printed.err), (&answer["cost"], ""));
    }
}

#[test]
fn landmarks_search_less_for_the_same_cost() {
    let (plain, guided) =
        (run("solve --map us --json").json(), run("solve --map us --json --landmarks 4").json());
    assert_eq!(plain["cost"], guided["cost"]);
    assert!(guided["searched"].as_u64() < plain["searched"].as_u64());
    assert!(guided["preparation"].as_u64() > plain["searched"].as_u64());
}

#[test]
fn a_printed_maze_is_solved_and_loops_shorten_it() {
    let steps = |loops| {
        let maze = run(&format!("maze --width 20 --height 8 --seed 1 --loops {loops}")).out;
        piped("solve - --json", maze).json()["steps"].as_u64().unwrap()
    };
    assert_eq!(steps(100), 2 * (19 + 7));
    assert!(steps(0) > steps(100));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = process::Command::new(PROGRAM);
    let mut child = command
        .args(["map", "us-fine"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn scenarios_are_matched_against_the_map_beside_them() {
    let all = run("scen glade.map.scen --json");
    assert_eq!(
        (all.status, &all.json()["scenarios"], &all.json()["matched"]),
        (0, &json!(5), &json!(5))
    );

    let text = fs::read_to_string(Path::new(INPUTS).join("glade.map.scen")).unwrap();
    let wrong = piped("scen - --map glade.map --json", text.replace("9.41421", "9.5"));
    assert_eq!((wrong.status, &wrong.json()["matched"]), (1, &json!(4)));
    assert!(wrong.err.contains("line 5: the file says 9.5, but the route costs 9.414214"));

    let resized = piped("scen - --map glade.map", text.replace("\t14\t", "\t15\t"));
    assert!(resized.status == 2 && resized.err.contains("15×8"), "{}", resized.err);
    let alone = run_in(env!("CARGO_MANIFEST_DIR"), "scen -", text);
    assert!(alone.status == 2 && alone.err.contains("name it with --map"), "{}", alone.err);
}

/// The benchmark files are not ours to ship.
#[test]
#[ignore = "needs ../shared/movingai"]
fn with_shared_data_a_sample_of_the_moving_ai_benchmarks_matches() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/movingai");
    let files = fs::read_dir(folder).expect(folder).map(|it| it.unwrap().path());
    let scenarios =
        Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "scen")));
    assert!(!scenarios.is_empty(), "{folder} has no scenarios");
    for path in scenarios {
        let text = fs::read_to_string(&path).unwrap();
        let sample: Vec<_> = text.lines().step_by(text.lines().count() / 6).collect();
        for line in ["scen -", "scen - --algo jps", "scen - --algo bidirectional"] {
            let Run { status, err, .. } = run_in(folder, line, sample.join("\n"));
            assert_eq!(status, 0, "{path:?}, {line}: {err}");
        }
    }
}
