//! Runs the programs, on seeded grids under every setting, and compares them with the engine.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use fastrand::Rng;
use pathcore::{Algorithm, Charge, Corners, Grid, Metric, Moves, Query, Rules, Ties, Weight};
use takehome::{Language, Obstacle};

const CASES: u64 = 300;

fn pick<T: Copy>(dice: &mut Rng, all: &[T]) -> T {
    all[dice.usize(..all.len())]
}

fn case(seed: u64) -> (Grid, Query) {
    let dice = &mut Rng::with_seed(seed);
    let (width, height) = (dice.u32(1..16), dice.u32(2..12));
    let grounds: [&[u32]; 6] =
        [&[1], &[1], &[1, 1, 5], &[3, 7], &[0, 1, 2, 9], &[15, 20, 125, 4000]];
    let (ground, walls) = (pick(dice, &grounds), pick(dice, &[0, 15, 30]));
    let ends = Vec::from_iter((0..pick(dice, &[2, 2, 2, 4])).map(|_| dice.u32(..width * height)));
    let costs =
        Vec::from_iter((0..width * height).map(|node| {
            (ends.contains(&node) || dice.u8(..100) >= walls).then(|| pick(dice, ground))
        }));
    let rules = Rules {
        moves: pick(dice, &[Moves::Four, Moves::Eight]),
        charge: pick(dice, &[Charge::Enter, Charge::Mean]),
    };
    let fences = Vec::from_iter((0..pick(dice, &[0, 0, 25])).map(|_| {
        let node = dice.u32(..width * (height - 1));
        (node, if dice.bool() && node % width + 1 < width { node + 1 } else { node + width })
    }));
    let grid = Grid::with_decimals(width, height, costs, pick(dice, &[0, 0, 2]), rules).unwrap();
    let grid = grid.with_fences(fences).with_corners(pick(dice, &Corners::ALL));

    // A* has the most settings, so it gets the most turns.
    let algorithm = pick(dice, &[Algorithm::CLASSIC, &[Algorithm::AStar; 3]].concat());
    let query = Query::new(algorithm, ends[0], ends[1..].to_vec())
        .weighted(Weight::new(pick(dice, &[1.0, 1.0, 0.0, 0.35, 1.001, 2.0])).unwrap())
        .with_ties(pick(dice, &Ties::ON_GRIDS))
        .with_metric(dice.choice(Metric::ALL).filter(|_| dice.u8(..5) > 0));
    (grid, query)
}

fn program(seed: u64, language: Language) -> String {
    let (grid, query) = case(seed);
    takehome::write(&grid, &query, language).unwrap()
}

/// Puts `source` in a file of this name, and runs `command` beside it.
fn run(name: &str, source: &str, command: &[&str]) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join(name), source).unwrap();
    let output =
        Command::new(command[0]).args(&command[1..]).arg(name).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("this test needs {}: {error}", command[0]));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_same_as_the_engine(printed: &str, seeds: &[u64]) {
    let lines = Vec::from_iter(printed.lines());
    assert_eq!(lines.len(), 2 * seeds.len());
    for (&seed, lines) in seeds.iter().zip(lines.chunks(2)) {
        let (grid, query) = case(seed);
        let answer = grid.run(&query).unwrap();
        let cells = answer.path().iter().map(|&node| grid.cell(node));
        let route: String = cells.map(|cell| format!(" ({}, {})", cell.y, cell.x)).collect();
        assert_eq!(lines[0].trim_end(), format!("route{route}"), "seed {seed}");

        let (cost, count) = lines[1].strip_prefix("cost ").unwrap().split_once(", ").unwrap();
        assert_eq!(count, format!("{} searched", answer.searched), "seed {seed}");
        match answer.cost().map(|cost| grid.real_cost(cost)) {
            Some(real) => {
                assert!((cost.parse::<f64>().unwrap() - real).abs() <= real * 1e-9, "seed {seed}")
            }
            None => assert_eq!(cost, "none", "seed {seed}"),
        }
    }
}

#[test]
fn with_another_language_python_agrees_with_the_engine() {
    let seeds = Vec::from_iter(0..CASES);
    let apart = |&seed: &u64| {
        format!("exec({:?}, {{'__name__': '__main__'}})\n", program(seed, Language::Python))
    };
    let printed = run("all.py", &String::from_iter(seeds.iter().map(apart)), &["python3"]);
    assert_same_as_the_engine(&printed, &seeds);
}

#[test]
fn with_another_language_javascript_agrees_with_the_engine() {
    let seeds = Vec::from_iter(0..CASES);
    let apart = |&seed: &u64| format!("(() => {{\n{}}})();\n", program(seed, Language::JavaScript));
    let printed = run("all.mjs", &String::from_iter(seeds.iter().map(apart)), &["node"]);
    assert_same_as_the_engine(&printed, &seeds);
}

/// Compiling is slow, so this takes only the programs that bring a line of code not seen before.
#[test]
fn with_another_language_cpp_agrees_with_the_engine() {
    let (mut seen, mut seeds, mut includes, mut bodies) =
        (BTreeSet::new(), Vec::new(), String::new(), String::new());
    for seed in 0..CASES {
        let source = program(seed, Language::Cpp);
        let code = source.lines().filter(|line| !line.trim_start().starts_with(['"', '{']));
        let fresh = code.filter(|line| seen.insert(line.replace(|c: char| c.is_ascii_digit(), "")));
        if fresh.count() > 0 {
            let (head, body) = source.split_at(source.find("using").unwrap());
            includes += head;
            bodies +=
                &format!("namespace s{seed} {{\n{}}}\n", body.replace("int main", "void main"));
            seeds.push(seed);
        }
    }
    let calls = String::from_iter(seeds.iter().map(|seed| format!("s{seed}::main();")));
    let compiler = ["c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", "all"];
    run("all.cpp", &format!("{includes}{bodies}int main() {{ {calls} }}"), &compiler);
    let printed =
        Command::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("all")).output().unwrap();
    assert_same_as_the_engine(str::from_utf8(&printed.stdout).unwrap(), &seeds);
    // Together, one program's headers could stand in for another's.
    for &seed in seeds.iter().take(4) {
        run("one.cpp", &program(seed, Language::Cpp), &["c++", "-std=c++17", "-fsyntax-only"]);
    }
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
        takehome::check(&grid.unwrap(), &Query::new(algorithm, 0, [1]))
    };
    assert_eq!(check(200, 1_000_000, Algorithm::AStar), Ok(()));
    assert_eq!(check(201, 1, Algorithm::AStar), Err(Obstacle::Size));
    assert_eq!(check(200, 1, Algorithm::ThetaStar), Err(Obstacle::Search));
    assert_eq!(check(200, 1_000_000_000, Algorithm::AStar), Err(Obstacle::Costs));
}
