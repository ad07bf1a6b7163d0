//! Along one side of a picture: from the places where ink begins or ends, to its rows or columns.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Band {
    pub pixels: Range<usize>,
    /// It is one of the narrow ones that alternate with wide ones.
    pub is_thin: bool,
}

impl Band {
    pub fn middle(&self) -> usize {
        self.pixels.start.midpoint(self.pixels.end - 1)
    }
}

#[derive(Clone)]
pub struct Bands {
    pub list: Vec<Band>,
    /// From one cell to the next, or one thin line to the next, in pixels.
    pub pitch: f64,
    /// How likely it is that edges placed at random would fit as well.
    pub fluke: f64,
    /// The picture does not begin and end where cells do.
    pub is_ragged: bool,
}

/// Points that lie a whole number of pitches apart.
struct Ruler {
    origin: f64,
    pitch: f64,
    /// For each point, its number of pitches from the origin.
    steps: Vec<i64>,
}

impl Ruler {
    fn through(points: &[f64], tolerance: f64) -> Option<Self> {
        let gaps = || points.windows(2).map(|pair| pair[1] - pair[0]);
        let least = gaps().reduce(f64::min)?;
        let singles: Vec<_> =
            gaps().filter(|&gap| gap <= (least + 2.0 * tolerance).min(least * 1.55)).collect();
        let rough = singles.iter().sum::<f64>() / singles.len() as f64;
        let mut steps = vec![0];
        for gap in gaps() {
            steps.push(steps[steps.len() - 1] + (gap / rough).round() as i64);
        }

        // A straight line, by least squares.
        let count = points.len() as f64;
        let pairs = || steps.iter().map(|&step| step as f64).zip(points.iter().copied());
        let (mean_step, mean_point) =
            (steps.iter().sum::<i64>() as f64 / count, points.iter().sum::<f64>() / count);
        let together: f64 =
            pairs().map(|(step, point)| (step - mean_step) * (point - mean_point)).sum();
        let pitch = together / pairs().map(|(step, _)| (step - mean_step).powi(2)).sum::<f64>();
        let origin = mean_point - pitch * mean_step;
        let fits = pairs().all(|(step, point)| (origin + pitch * step - point).abs() <= tolerance);
        (fits && pitch > 3.0 * tolerance).then_some(Self { origin, pitch, steps })
    }

    /// Each mark near a side of `length` pixels: its place, and which point is there, if any.
    fn marks(&self, length: usize) -> impl Iterator<Item = (f64, Option<usize>)> {
        let step_at = |place: f64| (place - self.origin) / self.pitch;
        let steps = step_at(0.0).floor() as i64..=step_at(length as f64).ceil() as i64;
        steps.map(|step| {
            (self.origin + self.pitch * step as f64, self.steps.binary_search(&step).ok())
        })
    }
}

/// How far an edge may lie from its place: rounding alone, or blur as well.
fn tolerance(slack: usize) -> f64 {
    if slack == 0 { 0.75 } else { 1.25 }
}

/// `weights` count the changes of ink before each pixel. Those under `least` are taken for specks.
fn edges(weights: &[u32], least: u32, slack: usize) -> impl Iterator<Item = usize> {
    let is_fringe = move |at: usize| {
        let near = &weights[at.saturating_sub(slack)..weights.len().min(at + slack + 1)];
        near.iter().any(|&weight| weight > 3 * weights[at])
    };
    (1..weights.len()).filter(move |&at| weights[at] >= least && !is_fringe(at))
}

impl Bands {
    /// Bands of `side` pixels from the start. A remnant of under half of one is left out.
    pub fn every(side: usize, length: usize) -> Self {
        let starts =
            (0..length).step_by(side).filter(|&start| start == 0 || 2 * (length - start) >= side);
        let band = |start| Band { pixels: start..length.min(start + side), is_thin: false };
        Self { list: starts.map(band).collect(), pitch: side as f64, fluke: 0.0, is_ragged: false }
    }

    /// Cells of one size, which need not be a whole number of pixels.
    pub fn even(weights: &[u32], least: u32, slack: usize) -> Option<Self> {
        let edges: Vec<_> = edges(weights, least, slack).collect();
        let middle = |blurred: &[usize]| {
            let weighed = blurred.iter().map(|&at| at as f64 * f64::from(weights[at]));
            weighed.sum::<f64>() / blurred.iter().map(|&at| f64::from(weights[at])).sum::<f64>()
        };
        let points: Vec<_> = edges.chunk_by(|one, next| next - one <= slack).map(middle).collect();
        let (length, tolerance) = (weights.len(), tolerance(slack));
        let ruler = Ruler::through(&points, tolerance)?;

        let cuts = ruler.marks(length).map(|(place, point)| point.map_or(place, |at| points[at]));
        let cuts: Vec<_> = cuts.map(|cut| (cut.round() as usize).min(length)).collect();
        let (mut list, mut is_ragged) = (Vec::new(), false);
        for pixels in cuts.windows(2).map(|pair| pair[0]..pair[1]) {
            let width = pixels.len() as f64;
            is_ragged |= width > 1.0 + tolerance && width < ruler.pitch - 1.0 - tolerance;
            list.extend((2.0 * width >= ruler.pitch).then_some(Band { pixels, is_thin: false }));
        }
        let fluke = (2.0 * tolerance / ruler.pitch).powi(points.len() as i32 - 2);
        Some(Self { list, pitch: ruler.pitch, fluke, is_ragged })
    }

    /// Thin lines at even steps, with wider bands between them.
    pub fn alternating(weights: &[u32], least: u32, slack: usize) -> Option<Self> {
        let length = weights.len();
        let edges: Vec<_> = edges(weights, least, slack).collect();
        let thinnest = edges.windows(2).map(|pair| pair[1] - pair[0]).min()?;
        let is_line = |pixels: &Range<usize>| {
            pixels.len() <= thinnest + usize::from(thinnest > 1 || slack > 0) + slack.min(1)
        };
        let mut lines: Vec<_> =
            edges.windows(2).map(|pair| pair[0]..pair[1]).filter(is_line).collect();
        // A line at the picture's very edge shows only one of its sides.
        let (head, tail) = (0..edges[0], edges[edges.len() - 1]..length);
        let is_outer = |pixels: &Range<usize>| is_line(pixels) && pixels.len() + 1 >= thinnest;
        if is_outer(&head) && lines[0].start > head.end {
            lines.insert(0, head);
        }
        if is_outer(&tail) && lines[lines.len() - 1].end < tail.start {
            lines.push(tail);
        }
        if lines.len() < 3 || lines.windows(2).any(|pair| pair[0].end == pair[1].start) {
            return None;
        }
        let centres: Vec<_> =
            lines.iter().map(|line| (line.start + line.end) as f64 / 2.0).collect();
        let thickness = lines.iter().map(Range::len).sum::<usize>() as f64 / lines.len() as f64;
        let ruler = Ruler::through(&centres, tolerance(slack))
            .filter(|ruler| ruler.pitch > 2.3 * thickness)?;

        let (mut list, mut reached) = (Vec::new(), 0);
        for (place, point) in ruler.marks(length) {
            let side = |sign: f64| ((place + sign * thickness / 2.0).round() as usize).min(length);
            let line = point.map_or(side(-1.0)..side(1.0), |at| lines[at].clone());
            list.push(Band { pixels: reached..line.start, is_thin: false });
            reached = line.end;
            list.push(Band { pixels: line, is_thin: true });
        }
        list.push(Band { pixels: reached..length, is_thin: false });
        list.retain(|band| !band.pixels.is_empty());
        Some(Self { list, pitch: ruler.pitch, fluke: 0.0, is_ragged: true })
    }

    /// The sum of `weights` between the first band's start and the last one's end.
    pub fn edges_within(&self, weights: &[u32]) -> usize {
        let ends = self.list.first().zip(self.list.last());
        let inside = ends.map_or(0..0, |(first, last)| first.pixels.start + 1..last.pixels.end);
        weights[inside].iter().map(|&weight| weight as usize).sum()
    }

    /// Leaves out the thin bands, and any remnant outside them.
    pub fn drop_lines(&mut self) {
        self.list.retain(|band| !band.is_thin && 2.0 * band.pixels.len() as f64 >= self.pitch);
    }
}
