//! Links of version 1, which name each chosen reading by its place among those on offer.
//!
//! The reader has changed since. This settles its doubts as it once did, by giving it options, and
//! lists the other readings in their old order. That is right for most texts and cannot be proved
//! for any, so the page is always given a word to say about it.

use std::ops::RangeInclusive;

use pathcore::{Cell, Grid};
use pathfiles::{
    Format, Options,
    grids::{self, GridFile},
    text,
};

use crate::kit::link::LinkError;

/// Each one means reading the text again.
const MOST_PICKS: usize = 16;

const FOLLOWED: &str = "This link holds a choice of reading from an earlier release, whose reader \
    differed, so check that the maze is as it was meant.";
const LOST: &str = "The reading has changed: this link chose one that an earlier release offered, \
    and that is no longer made.";

/// `bytes` are a count, that many picks, and the text. Also gives what became of the picks.
pub fn open(bytes: &[u8]) -> Result<(String, Options, Option<&'static str>), LinkError> {
    let (&count, rest) = bytes.split_first().ok_or(LinkError::Damaged)?;
    if usize::from(count) > MOST_PICKS {
        return Err(LinkError::TooBig);
    }
    let (picks, text) = rest.split_at_checked(count.into()).ok_or(LinkError::Damaged)?;
    let text = str::from_utf8(text).map_err(|_| LinkError::Damaged)?;
    let (options, caveat) = match (count > 0).then(|| follow(text, picks)) {
        None => (Options::default(), None),
        Some(None) => (Options::default(), Some(LOST)),
        Some(Some(options)) => (options, Some(FOLLOWED)),
    };
    Ok((text.into(), options, caveat))
}

fn follow(text: &str, picks: &[u8]) -> Option<Options> {
    let mut asked = Options::default();
    asked.odd_ends = Some(false);
    asked.lines = old_lines(text, &asked);
    for &pick in picks {
        asked = as_it_was(text, &asked)?.1.into_iter().nth(pick.into())?;
    }
    Some(as_it_was(text, &asked)?.0)
}

/// The rows that were once taken, where those differ from today's.
fn old_lines(text: &str, options: &Options) -> Option<RangeInclusive<usize>> {
    let lines: Vec<_> = text::lines(text).collect();
    let today = grids::read(text, options).ok().filter(|today| today.format != Format::Boxes)?;
    let mut offered = offers(&today).filter_map(|offer| offer.lines.clone());

    // A blank line between rows of nothing but wall and single spaces parted two mazes.
    let is_border = |line: &str| {
        let (walls, others) =
            (line.matches(['#', '█', '%']).count(), line.replace(' ', "").chars().count());
        walls * 5 >= others * 4 && !line.trim().contains("  ")
    };
    let is_parting = |three: &[&str]| {
        let is_filled_border = |line| !text::is_blank(line) && is_border(line);
        is_filled_border(three[0]) && text::is_blank(three[1]) && is_filled_border(three[2])
    };
    if let Some(gap) = lines.windows(3).position(is_parting).map(|above| above + 1) {
        let is_row = |line: &&&str| !text::is_blank(line) && !text::has_word(line);
        let above = lines[..gap].iter().rev().take_while(is_row).count();
        let below = lines[gap + 1..].iter().take_while(is_row).count();
        let taller = if above >= below { gap + 1 - above..=gap } else { gap + 2..=gap + 1 + below };
        return (above.min(below) > 2).then_some(taller);
    }

    // A title or a caption was a row if it was as wide as one, and held no word.
    offered.find(|range| {
        let rows = &lines[range.start() - 1..*range.end()];
        let is_as_wide = |row: &&str| text::glyphs(row).count() == today.grid.width() as usize;
        let has_word = |row: &&str| text::has_word(&row.replace("Fig", ""));
        rows.len() == today.grid.height() as usize + 1
            && rows.iter().all(is_as_wide)
            && !rows.iter().any(has_word)
    })
}

fn offers(reading: &GridFile) -> impl Iterator<Item = &Options> {
    reading
        .doubts
        .iter()
        .filter(|doubt| !doubt.suggests(Format::Tiles))
        .flat_map(|doubt| &doubt.alternatives)
        .map(|(_, options)| options)
}

fn changed(options: &Options, change: impl FnOnce(&mut Options)) -> Options {
    let mut options = options.clone();
    change(&mut options);
    options
}

/// The options that give what `asked` once gave, and what was then on offer.
fn as_it_was(text: &str, asked: &Options) -> Option<(Options, Vec<Options>)> {
    // Ends that were chosen then may stand on what is wall today.
    let today = grids::read(text, &changed(asked, |it| (it.from, it.to) = (None, None))).ok()?;
    let mut settled = asked.clone();
    // Walls in pairs were evidence enough of wide cells.
    let was_wide = asked.cell_width.is_none() && offers(&today).any(|it| it.cell_width == Some(2));
    settled.cell_width = asked.cell_width.or(was_wide.then_some(2));
    let (wall, other_wall) = match asked.wall {
        None if had_no_wall(text, &settled, &today) => return None,
        None => old_wall(text, &settled, &today).unwrap_or_default(),
        Some(_) => (None, None),
    };
    settled.wall = wall.map(String::from).or(settled.wall);

    let mut reading = grids::read(text, &settled).ok()?;
    // A matrix placed its ends as a drawing does, taking wide openings before corners.
    let as_drawing = changed(&settled, |options| options.format = Some(Format::Characters));
    let is_unmarked =
        reading.marked(&[]).chars().all(|glyph| "01".contains(glyph) || !glyph.is_alphanumeric());
    if reading.format == Format::Matrix
        && is_unmarked
        && let Ok(drawing) = grids::read(text, &as_drawing)
        && drawing.grid == reading.grid
        && (drawing.start, &drawing.goals) != (reading.start, &reading.goals)
    {
        (settled, reading) = (as_drawing, drawing);
    }
    let unsettled = |offer: &Options| {
        changed(offer, |offer| {
            if offer.wall == settled.wall {
                offer.wall = asked.wall.clone();
            }
            if offer.format == settled.format {
                offer.format = asked.format;
            }
            if offer.cell_width == settled.cell_width {
                offer.cell_width = asked.cell_width;
            }
        })
    };
    let is_old = |offer: &&Options| {
        let is_only_digit = reading.format == Format::Matrix
            && settled.wall.is_none()
            && offer.wall.as_deref() == Some("1");
        offer.lines == settled.lines && !is_only_digit
    };
    let mut list: Vec<_> = offers(&reading).filter(is_old).map(unsettled).collect();
    if was_wide {
        list.insert(0, changed(asked, |it| it.cell_width = Some(1)));
    }
    let cutting = |options: &Options| (options.cell_width, options.labels, options.format);
    let place = list.iter().take_while(|offer| cutting(offer) != cutting(asked)).count();
    if let Some(wall) = other_wall {
        list.insert(place, changed(asked, |it| it.wall = Some(wall.into())));
    }
    Some((settled, list))
}

/// Among spaces, 0 was floor unless it framed the grid. No option says that there is no wall.
fn had_no_wall(text: &str, options: &Options, today: &GridFile) -> bool {
    let zeros = Tone::of("0", text, options, today).filter(|zeros| zeros.0 == today.grid);
    today.format == Format::Characters && zeros.is_some_and(|zeros| !zeros.is_border())
}

type Walls<'a> = (Option<&'a str>, Option<&'a str>);

/// Between two tones, the border was the wall. Gives the wall, and the other if that was offered.
fn old_wall<'a>(text: &'a str, options: &Options, today: &GridFile) -> Option<Walls<'a>> {
    let tone = |symbol| Tone::of(symbol, text, options, today);
    if today.format == Format::Characters && Tone(today.grid.clone()).count() == 0 {
        // Even dots, where nothing else could be.
        let rows = today.marked(&[]);
        let signs = text::glyphs(&rows).filter(|glyph| !". ,\t\n".contains(glyph));
        let other = text.matches(signs.last()?).next();
        return tone(".")?.is_border().then_some((Some("."), other));
    } else if today.format != Format::Matrix {
        let is_doubted =
            offers(today).any(|offer| matches!(offer.wall.as_deref(), Some("⬜" | "⬛")));
        return (is_doubted && tone("⬜")?.is_border()).then_some((Some("⬜"), None));
    }
    let (zeros, ones) = (tone("0")?, tone("1")?);
    let (width, height) = (zeros.0.width(), zeros.0.height());
    let cells = (width * height) as usize;
    let is_marked = zeros.count() + ones.count() < cells;
    let given = [options.from, options.to];
    let stand_on = |ends: [Option<Cell>; 2], tone: &Tone, other: &Tone| {
        let is_on = |tone: &Tone| ends.into_iter().flatten().any(|end| tone.has(end));
        is_on(tone) && !is_on(other)
    };
    let inside = (width.saturating_sub(2) * height.saturating_sub(2)).max(1) as usize;
    let percent_not_zero = (cells - zeros.count()) * 100 / inside;

    let is_one = if ones.is_border() {
        return Some((Some("1"), None));
    } else if zeros.is_border() && percent_not_zero >= 25 {
        let has_ends = is_marked || zeros.gaps() == 2;
        if has_ends && percent_not_zero >= 40 && width.min(height) >= 5 {
            return Some((Some("0"), None));
        }
        stand_on(given, &zeros, &ones)
    } else {
        let corners = [Cell::new(0, 0), Cell::new(width - 1, height - 1)];
        let ends = [0, 1].map(|end| given[end].or((!is_marked).then_some(corners[end])));
        !stand_on(ends, &ones, &zeros)
    };
    Some(if is_one { (Some("1"), Some("0")) } else { (Some("0"), Some("1")) })
}

/// Where one symbol stands: the walls of a grid that was read with it for the wall.
struct Tone(Grid);

impl Tone {
    fn of(symbol: &str, text: &str, options: &Options, today: &GridFile) -> Option<Self> {
        let mut options = options.clone();
        (options.wall, options.from, options.to) = (Some(symbol.into()), None, None);
        let reading = grids::read(text, &options).ok()?;
        (reading.format == today.format).then_some(Self(reading.grid))
    }

    fn has(&self, cell: Cell) -> bool {
        self.0.node(cell).is_some_and(|node| self.0.terrain(node).is_none())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.0.width() * self.0.height()).map(|node| self.0.cell(node))
    }

    fn count(&self) -> usize {
        self.cells().filter(|&cell| self.has(cell)).count()
    }

    /// The cells that touch at least this many sides of the grid.
    fn rim(&self, sides: usize) -> impl Iterator<Item = Cell> {
        let (right, bottom) = (self.0.width() - 1, self.0.height() - 1);
        self.cells().filter(move |&Cell { x, y }| {
            usize::from(x == 0 || x == right) + usize::from(y == 0 || y == bottom) >= sides
        })
    }

    fn gaps(&self) -> usize {
        self.rim(1).filter(|&cell| !self.has(cell)).count()
    }

    fn is_border(&self) -> bool {
        let (width, height) = (self.0.width(), self.0.height());
        width.min(height) > 2
            && width.max(height) > 3
            && self.rim(2).all(|corner| self.has(corner))
            && self.gaps() <= (self.rim(1).count() / 10).max(2)
            && self.count() + 1 < (width * height) as usize
    }
}
