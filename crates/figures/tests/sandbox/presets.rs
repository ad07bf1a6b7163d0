use figures::{
    kit::{figure::Figure, named::Named, run::Run},
    pages::sandbox::{Command, Lineup, Preset, Sandbox, Spec},
};
use pathcore::{Algorithm, Cell, Charge, Moves, Rules};

fn run(preset: Preset, upright: bool, algorithm: Algorithm) -> (f64, Vec<Cell>) {
    let mut sandbox = Sandbox::new(Spec { upright });
    sandbox.apply(Command::Show(preset, Lineup(Some(algorithm))));
    let run = Run::new(&sandbox.drawing().grid, sandbox.drawing().queries().remove(0));
    let route = run.route().iter().map(|&node| run.grid.cell(node)).collect();
    (run.grid.real_cost(run.cost().unwrap()), route)
}

#[test]
fn the_trap_bends_greedys_final_route_and_not_a_stars() {
    for (upright, columns, rows) in [(false, 9..16, 3..12), (true, 1..9, 4..10)] {
        let inside = |route: &[Cell]| {
            route.iter().filter(|it| columns.contains(&it.x) && rows.contains(&it.y)).count()
        };
        let greedy = run(Preset::Trap, upright, Algorithm::Greedy);
        let astar = run(Preset::Trap, upright, Algorithm::AStar);
        assert!(inside(&greedy.1) >= 4, "{greedy:?}");
        assert_eq!(inside(&astar.1), 0);
        assert!(greedy.0 > astar.0);
    }
}

#[test]
fn the_swamp_costs_breadth_first_half_as_much_again() {
    for upright in [false, true] {
        let cost = |algorithm| run(Preset::Swamp, upright, algorithm).0;
        assert!(cost(Algorithm::BreadthFirst) >= 1.5 * cost(Algorithm::Dijkstra));
    }
}

#[test]
fn every_maze_has_a_route_at_every_size() {
    for (width, height) in [(5, 5), (6, 5), (24, 15), (11, 14), (60, 40), (3, 300)] {
        let mut sandbox = crate::fresh();
        for command in
            [Command::Width(width), Command::Height(height), Command::Preset(Preset::Maze)]
        {
            sandbox.apply(command);
        }
        assert_eq!(crate::readout(&sandbox).grade, "cheapest", "{width}×{height}");
    }
}

#[test]
fn a_preset_leaves_the_rules_alone() {
    for preset in [Preset::Trap, Preset::Swamp, Preset::Maze, Preset::Empty] {
        let mut sandbox = crate::fresh();
        for command in [
            Command::Moves(Named(Moves::Four)),
            Command::Charge(Charge::Enter),
            Command::Preset(preset),
        ] {
            sandbox.apply(command);
        }
        assert_eq!(sandbox.drawing().grid.rules(), Rules::FOUR_WAY, "{preset:?}");
    }
}
