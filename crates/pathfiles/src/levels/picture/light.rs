//! Evening out the light on a photographed page, so that paper in shadow is not taken for wall.

use std::collections::VecDeque;

use pathcore::Cell;

use super::{
    colour,
    margin::Frame,
    mask::{Joined, neighbours},
    pixels::Picture,
};
use crate::levels::value::EMPTY;

/// Along the longer side. Each is wider than a pen's stroke, so its lightest pixel is paper.
const BLOCKS: u32 = 24;
/// In percent, from one block to the next. A shadow fades in, but a wall or a table has an edge.
const STEEPEST_SHADOW: i32 = 12;

/// `None` if the paper is lit evenly enough.
pub fn evened(picture: &Picture) -> Option<Picture> {
    let side = picture.width.max(picture.height).div_ceil(BLOCKS).max(16);
    let (across, down) = (picture.width.div_ceil(side), picture.height.div_ceil(side));
    let pixels = || Frame::whole(picture.width, picture.height).cells().zip(&picture.pixels);
    let block = |x: u32, y: u32| (y / side * across + x / side) as usize;
    let mut lightest = vec![1; (across * down) as usize];
    for (at, &pixel) in pixels() {
        let most = &mut lightest[block(at.x, at.y)];
        *most = colour::lightness(pixel).max(*most);
    }

    let paper = paper(&lightest, Frame::whole(across, down))?;
    let (dimmest, brightest) = (*paper.iter().min()?, *paper.iter().max()?);
    let lit = |(at, &pixel): (Cell, _)| {
        let raised = |channel: i32| (channel * brightest / paper[block(at.x, at.y)]).min(255);
        if pixel == EMPTY { EMPTY } else { colour::joined(colour::channels(pixel).map(raised)) }
    };
    (dimmest * 5 < brightest * 4)
        .then(|| Picture { pixels: pixels().map(lit).collect(), ..*picture })
}

/// The lightness of the paper in each block. It spreads from the lightest by gentle steps, and a
/// block that it cannot reach has that of the nearest that it can.
fn paper(lightest: &[i32], blocks: Frame) -> Option<Vec<i32>> {
    let index = |block: Cell| (block.y * blocks.size().0 + block.x) as usize;
    let first = blocks.cells().max_by_key(|&block| lightest[index(block)])?;
    let mut paper = vec![0; lightest.len()];
    paper[index(first)] = lightest[index(first)];
    for is_filling in [false, true] {
        let mut waiting: VecDeque<_> = blocks.cells().filter(|&it| paper[index(it)] > 0).collect();
        while let Some(block) = waiting.pop_front() {
            let here = paper[index(block)];
            for next in neighbours(block, Joined::BySides).filter(|&next| blocks.holds(next)) {
                let own = lightest[index(next)];
                let is_gentle = (here - own) * 100 <= here * STEEPEST_SHADOW;
                if paper[index(next)] == 0 && (is_filling || is_gentle) {
                    paper[index(next)] = if is_filling { here } else { own };
                    waiting.push_back(next);
                }
            }
        }
    }
    Some(paper)
}
