//! A binary min-heap as a tree and as an array, one swap at a time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kit::{
    figure::Figure,
    markup::{Element, element, layer, pair, picture, tile},
    picture::Point,
    player::{Control, Player, PlayerView},
    walkthrough::narration,
    words,
};

const SLOTS: usize = 15;
const LARGEST: u32 = 99;
const OPENING: [u32; 9] = [3, 5, 8, 9, 6, 12, 10, 14, 11];
/// What the field suggests after each push, so that pressing again does something new.
const SUGGESTIONS: [u32; 7] = [2, 4, 20, 1, 7, 13, 5];
/// Where an item goes when it has been popped.
const EXIT: Point = Point::new(410.0, 26.0);

#[derive(Debug)]
pub struct Heap {
    /// The operations on show, from the heap before them to the heap after.
    stills: Vec<Still>,
    draft: String,
    pushes: usize,
    alert: Option<String>,
    player: Player,
}

#[derive(Clone, Copy, Debug)]
struct Item {
    value: u32,
    /// Tells equal values apart, so that the picture can slide each one to its new place.
    token: usize,
}

#[derive(Clone, Debug, Default)]
struct Still {
    /// Only the top is ever empty, and only in the middle of a pop.
    slots: Vec<Option<Item>>,
    popped: Option<Item>,
    /// The slot of the item on the move, and of the one that it was compared with.
    lit: Vec<usize>,
    sentence: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Operation {
    Draft(String),
    Push,
    Pop,
    Reset,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    pub picture: Element,
    pub narration: Element,
    pub values: Vec<u32>,
    pub draft: String,
    pub alert: Option<String>,
    pub player: PlayerView,
}

impl Heap {
    fn last(&self) -> &Still {
        &self.stills[self.stills.len() - 1]
    }

    fn value(&self, slot: usize) -> Option<u32> {
        Some((*self.last().slots.get(slot)?)?.value)
    }

    fn then(&mut self, lit: &[usize], sentence: String, change: impl FnOnce(&mut Still)) {
        let mut still = Still { lit: lit.into(), sentence, ..self.last().clone() };
        change(&mut still);
        self.stills.push(still);
    }

    fn push(&mut self, value: u32) {
        let used = |token| self.last().slots.iter().flatten().any(|item| item.token == token);
        let item = Item { value, token: (0..SLOTS).find(|&token| !used(token)).unwrap_or(0) };
        let (mut slot, mut swaps) = (self.last().slots.len(), 0);
        let opening = format!("Push {value}. It goes into the first free slot, number {slot}.");
        self.then(&[slot], opening, |still| still.slots.push(Some(item)));
        let reason = loop {
            let parent = slot.saturating_sub(1) / 2;
            let above = self.value(parent).unwrap_or(0);
            if slot == 0 {
                break "is at the top".into();
            } else if above <= value {
                break format!("is no smaller than its parent, {above}");
            }
            let sentence = format!("{value} is smaller than its parent, {above}, so they swap.");
            self.then(&[parent, slot], sentence, |still| still.slots.swap(slot, parent));
            (slot, swaps) = (parent, swaps + 1);
        };
        self.rest(slot, &reason, "push", swaps);
    }

    fn pop(&mut self, top: u32) {
        let opening = format!("Pop. The smallest item is always on top, so out comes {top}.");
        self.then(&[], opening, |still| still.popped = still.slots[0].take());
        let Some(value) = self.value(self.last().slots.len() - 1) else {
            return self.then(&[], "The heap is now empty.".into(), |still| still.slots.clear());
        };
        let sentence = format!("That leaves a hole. The last item, {value}, jumps up to fill it.");
        self.then(&[0], sentence, |still| _ = still.slots.swap_remove(0));
        let (mut slot, mut swaps) = (0, 0);
        let reason = loop {
            let children =
                [2 * slot + 1, 2 * slot + 2].map(|child| Some((self.value(child)?, child)));
            let which = if children[1].is_some() { "smaller" } else { "only" };
            let Some((below, child)) = children.into_iter().flatten().min() else {
                break "has no children".into();
            };
            if value <= below {
                break format!("is no larger than its {which} child, {below}");
            }
            let sentence =
                format!("{value} is larger than its {which} child, {below}, so they swap.");
            self.then(&[child, slot], sentence, |still| still.slots.swap(slot, child));
            (slot, swaps) = (child, swaps + 1);
        };
        self.rest(slot, &reason, "pop", swaps);
    }

    fn rest(&mut self, slot: usize, reason: &str, operation: &str, swaps: usize) {
        let (value, swaps) = (self.value(slot).unwrap_or(0), words::counted(swaps, "swap"));
        let sentence = format!("{value} {reason}, so it stays. The {operation} took {swaps}.");
        self.then(&[slot], sentence, |_| {});
    }

    /// Makes the heap as it stands the first frame of what comes next.
    fn begin(&mut self, slots: Vec<Option<Item>>) {
        let sentence = match slots.len() {
            0 => "The heap is empty.".into(),
            _ => "No parent is larger than its children.".into(),
        };
        self.stills = vec![Still { slots, sentence, ..Still::default() }];
    }

    fn operate(&mut self, operation: Operation) -> Result<(), String> {
        let slots = self.last().slots.clone();
        match operation {
            Operation::Draft(text) => {
                self.draft = text;
                return Ok(());
            }
            Operation::Reset => {
                let items = OPENING.iter().enumerate().map(|(token, &value)| Item { value, token });
                self.begin(items.map(Some).collect());
                self.push(SUGGESTIONS[0]);
                self.pop(SUGGESTIONS[0]);
                (self.pushes, self.draft) = (1, SUGGESTIONS[1].to_string());
            }
            Operation::Push if slots.len() == SLOTS => {
                return Err(format!("The picture has room for only {SLOTS}. Pop one first."));
            }
            Operation::Push => {
                let value = self.draft.trim().parse().ok().filter(|&value| value <= LARGEST);
                let value = value.ok_or(format!("Push a whole number from 0 to {LARGEST}."))?;
                self.begin(slots);
                self.push(value);
                self.pushes += 1;
                self.draft = SUGGESTIONS[self.pushes % SUGGESTIONS.len()].to_string();
            }
            Operation::Pop => {
                let top = self.value(0).ok_or("There is nothing to pop. Push something first.")?;
                self.begin(slots);
                self.pop(top);
            }
        }
        self.player.load(self.stills.len() - 1, 0.7);
        self.player.control(Control::Autoplay);
        Ok(())
    }
}

fn in_tree(slot: usize) -> Point {
    let level = (slot + 1).ilog2();
    let (across, width) = ((slot + 1 - (1 << level)) as f32, 480.0 / (1 << level) as f32);
    Point::new((across + 0.5) * width, 26.0 + 58.0 * level as f32)
}

fn in_array(slot: usize) -> Point {
    Point::new(16.0 + 32.0 * slot as f32, 262.0)
}

impl Still {
    fn draw(&self, label: &str) -> Element {
        let branches = (1..SLOTS).map(|slot| {
            let [from, to] = [(slot - 1) / 2, slot];
            let class = match slot < self.slots.len() {
                true if self.lit.contains(&from) && self.lit.contains(&to) => "edge offering",
                true => "edge",
                false => "edge vacant",
            };
            let line = format!("M{}L{}", pair(in_tree(from)), pair(in_tree(to)));
            element("g").class(class).child(element("path").set("d", line))
        });
        let places = (0..SLOTS).flat_map(|slot| {
            let number = |at| element("text").at(at).text(slot);
            [
                tile("place", 34.0, 34.0, 17.0).at(in_tree(slot)),
                tile("place", 30.0, 32.0, 4.0).at(in_array(slot)),
                number(in_tree(slot).shifted(0.0, 27.0)),
                number(in_array(slot).shifted(0.0, 27.0)),
            ]
        });
        let exit = self.popped.map(|_| element("text").at(EXIT.shifted(0.0, 29.0)).text("popped"));
        picture(480.0, 298.0, label)
            .child(layer("edges", branches))
            .child(layer("places", places.chain(exit)))
            .child(layer("items", (0..SLOTS).map(|token| self.draw_item(token))))
    }

    /// The item with this token, in the tree and in the array.
    fn draw_item(&self, token: usize) -> Element {
        let is_it = |item: &Option<Item>| item.is_some_and(|item| item.token == token);
        let slot = self.slots.iter().position(is_it);
        let Some(item) =
            slot.map_or(self.popped.filter(|item| item.token == token), |slot| self.slots[slot])
        else {
            return element("g");
        };
        let class = match slot.map(|slot| self.lit.iter().position(|&lit| lit == slot)) {
            None => "item settled",
            Some(Some(0)) => "item relaxed current",
            Some(Some(_)) => "item current",
            Some(None) => "item",
        };
        let face = |at: Point, shape| {
            let moved = element("g").set("style", format_args!("translate:{}px {}px", at.x, at.y));
            moved.class(class).child(shape).child(element("text").text(item.value))
        };
        element("g")
            .child(face(slot.map_or(EXIT, in_tree), tile("state", 36.0, 36.0, 18.0)))
            .children(slot.map(|slot| face(in_array(slot), tile("state", 29.0, 32.0, 4.0))))
    }
}

impl Figure for Heap {
    type Spec = ();
    type Command = Operation;
    type View = View;

    fn new((): ()) -> Self {
        let (stills, player) = (vec![Still::default()], Player::default());
        let mut heap = Self { stills, draft: String::new(), pushes: 0, alert: None, player };
        heap.apply(Operation::Reset);
        heap.player.finish();
        heap
    }

    fn apply(&mut self, operation: Operation) {
        self.alert = self.operate(operation).err();
    }

    fn view(&self) -> View {
        let still = &self.stills[self.player.step()];
        let values: Vec<u32> = still.slots.iter().flatten().map(|item| item.value).collect();
        let listed: Vec<String> = values.iter().map(u32::to_string).collect();
        let label = format!("A heap, as a tree and as the array [{}].", listed.join(", "));
        let longest =
            "99 is no larger than its smaller child, 99, so it stays. The pop took 3 swaps.";
        View {
            picture: still.draw(&label),
            narration: narration(&still.sentence, longest, self.player.is_playing()),
            values,
            draft: self.draft.clone(),
            alert: self.alert.clone(),
            player: self.player.view(),
        }
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }
}
