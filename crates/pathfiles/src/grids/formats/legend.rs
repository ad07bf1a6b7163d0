//! What each symbol of a maze stands for.

use super::walls;
use crate::{
    Error, ErrorKind, Format,
    grids::{
        census::Census,
        reader::{Reader, no_grid},
        sort::{sorted, sorted_by},
        symbols::{FLOORS, GOALS, STARTS, SURE_MARKERS, is_cell, is_in, is_value, names},
        table::Table,
    },
    text::{glyphs, listed, quoted},
};

/// Every other symbol is floor.
#[derive(Default)]
pub struct Legend<'a> {
    pub walls: Vec<&'a str>,
    pub start: Option<&'a str>,
    pub goal: Option<&'a str>,
}

impl<'a> Legend<'a> {
    /// What the options say, among the `symbols` that the file holds.
    pub fn given(
        reader: &Reader,
        symbols: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, Error> {
        let find = |option: &Option<String>, role: &str| {
            let Some(option) = option else { return Ok(Vec::new()) };
            let found: Vec<_> = symbols.clone().filter(|it| names(option, it)).collect();
            let cause = format!("the {role} symbol, {}, is not in the grid", quoted(option));
            if found.is_empty() { Err(Error::new(ErrorKind::BadOption, cause)) } else { Ok(found) }
        };
        Ok(Self {
            walls: find(&reader.options.wall, "wall")?,
            start: find(&reader.options.start, "start")?.pop(),
            goal: find(&reader.options.goal, "goal")?.pop(),
        })
    }

    pub fn of_maze(
        reader: &mut Reader,
        table: &Table,
        census: &Census<'a>,
        format: Format,
    ) -> Result<Self, Error> {
        let mut legend = Self::given(reader, census.symbols())?;
        if reader.options.wall.is_none() && format == Format::Matrix {
            legend.walls.extend(walls::of_matrix(reader, table, census));
            legend.walls.extend(census.has("#").then_some("#"));
        } else if reader.options.wall.is_none() {
            legend.walls = walls::of_drawing(reader, table, census, |it| legend.is_free(it));
        }
        if format == Format::Matrix {
            legend.find_numbered_ends(census);
        }
        let symbols: Vec<_> = census.symbols().collect();
        let is_floor =
            |it: &&str| matches!(*it, "" | ".") || (format == Format::Matrix && is_in("01", it));
        let odd: Vec<_> = census.symbols().filter(|it| !is_floor(it)).collect();
        legend.find_markers(reader, &symbols, |it| census.count(it), &odd);
        legend.account_for_the_rest(reader, census, format)?;
        Ok(legend)
    }

    pub fn is_free(&self, symbol: &str) -> bool {
        !self.walls.contains(&symbol) && self.start != Some(symbol) && self.goal != Some(symbol)
    }

    /// In a 0/1 maze, of two other digits the lower is the start. One alone is the goal, or the
    /// end that no letter marks.
    fn find_numbered_ends(&mut self, census: &Census<'a>) {
        let lone = census.among("23456789").filter(|it| census.count(it) == 1 && self.is_free(it));
        let has_goal = self.goal.is_some() || census.among("GEFB").next().is_some();
        let (start, goal) = match lone.collect::<Vec<_>>()[..] {
            [start, goal] => (Some(start), Some(goal)),
            [only] if has_goal => (Some(only), None),
            [only] => (None, Some(only)),
            _ => (None, None),
        };
        (self.start, self.goal) = (self.start.or(start), self.goal.or(goal));
    }

    /// Picks the start and goal among `symbols`, unless they are known. If the usual markers do
    /// not supply both, and just two of `odd` occur once, those are the ends.
    pub fn find_markers(
        &mut self,
        reader: &mut Reader,
        symbols: &[&'a str],
        count: impl Fn(&str) -> usize,
        odd: &[&'a str],
    ) {
        let given = [self.start, self.goal];
        let candidates = |legend: &Self, list| {
            let listed =
                glyphs(list).filter_map(|it| symbols.iter().copied().find(|&has| has == it));
            // An unusual marker that is all over the maze is something else.
            let is_marker = |it: &&str| count(it) == 1 || is_in(SURE_MARKERS, it);
            listed.filter(|it| legend.is_free(it)).filter(is_marker).collect::<Vec<_>>()
        };
        // E is an entrance where something else is the exit.
        let entrance = Some(candidates(self, GOALS)).filter(|it| it.len() > 1 && it.contains(&"E"));
        self.start =
            self.start.or(candidates(self, STARTS).first().copied()).or(entrance.map(|_| "E"));
        let goals = candidates(self, GOALS);
        // In Pac-Man's mazes the dots are food, and G is a ghost.
        let is_pac_man = self.start == Some("P")
            && self.walls == ["%"]
            && (count("") > 0 || goals.iter().all(|&it| it == "G"));
        let has_few_dots = self.start.is_some() && goals.is_empty() && count(".") < count("");
        let has_food = count(".") > 0 && self.is_free(".") && (is_pac_man || has_few_dots);
        self.goal = self.goal.or(if has_food { Some(".") } else { goals.first().copied() });

        let is_lone = |it: &&str| count(it) == 1 && !self.walls.contains(it);
        let found = self.start.xor(self.goal);
        let is_lacking = given == [None; 2]
            && self.start.and(self.goal).is_none()
            && found.is_none_or(|it| count(it) == 1 && !is_in(SURE_MARKERS, it));
        let pair = sorted(odd.iter().copied().filter(is_lone));
        let are_odd = is_lacking && pair.len() == 2 && reader.options.odd_ends != Some(false);
        if are_odd {
            // X comes before Y, whatever X means alone.
            let are_in_order = pair.iter().all(|it| it.starts_with(char::is_alphanumeric));
            let is_turned =
                self.start == Some(pair[1]) || (self.goal == Some(pair[0]) && !are_in_order);
            (self.start, self.goal) =
                (Some(pair[usize::from(is_turned)]), Some(pair[usize::from(!is_turned)]));
        }

        let roles = [(self.start, "start"), (self.goal, "goal")].into_iter().zip(given);
        let assumed = listed(roles.filter_map(|((symbol, role), given)| {
            let is_usual =
                |it| (is_in(SURE_MARKERS, it) || it == ".") && (it, role) != ("E", "start");
            let symbol = symbol.filter(|it| given.is_none() && !is_usual(it))?;
            Some(format!("{} for the {role}", quoted(symbol)))
        }));
        if assumed.is_empty() {
            return;
        }
        reader.announce(format!("The markers are unusual. The reader took {assumed}."));
        if let (Some(start), Some(goal)) = (self.start, self.goal.filter(|it| count(it) == 1)) {
            let swapped = (Some(goal.to_owned()), Some(start.to_owned()));
            reader.suggest("Swap the ends", |it| (it.start, it.goal) = swapped);
        }
        if are_odd {
            reader.suggest("Do not pair them", |it| it.odd_ends = Some(false));
        }
    }

    /// Announces symbols that mean nothing known, or refuses if those are most of the table.
    fn account_for_the_rest(
        &self,
        reader: &mut Reader,
        census: &Census,
        format: Format,
    ) -> Result<(), Error> {
        let rest: Vec<_> = census.kinds.iter().filter(|it| self.is_free(it.symbol)).collect();
        let rest = sorted_by(&rest, |it| (usize::MAX - it.count, 0));
        let is_floor = |symbol: &str| symbol.is_empty() || is_in(FLOORS, symbol);
        let has_usual_floor = rest.first().is_none_or(|it| is_floor(it.symbol));
        let is_recognised = !self.walls.is_empty()
            || has_usual_floor
            || format == Format::Matrix
            || (self.start.is_some() && self.goal.is_some() && rest.len() < 4);
        if let Some(word) =
            rest.iter().find(|it| !is_cell(it.symbol) && reader.options.wall.is_none())
        {
            let cause = format!("{} is neither a number nor a symbol", quoted(word.symbol));
            return Err(reader.refusal(word.first, cause));
        }
        if !is_recognised || !census.is_complete || (rest.len() > 8 && !has_usual_floor) {
            return Err(no_grid());
        }
        // The commonest is the floor, whatever it looks like.
        let is_plain = |at: usize, symbol: &str| match symbol {
            "" | "." => true,
            _ => at == 0 && (!self.walls.is_empty() || is_floor(symbol) || is_value(symbol)),
        };
        let unknown = rest.iter().enumerate().filter(|(at, it)| !is_plain(*at, it.symbol));
        let unknown: Vec<_> = unknown.map(|(_, it)| it.symbol).collect();
        if unknown.is_empty() {
            return Ok(());
        }
        let shown = listed(unknown.iter().map(|it| quoted(it)));
        reader.announce(format!("The meaning of {shown} is not known. Such cells are floor."));
        for symbol in unknown.into_iter().take(3) {
            let walls = self.walls.concat() + symbol;
            if !is_value(&walls) || self.walls.is_empty() {
                reader
                    .suggest(format!("Make {} a wall", quoted(symbol)), |it| it.wall = Some(walls));
            }
            if is_in(GOALS, symbol) || census.count(symbol) == 1 {
                let goal = Some(symbol.to_owned());
                reader.suggest(format!("Make {} the goal", quoted(symbol)), |it| it.goal = goal);
            }
        }
        Ok(())
    }
}
