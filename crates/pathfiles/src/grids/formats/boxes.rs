//! Box mazes: rooms with thin walls.

use super::legend::Legend;
use crate::{
    Error, Format,
    grids::{
        ends,
        find::drawing::{HORIZONTALS, POSTS, Rooms, VERTICALS, is_corner},
        layout::Layout,
        reader::{Draft, Marks, Reader, too_many},
        sort::{reading_order, sorted_by},
        symbols::is_in,
        table::{MAX_SIDE, Split, Table},
    },
    text::{self, glyphs, is_blank, listed, offset, quoted},
};
use pathcore::{Cell, Grid, Node, Rules};

/// The glyphs with an arm that reaches up.
const RISING: &str = "|│┃║└┘├┤┴┼╵╚╝╠╣╩╬┗┛┣┫┻╋╹╰╯";
/// More letters than this are not looked at.
const MOST_SIGNS: usize = 100_000;

pub fn draft<'a>(reader: &mut Reader<'a>, plan: &Rooms<'a>) -> Result<Draft<'a>, Error> {
    let (top, bottom) = (plan.lines[0], plan.lines[plan.lines.len() - 1]);
    if plan.width.max(plan.height) > MAX_SIDE {
        let what = if plan.width > MAX_SIDE { "columns" } else { "rows" };
        return Err(too_many(reader.text, top, what));
    }
    let below = &reader.page[offset(reader.page, bottom) + bottom.len()..];
    let has_rooms =
        |line: &&str| glyphs(line).nth(plan.left).is_some_and(|it| is_in(VERTICALS, it));
    if let Some(line) = text::lines(below).nth(1).filter(has_rooms) {
        let cause = "these rooms have no wall below them; is the file cut off?";
        return Err(reader.refusal(line, cause));
    }
    let inner_posts = glyphs(top).skip(plan.left).step_by(plan.pitch.0).take(plan.width).skip(1);
    let lacks_posts =
        top.contains('+') && plan.width > 1 && inner_posts.into_iter().all(|it| it != "+");
    if lacks_posts && reader.options.format.is_none() {
        reader.announce("Not every corner has a post, so the walls set the size of the rooms.");
        reader.suggest_format(Format::Characters);
    }

    let Survey { fences, doors, signs } = survey(plan);
    let (starts, goals) = markers(reader, signs)?;
    let (width, height) = (plan.width as u32, plan.height as u32);
    let floor = (0..width * height).map(|_| Some(1));
    let grid = Grid::new(width, height, floor, reader.rules(Rules::FOUR_WAY))?.with_fences(fences);
    let table = Table { rows: plan.lines.clone(), split: Split::Glyphs(1), width: 0 };
    let middle = (plan.left + plan.pitch.0 / 2, (plan.pitch.1 / 2).max(1));
    let layout = Layout::new(reader.text, &table).spread(middle, plan.pitch);

    let mut doors = sorted_by(&doors, reading_order);
    // Two doors are the two ends even side by side. Among more, neighbours are one wide door.
    let openings = match doors[..] {
        [one, other] => vec![vec![one], vec![other]],
        _ => {
            doors.dedup();
            ends::groups(&doors)
        }
    };
    let draft = Draft::new(Format::Boxes, grid, layout);
    Ok(Draft { starts, goals, openings: Some(openings), ..draft })
}

#[derive(Default)]
struct Survey<'a> {
    fences: Vec<(Node, Node)>,
    /// For each gap in the outer wall, the room behind it.
    doors: Vec<Cell>,
    /// Whatever is written in a room or its doorway.
    signs: Vec<(Cell, &'a str)>,
}

fn survey<'a>(plan: &Rooms<'a>) -> Survey<'a> {
    let mut survey = Survey::default();
    let (across, down) = plan.pitch;
    let room =
        |x: usize, y: usize| Cell::new(x.min(plan.width - 1) as u32, y.min(plan.height - 1) as u32);
    let node = |x: usize, y: usize| (y * plan.width + x) as Node;
    for (line_number, line) in plan.lines.iter().enumerate() {
        let drawn: Vec<_> = glyphs(line).take(plan.left + (plan.width + 2) * across).collect();
        let at = |x: usize, inset: usize| {
            drawn.get(plan.left + x * across + inset).copied().unwrap_or(" ")
        };
        let is_wall_line = line_number % down == 0;
        if is_wall_line {
            let y = line_number / down;
            for x in 0..plan.width {
                let is_wall = (1..across).any(|inset| is_in(HORIZONTALS, at(x, inset)));
                match (is_wall, y % plan.height) {
                    (false, 0) => survey.doors.push(room(x, y)),
                    (true, 1..) => survey.fences.push((node(x, y - 1), node(x, y))),
                    _ => {}
                }
            }
        }
        let y = line_number.saturating_sub(1) / down;
        if line_number > 0 && (line_number - 1) % down == 0 && y < plan.height {
            for x in 0..=plan.width {
                match (is_in(RISING, at(x, 0)), x % plan.width) {
                    (false, 0) => survey.doors.push(room(x, y)),
                    (true, 1..) => survey.fences.push((node(x - 1, y), node(x, y))),
                    _ => {}
                }
            }
        }
        for (column, &glyph) in drawn.iter().enumerate().filter(|(_, it)| !is_blank(it)) {
            let column = column.saturating_sub(plan.left);
            let is_drawing = [HORIZONTALS, VERTICALS, "."].iter().any(|list| is_in(list, glyph));
            let is_post =
                is_corner(glyph) || (is_wall_line && column % across == 0 && is_in(POSTS, glyph));
            if !is_drawing && !is_post && survey.signs.len() < MOST_SIGNS {
                survey.signs.push((room(column / across, y), glyph));
            }
        }
    }
    survey
}

/// The rooms that `signs` mark as the start and as goals.
fn markers<'a>(
    reader: &mut Reader,
    signs: Vec<(Cell, &'a str)>,
) -> Result<(Marks<'a>, Marks<'a>), Error> {
    let signs = sorted_by(&signs, |(room, _)| reading_order(room));
    let mut symbols = Vec::new();
    for (_, sign) in &signs {
        if symbols.len() < 20 && !symbols.contains(sign) {
            symbols.push(*sign);
        }
    }
    let marks = |symbol: Option<&str>| {
        let mut marks = Marks::default();
        let marked = signs.iter().filter(|(_, sign)| Some(*sign) == symbol);
        marked.for_each(|&(room, sign)| marks.add(room, sign));
        marks
    };
    let mut legend = Legend::given(reader, symbols.iter().copied())?;
    legend.find_markers(reader, &symbols, |symbol| marks(Some(symbol)).cells.len(), &symbols);
    symbols.retain(|it| legend.is_free(it));
    if !symbols.is_empty() {
        let shown = listed(symbols.iter().map(|it| quoted(it)));
        reader.announce(format!("The meaning of {shown} is not known. Such rooms are empty."));
    }
    Ok((marks(legend.start), marks(legend.goal)))
}
