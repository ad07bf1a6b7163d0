//! What could differ in WebAssembly: 32-bit sizes, a small stack, and real canvases.
//! `tests/site/wasm.spec.js` calls each `check_…` with two fresh canvases.

use figures::{
    kit::{
        atlas::Atlas,
        figure::Figure,
        picture::{Raster, Scene, Surface},
    },
    pages::article::ArticleMap,
};
use pathcore::{Algorithm, Cell, Grid, Maze, Rules};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen(start)]
pub fn start() {
    web::report_panics();
}

#[wasm_bindgen]
pub fn check_the_race_counts_are_the_native_ones() {
    let counts: Vec<_> =
        Atlas::new(ArticleMap::Race).view().runs.iter().map(|run| run.searched).collect();
    assert_eq!(counts, [8372, 8736, 1932, 121]);
}

#[wasm_bindgen]
pub fn check_huge_sums_are_exact() {
    let costs = (0..4096 * 3).map(|at| (at / 4096 != 1 || at % 4096 == 4095).then_some(999_999));
    let grid = Grid::new(4096, 3, costs, Rules::FOUR_WAY).unwrap();
    let outcome = grid.solve(Algorithm::AStar, Cell::new(0, 0), Cell::new(0, 2)).unwrap();
    assert_eq!(grid.real_cost(outcome.route.unwrap().cost), 8_191_991_808.0);
}

#[wasm_bindgen]
pub fn check_a_long_snake_fits_the_stack() {
    let is_open = |x: u32, y: u32| y.is_multiple_of(2) || x == if y % 4 == 1 { 1000 } else { 0 };
    let costs = (0..1001 * 1001).map(|at| is_open(at % 1001, at / 1001).then_some(1));
    let grid = Grid::new(1001, 1001, costs, Rules::FOUR_WAY).unwrap();
    let outcome = grid.solve(Algorithm::DepthFirst, Cell::new(0, 0), Cell::new(1000, 1000));
    assert_eq!(outcome.unwrap().route.unwrap().steps(), 502_000);
}

#[wasm_bindgen]
pub fn check_a_seed_carves_the_native_maze() {
    let text = Maze::carve(6, 4, 1).unwrap().to_text();
    let rooms: Vec<_> = text.lines().skip(1).step_by(2).collect();
    assert_eq!(rooms, ["#S#...#.#...#", "#.#.#.#...#.#", "#...#...#.#.#", "#..........G#"]);
}

#[wasm_bindgen]
pub fn check_a_raster_reaches_the_canvas_after_the_memory_grows(under: Context, over: Context) {
    let mut easel = web::Easel::default();
    for pixel in [[1, 2, 3, 255], [4, 5, 6, 255]] {
        let mut scene = Scene::new(Surface { width: 20.0, height: 10.0, dark: false });
        scene.raster = Some(Raster { width: 2, height: 1, pixels: vec![[0; 4], pixel] });
        easel.paint(0, scene, &under, &over, false).unwrap();
        assert_eq!(*under.get_image_data(1.0, 0.0, 1.0, 1.0).unwrap().data(), pixel);
        #[cfg(target_arch = "wasm32")]
        core::arch::wasm32::memory_grow(0, 1024);
    }
}
