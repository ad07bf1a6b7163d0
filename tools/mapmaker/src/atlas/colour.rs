//! Colours that can be blended many times and rounded once.

/// Red, green and blue from 0 to 255, in sRGB.
#[derive(Clone, Copy)]
pub struct Colour([f32; 3]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f32, green as f32, blue as f32])
    }

    /// Moves towards `other`: not at all for an `amount` up to 0, all the way from 1.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * amount))
    }

    /// The colour at `value` on a gradient whose stops are in rising order.
    pub fn on_gradient(stops: &[(f32, Self)], value: f32) -> Self {
        stops.windows(2).fold(stops[0].1, |colour, pair| {
            colour.mix(pair[1].1, (value - pair[0].0) / (pair[1].0 - pair[0].0))
        })
    }

    pub fn bytes(self) -> [u8; 3] {
        self.0.map(|channel| channel.round() as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gradient_blends_between_stops_and_holds_beyond_them() {
        let stops = [(0.0, 0x000000), (10.0, 0x640000), (30.0, 0x00c800)]
            .map(|(value, rgb)| (value, Colour::hex(rgb)));
        let colours = [-5.0, 5.0, 20.0, 99.0].map(|at| Colour::on_gradient(&stops, at).bytes());
        assert_eq!(colours, [[0, 0, 0], [50, 0, 0], [50, 100, 0], [0, 200, 0]]);
    }
}
