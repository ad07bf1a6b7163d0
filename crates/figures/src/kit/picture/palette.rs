//! The colours that canvases and style sheets share.

use std::fmt;

use pathcore::Algorithm;

/// Red, green, blue and opacity. It prints as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub const fn opacity(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// As WCAG measures it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [self, other].map(|Self([red, green, blue, _])| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        one.max(other) / one.min(other)
    }

    /// This colour if small text in it can be read on `ground`, or else black or white.
    pub fn legible_on(self, ground: Self) -> Self {
        let is_legible = |ink: &Self| ink.contrast(ground) >= 4.5;
        [self, Self::WHITE].into_iter().find(is_legible).unwrap_or(Self::hex(0))
    }

    /// This colour, which may be translucent, under a veil of `other` with that `opacity`.
    pub fn veiled(self, other: Self, opacity: f32) -> Self {
        let opacity = opacity.min(1.0);
        let both = opacity + f32::from(self.0[3]) / 255.0 * (1.0 - opacity);
        if both > 0.0 { self.mix(other, opacity / both).opacity(both) } else { self }
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|at| {
            let (from, to) = (f32::from(self.0[at]), f32::from(other.0[at]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub dark: bool,
    pub paper: Colour,
    pub ink: Colour,
    /// For captions and other quiet text.
    pub faint: Colour,
    /// For hairlines.
    pub rule: Colour,
    /// Open ground, and the face of a control.
    pub floor: Colour,
    pub mud: Colour,
    pub wall: Colour,
    /// For a verdict of right.
    pub good: Colour,
    /// The one search that is not an [`Algorithm`], since it runs only on a navigation mesh.
    pub polyanya: Colour,
}

impl Theme {
    pub const LIGHT: Self = Self {
        dark: false,
        paper: Colour::hex(0xfaf7f0),
        ink: Colour::hex(0x2b2926),
        faint: Colour::hex(0x68625a),
        rule: Colour::hex(0xddd6c8),
        floor: Colour::hex(0xfffefb),
        mud: Colour::hex(0xb99a6b),
        wall: Colour::hex(0x3d3a36),
        good: Colour::hex(0x1c6b3a),
        polyanya: Colour::hex(0x4338ca),
    };

    pub const DARK: Self = Self {
        dark: true,
        paper: Colour::hex(0x191a1d),
        ink: Colour::hex(0xe6e2da),
        faint: Colour::hex(0xa8a399),
        rule: Colour::hex(0x3a3c42),
        floor: Colour::hex(0x24262b),
        mud: Colour::hex(0x75593a),
        wall: Colour::hex(0xb9b6ae),
        good: Colour::hex(0x7fd79c),
        polyanya: Colour::hex(0xb0aaff),
    };

    pub fn new(dark: bool) -> Self {
        if dark { Self::DARK } else { Self::LIGHT }
    }

    /// A search's colour for areas.
    pub fn fill(&self, algorithm: Algorithm) -> Colour {
        Colour::hex(colours(algorithm)[0][usize::from(self.dark)])
    }

    /// The same colour, strong enough for words and thin lines.
    pub fn text(&self, algorithm: Algorithm) -> Colour {
        Colour::hex(colours(algorithm)[1][usize::from(self.dark)])
    }
}

/// For areas and then for text, each in the light theme and the dark. The hues also differ in
/// lightness, for colour-blind eyes.
fn colours(algorithm: Algorithm) -> [[u32; 2]; 2] {
    match algorithm {
        Algorithm::BreadthFirst => [[0x1f83d6, 0x4aa8f5], [0x1164ad, 0x74befa]],
        Algorithm::DepthFirst => [[0x009680, 0x35c4ab], [0x00705f, 0x5fd6c1]],
        Algorithm::Dijkstra => [[0xf09400, 0xf5b02e], [0x945600, 0xf7c159]],
        Algorithm::AStar => [[0xd92b3f, 0xf5606e], [0xb81c30, 0xff8f99]],
        Algorithm::Greedy => [[0x5b21a8, 0xc9a2ff], [0x55209c, 0xd3b3ff]],
        Algorithm::Bidirectional => [[0x1690b8, 0x45c3e8], [0x0a6885, 0x72d2ee]],
        Algorithm::IterativeDeepening => [[0x5f8f1f, 0x9acb4f], [0x446a10, 0xb0d975]],
        Algorithm::IdaStar => [[0xd6408f, 0xf57fbb], [0xa8246b, 0xff9ccd]],
        Algorithm::BellmanFord => [[0x9a5b2e, 0xd49a6a], [0x80461c, 0xe3b38c]],
        Algorithm::DepthLimited => [[0x2c8c8c, 0x62c9c9], [0x176666, 0x86d8d8]],
        Algorithm::HillClimbing => [[0x8a7a12, 0xcfc04e], [0x675a08, 0xddd178]],
        Algorithm::Beam => [[0x7a56d6, 0xb09af5], [0x5d3bb8, 0xc2b1fa]],
        Algorithm::Topological => [[0x56708f, 0x98b2d1], [0x3f5773, 0xafc5df]],
        Algorithm::JumpPoints => [[0x2f62e0, 0x7ba3ff], [0x1f48b5, 0x9dbbff]],
        Algorithm::ThetaStar => [[0x12a06b, 0x45d39b], [0x086b46, 0x6fe0b4]],
        Algorithm::StringPulling => [[0xc23fa5, 0xf08ad9], [0x9a2382, 0xf5a8e4]],
        Algorithm::FlowField => [[0xd9771a, 0xf0a257], [0x8f4a08, 0xf5b97f]],
        Algorithm::Hierarchy => [[0x8a1f9e, 0xe3a6ff], [0x7d1a90, 0xe8b8ff]],
        _ => [[0; 2]; 2],
    }
}

#[test]
fn every_search_has_a_colour_of_its_own() {
    let fills = Algorithm::ALL.iter().map(|&algorithm| colours(algorithm)[0]).chain([[0; 2]]);
    assert_eq!(std::collections::HashSet::<_>::from_iter(fills).len(), Algorithm::ALL.len() + 1);
}
