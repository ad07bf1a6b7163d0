//! Our own format, which holds any grid exactly. Files of every earlier version must stay readable.

use super::{header, numbers};
use crate::{
    Error, ErrorKind, Format,
    decimal::{self, PLACES},
    grids::{
        SavedSearch,
        find::account,
        layout::Layout,
        reader::{Draft, Reader},
        table::{Split, Table},
    },
    options,
    text::{self, SIGNATURE, filled_lines, key_and_value, quoted, spanning},
};
use pathcore::{
    Algorithm, Cell, Charge, Corners, Grid, Metric, Moves, Node, Rules, Space, Ties, Unit, Weight,
};

const VERSION: u32 = 3;

/// What the sandbox draws with, and what each costs.
const SYMBOLS: [(&str, Option<u32>); 3] = [("#", None), (".", Some(1)), ("~", Some(5))];
/// A cell with no fence, one to its east, one to its south, and both.
const FENCES: [&str; 4] = [".", "|", "_", "+"];

/// Writes a grid and its trip as text that [`grid`](crate::grids::read) reads back identically,
/// provided that the ends are open cells.
/// It holds a search's settings, and perhaps a `rival` to compare that with.
pub fn export(
    grid: &Grid,
    start: Cell,
    goals: &[Cell],
    search: SavedSearch,
    rival: Option<SavedSearch>,
) -> String {
    export_for(Unit::default(), grid, start, goals, search, rival)
}

/// The same, with a unit's rules.
pub fn export_for(
    unit: Unit,
    grid: &Grid,
    start: Cell,
    goals: &[Cell],
    search: SavedSearch,
    rival: Option<SavedSearch>,
) -> String {
    // The earliest version that can hold it, so that the most releases can open it.
    let is_new = unit != Unit::default() || grid.rules().moves.stagger().is_some();
    let version = if is_new { 3 } else { 2 };
    let cuts_corners = grid.corners() != Corners::Never;
    let (width, height, places) = (grid.width(), grid.height(), grid.decimals());
    let moves = grid.rules().moves.id();
    let charge = if grid.rules().charge == Charge::Enter { "enter" } else { "mean" };
    let mut text = format!(
        "{SIGNATURE} {version}\nsize {width}x{height}\nmoves {moves}\ncost {charge}\nstart {start}\n"
    );
    text.extend(goals.iter().map(|goal| format!("goal {goal}\n")));
    text.extend(cuts_corners.then(|| format!("corners {}\n", grid.corners().id())));
    text.extend((unit.size > 1).then(|| format!("unit {}\n", unit.size)));
    text.extend(unit.range.map(|range| format!("range {}\n", text::rounded(range.get(), 9))));
    text.extend(unit.nearest.then_some("nearest\n"));
    text += &search_lines("algorithm", search);
    text.extend(rival.map(|rival| search_lines("versus", rival)));
    text.extend((places > 0).then(|| format!("decimals {places}\n")));

    let mut section = |name: &str, gap: &str, write: &dyn Fn(Node, &mut String)| {
        text.extend([name, "\n"]);
        for node in 0..width * height {
            write(node, &mut text);
            text += if (node + 1) % width == 0 { "\n" } else { gap };
        }
    };
    let symbol = |node| SYMBOLS.iter().find(|(_, cost)| *cost == grid.terrain(node)).map(|it| it.0);
    if places == 0 && (0..width * height).all(|node| symbol(node).is_some()) {
        section("symbols", "", &|node, text| text.extend(symbol(node)));
    } else {
        section("numbers", " ", &|node, text| match grid.terrain(node) {
            Some(cost) => *text += &decimal::written(cost.into(), places),
            None => text.push('#'),
        });
    }
    if !grid.fences().is_empty() {
        let mut sides = vec![0_u8; grid.node_count()];
        for &(low, high) in grid.fences() {
            sides[low as usize] |= if high - low == width { 2 } else { 1 };
        }
        section("fences", "", &|node, text| *text += FENCES[usize::from(sides[node as usize])]);
    }
    text + "end\n"
}

fn search_lines(key: &str, SavedSearch { algorithm, weight, metric, ties }: SavedSearch) -> String {
    let weight = weight.map(|weight| decimal::written((weight.get() * 1000.0).round() as u64, 3));
    let ties = (ties != Ties::default()).then(|| ties.id());
    let lines = [
        (key, algorithm.map(Algorithm::id)),
        ("weight", weight.as_deref()),
        ("guess", metric.map(Metric::id)),
        ("ties", ties),
    ];
    lines.into_iter().filter_map(|(key, value)| Some(format!("{key} {}\n", value?))).collect()
}

pub fn draft<'a>(reader: &mut Reader<'a>) -> Result<Draft<'a>, Error> {
    reader.refuse_markers(Format::Fourways)?;
    if reader.options.wall.is_some() {
        return Err(Error::new(ErrorKind::BadOption, "the wall of a Four Ways grid is always “#”"));
    }
    let lines = filled_lines(reader.page).map(str::trim);
    let mut lines = lines.skip_while(|line| !line.starts_with(SIGNATURE));
    let unsigned = format!("a Four Ways grid begins with “{SIGNATURE} {VERSION}”");
    let signature = lines.next().ok_or(Error::new(ErrorKind::Malformed, unsigned))?;
    let header = Header::read(reader, signature, &mut lines)?;
    let section = |lines: &mut dyn Iterator<Item = &'a str>, split| {
        let rows = lines.take_while(|&line| line != "end");
        header::rows(reader, rows, split, header.size, header.size_line)
    };
    let table = section(&mut lines, header.split)?;
    let mut grid = cells(reader, &table, &header)?.with_corners(header.corners);
    let mut next = lines.next();
    if next == Some("fences") {
        grid = grid.with_fences(fences(reader, &section(&mut lines, Split::Glyphs(1))?)?);
        next = lines.next();
    }
    let end = next.ok_or(Error::new(
        ErrorKind::CutOff,
        "the last line, “end”, is missing; is the file cut off?",
    ))?;
    if end != "end" {
        return Err(reader.refusal(end, "the rows should be over, and “end” should stand here"));
    }
    account::give(reader, &[spanning(reader.text, signature, end)], false);

    let mut draft = Draft::new(Format::Fourways, grid, Layout::new(reader.text, &table));
    (draft.searches, draft.unit, draft.walls) = (header.searches, header.unit, vec!["#"]);
    (draft.starts.cells, draft.goals.cells) = (header.start.into_iter().collect(), header.goals);
    Ok(draft)
}

struct Header<'a> {
    size: (u32, u32),
    size_line: &'a str,
    rules: Rules,
    start: Option<Cell>,
    goals: Vec<Cell>,
    corners: Corners,
    unit: Unit,
    searches: Vec<SavedSearch>,
    places: u32,
    split: Split,
}

impl<'a> Header<'a> {
    fn read(
        reader: &Reader,
        signature: &str,
        lines: &mut impl Iterator<Item = &'a str>,
    ) -> Result<Self, Error> {
        let version = signature[SIGNATURE.len()..].trim_start();
        let number = version.parse().ok().filter(|&number: &u32| number > 0);
        let number = number.ok_or_else(|| header::expected(reader, version, "a version number"))?;
        if number > VERSION {
            let cause = format!(
                "this grid is in version {number} of the format, and only versions up to {VERSION} \
                 are known here; open it in a newer release"
            );
            return Err(reader.refusal(version, cause).with_kind(ErrorKind::Unsupported));
        }

        let (mut size, mut rules, mut places) = (None, Rules::EIGHT_WAY, 0);
        let (mut start, mut goals, mut corners) = (None, Vec::new(), Corners::Never);
        // Settings belong to the last search named, so the first waits here once a rival is.
        let (mut first, mut search) = (None, SavedSearch::default());
        let mut unit = Unit::default();
        let split = loop {
            let line = lines
                .next()
                .ok_or(Error::new(ErrorKind::CutOff, "the file ends before its rows"))?;
            let (key, value) = key_and_value(line);
            let expected = |what| header::expected(reader, value, what);
            let pair = |mark| {
                let (one, other) = value.split_once::<char>(mark)?;
                Some((one.trim().parse().ok()?, other.trim().parse().ok()?))
            };
            let cell = || {
                pair(',')
                    .map(|(x, y)| Cell::new(x, y))
                    .ok_or_else(|| expected("a cell, such as 3,0"))
            };
            match (key, value) {
                ("symbols", "") => break Split::Glyphs(1),
                ("numbers", "") => break Split::Blanks,
                ("size", _) => {
                    size = Some((pair('x').ok_or_else(|| expected("a size, such as 8x5"))?, line))
                }
                ("moves", _) if let Some(moves) = Moves::from_id(value) => rules.moves = moves,
                ("unit", _) => {
                    unit.size = options::side(value).ok_or_else(|| expected("from 1 to 4096"))?
                }
                ("range", _) => {
                    let unknown = || expected("a cost of 0 or more");
                    unit.range = Some(options::range(value).ok_or_else(unknown)?);
                }
                ("nearest", "") => unit.nearest = true,
                ("cost", "enter") => rules.charge = Charge::Enter,
                ("cost", "mean") => rules.charge = Charge::Mean,
                ("start", _) if start.is_none() => start = Some(cell()?),
                ("start", _) => return Err(reader.refusal(line, "there is more than one start")),
                ("goal", _) => goals.push(cell()?),
                ("corners", _) => {
                    corners =
                        Corners::from_id(value).ok_or_else(|| expected("never, one or always"))?
                }
                ("versus" | "algorithm", _) if first.is_some() => {
                    return Err(reader.refusal(line, "no search can be named after “versus”"));
                }
                ("algorithm" | "versus", _) => {
                    first = (key == "versus").then(|| std::mem::take(&mut search));
                    let ids = Vec::from_iter(Algorithm::ON_GRIDS.iter().map(|it| it.id()));
                    let algorithm = value.parse().ok().filter(|_| ids.contains(&value));
                    let wanted = format!("one of {}", ids.join(", "));
                    search.algorithm = Some(algorithm.ok_or_else(|| expected(&wanted))?);
                }
                ("guess", _) => {
                    let unknown = || expected("manhattan, octile, euclidean or chebyshev");
                    search.metric = Some(Metric::from_id(value).ok_or_else(unknown)?);
                }
                ("ties", _) => {
                    search.ties = Ties::from_id(value)
                        .ok_or_else(|| expected("guess, name, oldest or newest"))?
                }
                ("weight", _) => {
                    let parsed = crate::decimal::real(value).and_then(Weight::new);
                    search.weight =
                        Some(parsed.ok_or_else(|| expected("a weight from 0 to 1000"))?);
                }
                ("decimals", _) => {
                    let parsed = value.parse().ok().filter(|&places| places <= 9);
                    places = parsed.ok_or_else(|| expected("from 0 to 9"))?;
                }
                _ => {
                    let cause = format!("{} is no setting of a Four Ways grid", quoted(line));
                    return Err(reader.refusal(line, cause));
                }
            }
        };
        let (size, size_line) =
            size.ok_or(Error::new(ErrorKind::Malformed, "the header has no “size” line"))?;
        let searches = first.into_iter().chain([search]).collect();
        Ok(Self { size, size_line, rules, start, goals, corners, unit, searches, places, split })
    }
}

fn cells(reader: &Reader, table: &Table, header: &Header) -> Result<Grid, Error> {
    let unit = 10_u64.pow(PLACES - header.places);
    let cost = |cell, content: &str| {
        let value = match SYMBOLS.iter().find(|(symbol, _)| *symbol == content) {
            Some((_, None)) => return Ok(None),
            Some((_, Some(cost))) => u64::from(*cost) * decimal::ONE,
            None => decimal::parse(content, '.')
                .map_err(|fault| numbers::refusal(reader, cell, content, fault))?,
        };
        if value % unit != 0 {
            let cause = format!("cell {cell} has more decimals than the header allows");
            return Err(reader.refusal(content, cause));
        }
        Ok(Some(u32::try_from(value / unit).unwrap_or(u32::MAX)))
    };
    let mut fault = Ok(());
    let costs = table.cells().map(|(cell, content)| cost(cell, content));
    let costs = costs.map_while(|cost| cost.map_err(|error| fault = Err(error)).ok());
    let ((width, height), rules) = (header.size, reader.rules(header.rules));
    let grid = Grid::with_decimals(width, height, costs, header.places, rules);
    fault?;
    Ok(grid?)
}

fn fences(reader: &Reader, table: &Table) -> Result<Vec<(Node, Node)>, Error> {
    let (width, mut fences) = (table.size().0, Vec::new());
    for ((cell, content), node) in table.cells().zip(0..) {
        let sides = FENCES.iter().position(|&fence| fence == content);
        let sides = sides.ok_or_else(|| header::expected(reader, content, "one of . | _ +"))?;
        fences.extend((sides & 1 != 0 && cell.x + 1 < width).then_some((node, node + 1)));
        fences.extend((sides & 2 != 0).then_some((node, node + width)));
    }
    Ok(fences)
}
