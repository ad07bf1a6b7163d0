//! The figures of the page on heuristics. Its prose's claims are checked as it is rendered.

mod maps;
