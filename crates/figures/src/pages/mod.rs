//! The one list of pages. Each has a folder of the same name here and in `www` and `tests`.

use serde::Serialize;

use crate::build::Build;

pub mod article;
pub mod code;
pub mod games;
pub mod graphs;
pub mod heuristics;
pub mod homework;
pub mod lesson;
pub mod maze;
pub mod roads;
pub mod sandbox;

#[derive(Serialize)]
pub struct Page {
    address: &'static str,
    /// In the header.
    name: &'static str,
    is_tool: bool,
}

/// Every page, in the header's order: the things to read, and then the tools.
pub fn register<B: Build>(build: &mut B) -> Vec<Page> {
    let mut page = |address, name, register: fn(&mut B)| {
        register(build);
        Page { address, name, is_tool: false }
    };
    let tool = |page| Page { is_tool: true, ..page };
    vec![
        page("index.html", "The race", article::register),
        page("lesson.html", "Lesson", lesson::register),
        page("graphs.html", "Graphs", graphs::register),
        page("heuristics.html", "Heuristics", heuristics::register),
        page("maze.html", "Maze", maze::register),
        page("games.html", "Games", games::register),
        page("roads.html", "Roads", roads::register),
        tool(page("sandbox.html", "Sandbox", sandbox::register)),
        tool(page("homework.html", "Homework", homework::register)),
        tool(page("code.html", "Your code", code::register)),
    ]
}
