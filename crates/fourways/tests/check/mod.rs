//! `fourways check`, on searches in the styles that students write.
//!
//! In `programs/`, a line `=== ALGO VERDICT` heads a program. Each `--- ALGO VERDICT` below it heads
//! a variant, made by the edits `old => new` that follow. A verdict is `pass` or a fault, and may
//! end in `: PATTERN` for the words of the report.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use pathcore::{Algorithm, Grid, Metric, Query, Rules, Unit};
use regex_lite::Regex;
use serde_json::Value;
use takehome::Language;

use crate::{PROGRAM, Run, run_in};

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("check").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn check(folder: &Path, file: &str, source: &str, flags: &str) -> Run {
    fs::write(folder.join(file), source).unwrap();
    run_in(folder, format!("check {file} {flags}").trim(), "")
}

/// Each program and variant, with its heading.
fn programs(text: &str) -> Vec<(&str, String)> {
    let mut programs = Vec::new();
    for block in text.trim_start_matches("=== ").split("\n=== ") {
        let mut parts = block.split("\n--- ").map(|it| it.split_once('\n').unwrap_or((it, "")));
        let (heading, source) = parts.next().unwrap();
        programs.push((heading, source.to_owned()));
        for (heading, edits) in parts {
            let edited = edits.lines().filter(|it| !it.is_empty()).fold(
                source.into(),
                |text: String, edit| {
                    let (old, new) = edit.rsplit_once(" =>").unwrap();
                    assert!(text.contains(old), "{heading}: there is no “{old}”");
                    text.replacen(
                        old,
                        &new.strip_prefix(' ').unwrap_or(new).replace("\\n", "\n"),
                        1,
                    )
                },
            );
            programs.push((heading, edited));
        }
    }
    programs
}

fn assert_verdicts(name: &str, extension: &str, text: &str) {
    let (folder, mut wrong) = (folder(name), Vec::new());
    for (number, (heading, source)) in programs(text).into_iter().enumerate() {
        let (algorithm, verdict) = heading.split_once(' ').unwrap();
        let (verdict, pattern) = verdict.split_once(": ").unwrap_or((verdict, ""));
        let algo = if algorithm == "any" { String::new() } else { format!("--algo {algorithm}") };
        let (file, test) = (format!("p{number}.{extension}"), format!("test{number}.{extension}"));
        let run = check(&folder, &file, &source, &format!("--json --save-test {test} {algo}"));
        let json = run.json();
        let is_right = json["fault"].as_str().unwrap_or("pass") == verdict
            && json["passed"] == (verdict == "pass")
            && run.status == i32::from(verdict != "pass")
            && Regex::new(pattern).unwrap().is_match(&run.out)
            && is_small(&json["input"]);
        if !is_right {
            wrong.push(format!("{file} should be “{heading}”: {}", run.out));
        }
    }
    assert!(wrong.is_empty(), "in {}:\n{}", folder.display(), wrong.join("\n"));
}

fn is_small(input: &Value) -> bool {
    let Some(graph) = input["graph"].as_object() else {
        return input["grid"]
            .as_array()
            .is_none_or(|rows| rows.len() * rows[0].as_array().unwrap().len() <= 36);
    };
    let edges = graph.values().flat_map(|edges| edges.as_object().unwrap().values());
    let mut numbers = edges.chain(input["h"].as_object().unwrap().values());
    graph.len() <= 6 && numbers.all(|number| number.as_u64().unwrap() < 10)
}

const PYTHON_GRAPHS: &str = include_str!("programs/python-graphs.txt");
const PYTHON_GRIDS: &str = include_str!("programs/python-grids.txt");
const JAVASCRIPT: &str = include_str!("programs/javascript.txt");

#[test]
fn with_another_language_python_on_graphs_gets_its_verdicts() {
    assert_verdicts("python-graphs", "py", PYTHON_GRAPHS);
}

#[test]
fn with_another_language_python_on_grids_gets_its_verdicts() {
    assert_verdicts("python-grids", "py", PYTHON_GRIDS);
}

#[test]
fn with_another_language_javascript_gets_its_verdicts() {
    assert_verdicts("javascript", "js", JAVASCRIPT);
}

#[test]
fn with_another_language_the_take_home_programs_pass_by_the_command_that_they_give() {
    let folder = folder("take-home");
    let plain = Grid::new(3, 2, [1, 1, 5, 1, 1, 1].map(Some), Rules::FOUR_WAY).unwrap();
    let fenced = plain.clone().with_rules(Rules::EIGHT_WAY).with_fences([(0, 1)]);
    let to = |algorithm, goals: &[u32]| Query::new(algorithm, 0, goals.to_vec());
    let command = Regex::new(r"`fourways check (\S+) (.*)`").unwrap();
    for (grid, query) in [
        (&plain, to(Algorithm::AStar, &[5])),
        (&plain, to(Algorithm::BreadthFirst, &[5])),
        (&plain, to(Algorithm::Dijkstra, &[5])),
        (&plain, to(Algorithm::FlowField, &[5])),
        (&fenced, to(Algorithm::DepthFirst, &[5])),
        (&fenced, to(Algorithm::AStar, &[2, 5])),
        (&plain, to(Algorithm::AStar, &[5]).with_metric(Some(Metric::Euclidean))),
    ] {
        for language in [Language::Python, Language::JavaScript] {
            let source = takehome::write(grid, &query, Unit::default(), language).unwrap();
            let given = command.captures(&source).unwrap();
            let run = check(&folder, &given[1], &source, &given[2]);
            assert_eq!(run.status, 0, "{source}\n{}{}", run.out, run.err);
        }
    }
}

#[test]
fn with_another_language_a_saved_test_fails_until_the_search_is_mended() {
    let folder = folder("saved");
    let files = [
        (PYTHON_GRAPHS, "python3", "py"),
        (PYTHON_GRIDS, "python3", "py"),
        (JAVASCRIPT, "node", "mjs"),
    ];
    for (text, interpreter, extension) in files {
        let programs = programs(text);
        for fault in ["astar stale-parent", "astar no-heuristic"] {
            let (_, wrong) = programs.iter().find(|(heading, _)| *heading == fault).unwrap();
            let test = folder.join(format!("test.{extension}"));
            fs::remove_file(&test).ok();
            check(
                &folder,
                &format!("a.{extension}"),
                wrong,
                &format!("--save-test test.{extension}"),
            );
            let passes = || Command::new(interpreter).arg(&test).output().unwrap().status.success();
            assert!(!passes(), "{fault}");
            let mended =
                fs::read_to_string(&test).unwrap().replace(wrong.trim_end(), &programs[0].1);
            fs::write(&test, mended).unwrap();
            assert!(passes(), "{fault}");
        }
    }
}

#[test]
fn with_another_language_code_that_cannot_be_tried_is_refused_with_its_cause() {
    let folder = folder("refused");
    for (file, source, words) in [
        (
            "a.py",
            "x = 1\ndef search(graph)\n  pass",
            "syntax error on line 2: expected ':'.\n   2 | def",
        ),
        ("a.js", "let x;\nlet y = (;\n", "syntax error on line 2"),
        ("a.py", "import no_such_thing", "raises ModuleNotFoundError on line 1"),
        (
            "a.py",
            "def a_star(src, dst, adj): pass",
            "h):\n    route = a_star(start, goal, graph)\n",
        ),
        ("a.js", "const solve = (maze, a, b) => [];", "{\n  return solve(grid, start, goal);\n}"),
        (
            "a.py",
            "def search(g, s, t, h): return [s, t], 1",
            "a tuple that holds a list and a number",
        ),
        ("a.js", "function search() { return { path: [] }; }", "search returns an object, where"),
        ("a.txt", "", "must end in .py or .js"),
    ] {
        let run = check(&folder, file, source, "--json");
        assert!(run.status == 2 && run.err.contains(words), "{source}: {}{}", run.out, run.err);
    }
    for (file, name) in [("a.py", "python3"), ("a.js", "node")] {
        let mut command = Command::new(PROGRAM);
        let output = command.current_dir(&folder).env("PATH", "").args(["check", file]).output();
        let error = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(error.contains(&format!("{name} is not on the PATH")), "{error}");
    }
}

#[test]
fn with_another_language_a_util_beside_the_file_is_preferred() {
    let folder = folder("util");
    fs::write(folder.join("util.py"), "raise ValueError('their own')").unwrap();
    assert!(check(&folder, "search.py", "import util", "").err.contains("their own"));
}

#[test]
fn with_another_language_floods_are_stopped() {
    let folder = folder("floods");
    for (file, source, fault) in [
        ("a.py", "def search(*_):\n  while True: print('x' * 9999)", "never-ends"),
        ("a.py", "def search(*_):\n  return [0] * 10**12", "crash"),
        ("a.js", "function search() { for (;;) try { console.log(1) } catch {} }", "never-ends"),
    ] {
        let json = check(&folder, file, source, "--json").json();
        assert_eq!(json["fault"], fault, "{source}");
        assert!(json["printed"].as_str().unwrap().len() <= 8000);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_another_language_a_stuck_search_leaves_no_process_behind() {
    let folder = folder("stuck");
    let source = "import itertools, os, subprocess
def search(*_):
    child = subprocess.Popen(['sleep', '20'])
    with open('ids', 'a') as ids: print(os.getpid(), child.pid, file=ids)
    max(itertools.repeat(0))";
    assert_eq!(check(&folder, "a.py", source, "--json").json()["fault"], "never-ends");
    for id in fs::read_to_string(folder.join("ids")).unwrap().split_whitespace() {
        // One that has ended, but has not been reaped yet, has no command line.
        assert_eq!(fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default(), b"");
    }
}
