//! A level with doors that open. The keys in hand are part of the state, so a route may come back
//! through a cell that it has already crossed.

use pathcore::{Algorithm, SearchError, search};

/// A small letter is a key, and its capital is the door.
const LEVEL: [&str; 5] =
    ["###########", "#a..@..A.b#", "#####B#####", "#$........#", "###########"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hero {
    x: usize,
    y: usize,
    /// A bit for each letter.
    keys: u32,
}

impl Hero {
    fn tile(&self) -> u8 {
        LEVEL[self.y].as_bytes()[self.x]
    }

    /// Each step with its cost in seconds. A door takes longer.
    fn steps(&self) -> impl Iterator<Item = (Self, f32)> + use<> {
        let Self { x, y, keys } = *self;
        let near = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
        near.into_iter().filter_map(move |(x, y)| {
            let next = Self { x, y, keys };
            match next.tile() {
                b'#' => None,
                key @ b'a'..=b'z' => Some((Self { keys: keys | 1 << (key - b'a'), ..next }, 0.5)),
                door @ b'A'..=b'Z' => (keys & 1 << (door - b'A') != 0).then_some((next, 2.0)),
                _ => Some((next, 0.5)),
            }
        })
    }
}

fn main() -> Result<(), SearchError> {
    let (start, has_won) = (Hero { x: 4, y: 1, keys: 0 }, |hero: &Hero| hero.tile() == b'$');
    let outcome = search(Algorithm::Dijkstra, start, Hero::steps, |_| 0.0, has_won)?;

    let tiles: String = outcome.path().iter().map(|hero| char::from(hero.tile())).collect();
    println!("{tiles} takes {:?} seconds", outcome.cost());
    assert_eq!(tiles.replace(['.', '@'], ""), "aAbAB$");
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
