//! Runs the programs, on seeded grids under every setting, and compares them with the engine.

use std::{collections::BTreeSet, fs, path::PathBuf, process::Command};

use fastrand::Rng;
use pathcore::{
    Algorithm, Charge, Corners, Grid, Metric, MoveRange, Moves, Query, Rules, Ties, Unit, Weight,
};
use takehome::{Language, Obstacle};

const CASES: u64 = 300;

fn pick<T: Copy>(dice: &mut Rng, all: &[T]) -> T {
    all[dice.usize(..all.len())]
}

fn case(seed: u64) -> (Grid, Query, Unit) {
    let dice = &mut Rng::with_seed(seed);
    let size = pick(dice, &[1, 1, 1, 1, 2, 3]);
    let (width, height) = (dice.u32(size..16), dice.u32(size + 1..12));
    let grounds: [&[u32]; 6] =
        [&[1], &[1], &[1, 1, 5], &[3, 7], &[0, 1, 2, 9], &[15, 20, 125, 4000]];
    let (ground, walls) = (pick(dice, &grounds), pick(dice, &[0, 15, 30]) / size.pow(2));
    let moves = [pick(dice, &Moves::ALL), Moves::Four, Moves::Eight];
    let rules =
        Rules { moves: pick(dice, &moves), charge: pick(dice, &[Charge::Enter, Charge::Mean]) };
    let has_squares = rules.moves.stagger().is_none();
    let count = if has_squares { pick(dice, &[2, 2, 2, 4]) } else { 2 };
    let ends =
        Vec::from_iter((0..count).map(|_| (dice.u32(..=width - size), dice.u32(..=height - size))));
    let costs = Vec::from_iter((0..width * height).map(|node| {
        let covers = |&(x, y): &(u32, u32)| {
            (x..x + size).contains(&(node % width)) && (y..y + size).contains(&(node / width))
        };
        (ends.iter().any(covers) || dice.u32(..100) >= walls).then(|| pick(dice, ground))
    }));
    let fences = if has_squares && size == 1 { pick(dice, &[0, 25]) } else { 0 };
    let fences = Vec::from_iter((0..fences).map(|_| {
        let node = dice.u32(..width * (height - 1));
        (node, if dice.bool() && node % width + 1 < width { node + 1 } else { node + width })
    }));
    let grid = Grid::with_decimals(width, height, costs, pick(dice, &[0, 0, 2]), rules).unwrap();
    let grid = grid.with_fences(fences).with_corners(pick(dice, &Corners::ALL));

    // A* has the most settings, so it gets the most turns.
    let more = [Algorithm::FlowField, Algorithm::AStar, Algorithm::AStar, Algorithm::AStar];
    let algorithm = pick(dice, &[Algorithm::CLASSIC, &more].concat());
    let ends = Vec::from_iter(ends.iter().map(|(x, y)| y * width + x));
    let query = Query::new(algorithm, ends[0], ends[1..].to_vec())
        .weighted(Weight::new(pick(dice, &[1.0, 1.0, 0.0, 0.35, 1.001, 2.0])).unwrap())
        .with_ties(pick(dice, &Ties::ON_GRIDS))
        .with_metric(dice.choice(Metric::ALL).filter(|_| has_squares && dice.u8(..5) > 0));
    (grid, query, Unit { size, ..Unit::default() })
}

fn program(seed: u64, language: Language) -> String {
    let (grid, query, unit) = case(seed);
    takehome::write(&grid, &query, unit, language).unwrap()
}

/// Only the programs that bring a line of code not seen before, since compiling is slow.
fn different_programs(language: Language) -> (Vec<u64>, Vec<String>) {
    let mut seen = BTreeSet::new();
    let all = (0..CASES).map(|seed| (seed, program(seed, language)));
    all.filter(|(_, source)| {
        let lines = source.lines().filter(|line| line.contains(char::is_alphabetic));
        let code = lines.map(|line| line.replace(|c: char| "0123456789 ,".contains(c), ""));
        code.filter(|line| seen.insert(line.clone())).count() > 0
    })
    .unzip()
}

/// Where one language's files are written and run.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("takehome").join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn with(&self, name: &str, source: &str) -> &Self {
        fs::write(self.0.join(name), source).unwrap();
        self
    }

    /// Returns what it prints.
    fn run(&self, command: &str) -> String {
        let (program, arguments) = command.split_once(' ').unwrap_or((command, ""));
        let path = program.strip_prefix("./").map_or(program.into(), |name| self.0.join(name));
        let output =
            Command::new(path).args(arguments.split_whitespace()).current_dir(&self.0).output();
        let output = output.unwrap_or_else(|error| panic!("this test needs {program}: {error}"));
        let [printed, errors] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(output.status.success() && !errors.contains("SCRIPT ERROR"), "{printed}{errors}");
        printed
    }
}

/// A* from a level of plain ground and mud, which each language imports to cross another:
/// `[[0, 2, 0], [0, 0, 0]]`, from the top left to the top right. Going round costs 4.
fn library(language: Language) -> String {
    let grid = Grid::new(2, 1, [Some(1), Some(5)], Rules::FOUR_WAY).unwrap();
    takehome::write(&grid, &Query::new(Algorithm::AStar, 0, [1]), Unit::default(), language)
        .unwrap()
}

fn assert_same_as_the_engine(printed: &str, seeds: &[u64]) {
    let lines = Vec::from_iter(printed.lines());
    assert_eq!(lines.len(), 2 * seeds.len());
    for (&seed, lines) in seeds.iter().zip(lines.chunks(2)) {
        let (grid, query, unit) = case(seed);
        let answer = unit.places(&grid).unwrap().run(&query).unwrap();
        let cells = answer.path().iter().map(|&node| grid.cell(node));
        let route: String = cells.map(|cell| format!(" ({}, {})", cell.y, cell.x)).collect();
        assert_eq!(lines[0].trim_end(), format!("route{route}"), "seed {seed}");

        let (cost, count) = lines[1].strip_prefix("cost ").unwrap().split_once(", ").unwrap();
        assert_eq!(count, format!("{} searched", answer.searched), "seed {seed}");
        match answer.cost().map(|cost| grid.real_cost(cost)) {
            Some(real) => {
                // The GDScript prints six decimals.
                let error = (cost.parse::<f64>().unwrap() - real).abs();
                assert!(error <= 1e-6 + real * 1e-9, "seed {seed}")
            }
            None => assert_eq!(cost, "none", "seed {seed}"),
        }
    }
}

#[test]
fn with_another_language_python_agrees_with_the_engine_and_can_be_imported() {
    let (folder, seeds) = (Folder::new("python"), Vec::from_iter(0..CASES));
    let apart = |&seed: &u64| {
        format!("exec({:?}, {{'__name__': '__main__'}})\n", program(seed, Language::Python))
    };
    folder.with("all.py", &String::from_iter(seeds.iter().map(apart)));
    assert_same_as_the_engine(&folder.run("python3 all.py"), &seeds);

    let game = "from search import find_path
print(find_path([[0, 2, 0], [0, 0, 0]], [0, 0], [0, 2])[1], find_path([[1, 0]], (0, 0), (0, 1))[0])";
    folder.with("search.py", &library(Language::Python)).with("game.py", game);
    assert_eq!(folder.run("python3 game.py"), "4 []\n");
}

#[test]
fn with_another_language_javascript_agrees_with_the_engine_and_can_be_imported() {
    let (folder, seeds) = (Folder::new("javascript"), Vec::from_iter(0..CASES));
    let apart = |&seed: &u64| {
        format!("{{\n{}}}\n", program(seed, Language::JavaScript).replace("\nexport ", "\n"))
    };
    folder.with("all.mjs", &String::from_iter(seeds.iter().map(apart)));
    assert_same_as_the_engine(&folder.run("node all.mjs"), &seeds);

    let game = "import { findPath } from './search.mjs';
console.log(findPath([[0, 2, 0], [0, 0, 0]], [0, 0], [0, 2]).cost, findPath([[1, 0]], [0, 0], [0, 1]).route);";
    folder.with("search.mjs", &library(Language::JavaScript)).with("game.mjs", game);
    assert_eq!(folder.run("node game.mjs"), "4 []\n");
}

#[test]
fn with_another_language_cpp_agrees_with_the_engine_and_can_be_included() {
    let (folder, (seeds, sources)) = (Folder::new("cpp"), different_programs(Language::Cpp));
    let (mut includes, mut bodies, mut calls) = (String::new(), String::new(), String::new());
    for (seed, source) in seeds.iter().zip(&sources) {
        let (head, body) = source.split_at(source.find("namespace").unwrap());
        includes += head;
        bodies += &format!("namespace s{seed} {{\n{}}}\n", body.replace("int main", "void main"));
        calls += &format!("s{seed}::main();");
    }
    let compiler = "c++ -std=c++17 -Wall -Wextra -Werror";
    folder.with("all.cpp", &format!("{includes}{bodies}int main() {{ {calls} }}"));
    folder.run(&format!("{compiler} -o all all.cpp"));
    assert_same_as_the_engine(&folder.run("./all"), &seeds);
    // Together, one program's headers could stand in for another's.
    for source in sources.iter().take(3) {
        folder.with("one.cpp", source).run("c++ -std=c++17 -fsyntax-only one.cpp");
    }

    let game = r#"#define PATHFINDING_NO_EXAMPLE
#include "search.cpp"
int main() { std::printf("%g", pathfinding::find_path({{0, 2, 0}, {0, 0, 0}}, {0, 0}, {0, 2}).cost); }"#;
    folder.with("search.cpp", &library(Language::Cpp)).with("game.cpp", game);
    folder.run(&format!("{compiler} -o game game.cpp"));
    assert_eq!(folder.run("./game"), "4");
}

#[test]
fn with_another_language_csharp_agrees_with_the_engine_and_can_be_called() {
    let (folder, (seeds, sources)) = (Folder::new("csharp"), different_programs(Language::CSharp));
    let apart = |(seed, source)| format!("namespace S{seed} {{\n{source}}}\n");
    let bodies = String::from_iter(seeds.iter().zip(sources).map(apart));
    let calls =
        String::from_iter(seeds.iter().map(|it| format!("S{it}.PathfindingExample.Main();")));
    folder.with("All.cs", &format!("{bodies}class All {{ static void Main() {{ {calls} }} }}"));
    folder.run("mcs -warnaserror -main:All All.cs");
    assert_same_as_the_engine(&folder.run("mono All.exe"), &seeds);

    let game = "class Game { static void Main() { int[,] grid = { { 0, 2, 0 }, { 0, 0, 0 } };
System.Console.Write(Pathfinding.FindPath(grid, (0, 0), (0, 2)).cost); } }";
    folder.with("Pathfinding.cs", &library(Language::CSharp)).with("Game.cs", game);
    folder.run("mcs -main:Game Game.cs Pathfinding.cs");
    assert_eq!(folder.run("mono Game.exe"), "4");
}

/// Debian has only Godot 3, so the programs keep to what both have, but for two names.
#[test]
fn with_another_language_gdscript_agrees_with_the_engine_and_can_be_called() {
    let (folder, seeds) = (Folder::new("gdscript"), Vec::from_iter(0..CASES));
    let older = |it: String| it.replace("Vector2i", "Vector2").replace("RefCounted", "Reference");
    let run = |body: &str| {
        folder.with("main.gd", &format!("extends SceneTree\nfunc _init():\n\t{body}\n\tquit()\n"));
        let printed = folder.run("godot3-server --script main.gd");
        let lines = printed.lines().filter(|it| it.starts_with("route") || it.starts_with("cost"));
        Vec::from_iter(lines).join("\n")
    };
    for &seed in &seeds {
        folder.with(&format!("s{seed}.gd"), &older(program(seed, Language::GdScript)));
    }
    let printed = run(&format!("for seed_ in {CASES}: load('res://s%d.gd' % seed_).example()"));
    assert_same_as_the_engine(&printed, &seeds);

    folder.with("pathfinding.gd", &older(library(Language::GdScript)));
    let call = "find_path([[0, 2, 0], [0, 0, 0]], Vector2(0, 0), Vector2(2, 0))";
    assert_eq!(run(&format!("print('cost ', load('res://pathfinding.gd').{call}.cost)")), "cost 4");
}

#[test]
fn what_cannot_be_written_says_why() {
    let check = |width, cost, algorithm| {
        let grid = Grid::with_decimals(
            width,
            200,
            vec![Some(cost); width as usize * 200],
            3,
            Rules::EIGHT_WAY,
        );
        takehome::check(&grid.unwrap(), &Query::new(algorithm, 0, [1]), Unit::default())
    };
    assert_eq!(check(200, 1_000_000, Algorithm::AStar), Ok(()));
    assert_eq!(check(201, 1, Algorithm::AStar), Err(Obstacle::Size));
    assert_eq!(check(200, 1, Algorithm::ThetaStar), Err(Obstacle::Search));
    assert_eq!(check(200, 1_000_000_000, Algorithm::AStar), Err(Obstacle::Costs));
}

#[test]
fn a_rule_that_the_programs_lack_is_refused_by_name() {
    let plain = Unit::default();
    for (moves, fences, goals, unit, name) in [
        (Moves::Four, 0, 1, Unit { range: MoveRange::new(3.0), ..plain }, "range"),
        (Moves::Four, 0, 1, Unit { nearest: true, ..plain }, "nearest"),
        (Moves::Four, 1, 1, Unit { size: 2, ..plain }, "wide unit among thin walls"),
        (Moves::ALL[2], 1, 1, plain, "hexagons with thin walls"),
        (Moves::ALL[2], 0, 2, plain, "several goals"),
    ] {
        let grid = Grid::new(4, 4, [Some(1); 16], Rules { moves, ..Rules::FOUR_WAY }).unwrap();
        let grid = grid.with_fences(vec![(14, 15); fences]);
        let refusal = takehome::check(&grid, &Query::new(Algorithm::AStar, 0, 1..=goals), unit);
        assert!(matches!(refusal, Err(Obstacle::Rule(rule)) if rule.contains(name)), "{name}");
    }
}
