//! Where the sender of a link was looking: the player's step, and the figure's own pose.
//!
//! It changes too often for the address bar, so only a copied link has it.

use crate::kit::{figure::Figure, link};

const VERSION: u32 = 1;

/// `None` for a figure that is finished or playing, and shown whole.
pub fn write(figure: &mut impl Figure) -> Option<String> {
    let player = figure.player();
    let is_paused = !player.is_playing() && !player.is_at_end();
    let step = if is_paused { player.step() as u64 + 1 } else { 0 };
    let pose = figure.pose();
    (is_paused || !pose.is_empty())
        .then(|| link::seal(VERSION, &link::join_numbers([step].into_iter().chain(pose))))
}

/// One that was cut short is passed over, since the link before it still opens whole.
pub fn open(figure: &mut impl Figure, text: &str) {
    let numbers = link::open(VERSION, text).and_then(link::split_numbers::<u64>);
    if let Ok([step, pose @ ..]) = numbers.as_deref() {
        figure.set_pose(pose);
        if let Some(step) = step.checked_sub(1) {
            figure.player().seek(step as usize);
        }
    }
}
