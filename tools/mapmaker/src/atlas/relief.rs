//! The colour of the ground: tinted by height and forest, and lit from the north-west.

use anyhow::Result;

use super::colour::Colour;
use super::field::Field;
use super::world_image::WorldImage;
use crate::grid::Grid;
use crate::heights::Heights;
use crate::sources::{BLUE_MARBLE, SHADED_RELIEF, Sources};

/// One pixel to the mile, so every blur on it is measured in miles.
const MASTER: Grid = Grid::with_width(2880);

const TINTS_BY_METRES: [(f32, Colour); 8] = [
    (0.0, Colour::hex(0xc9d5bf)),
    (200.0, Colour::hex(0xd6dcc4)),
    (500.0, Colour::hex(0xe2e2c9)),
    (1000.0, Colour::hex(0xe9e2c9)),
    (1500.0, Colour::hex(0xe6dac1)),
    (2100.0, Colour::hex(0xddceb7)),
    (2700.0, Colour::hex(0xd6cabb)),
    (3400.0, Colour::hex(0xebe7e0)),
];
const FOREST: Colour = Colour::hex(0xb2c4a9);
const SUNLIGHT: Colour = Colour::hex(0xfffcf0);
const SHADOW: Colour = Colour::hex(0x5f6670);

pub struct Relief {
    metres: Field,
    /// From 0 on open ground to 1 under dense trees.
    forest: Field,
    /// Positive on slopes that face the light, negative on those that face away.
    light: Field,
}

impl Relief {
    pub fn new(sources: &Sources, heights: &Heights) -> Result<Self> {
        let places: Vec<_> =
            (0..MASTER.cell_count()).map(|i| MASTER.centre(i).unproject()).collect();
        let metres = Field::new(MASTER, |i| heights.height(places[i]) as f32);

        let satellite = WorldImage::decode(&sources.read(&BLUE_MARBLE)?)?;
        // From orbit, forest is the ground that reflects the least red.
        let darkness = |[red, ..]: [f32; 3]| ((95.0 - red) / 65.0).clamp(0.0, 1.0);
        let forest = Field::new(MASTER, |i| satellite.sample(places[i], darkness));

        let shaded = WorldImage::decode(&sources.read(&SHADED_RELIEF)?)?;
        let brightness = |[red, green, blue]: [f32; 3]| 0.3 * red + 0.59 * green + 0.11 * blue;
        let is_sea =
            |[red, green, blue]: [f32; 3]| f32::from(blue > green + 2.0 && blue > red + 15.0);
        let ridges = ridge_light(
            &Field::new(MASTER, |i| shaded.sample(places[i], brightness)),
            &Field::new(MASTER, |i| shaded.sample(places[i], is_sea)),
        );

        // ETOPO5 is too coarse for single ridges, but smoothed it gives whole ranges their bulk.
        let (ranges, massifs) = (metres.blurred(3.5), metres.blurred(11.0));
        let facing = |ground: &Field, i| {
            let (east, south) = ground.slope(i);
            0.8 * east + 0.6 * south
        };
        let light = Field::new(MASTER, |i| {
            // Low hills are exaggerated, or the Appalachians would vanish beside the Rockies.
            let exaggeration = 1.0 + 0.45 * (1.0 - massifs[i] / 1400.0).max(0.0);
            exaggeration * (ridges[i] + facing(&ranges, i) / 380.0 + facing(&massifs, i) / 105.0)
        });
        Ok(Self { metres: metres.blurred(2.0), forest, light })
    }

    pub fn colours(&self, grid: Grid) -> Vec<Colour> {
        let [metres, forest, light] =
            [&self.metres, &self.forest, &self.light].map(|f| f.shrunk_to(grid));
        let soft_light = light.blurred(1.0);
        let colour = |i| {
            // Shrinking dulls the ridges, so they are sharpened again at the final size.
            let light = (light[i] + 0.9 * (light[i] - soft_light[i])).tanh();
            let below_treeline = ((3300.0 - metres[i]) / 600.0).clamp(0.0, 1.0);
            Colour::on_gradient(&TINTS_BY_METRES, metres[i])
                .mix(FOREST, 0.45 * forest[i] * below_treeline)
                .mix(SUNLIGHT, 0.66 * light)
                .mix(SHADOW, -0.48 * light)
        };
        (0..grid.cell_count()).map(colour).collect()
    }
}

/// The fine shading of the relief image, without its own tints and without its coast, whose
/// bright sea would leave a dark rim on the land.
fn ridge_light(brightness: &Field, sea: &Field) -> Field {
    let near_sea = sea.blurred(2.5);
    let trust = Field::new(MASTER, |i| (1.0 - 8.0 * near_sea[i]).clamp(0.0, 1.0));
    let trusted = Field::new(MASTER, |i| trust[i] * brightness[i]);
    let detail_within = |miles| {
        let (sum, weight) = (trusted.blurred(miles), trust.blurred(miles));
        Field::new(MASTER, |i| trust[i] * (brightness[i] - sum[i] / weight[i].max(1e-6)))
    };
    // Favouring the finest detail breaks up ridges that would otherwise look like worms.
    let (fine, broad) = (detail_within(1.2), detail_within(9.0));
    Field::new(MASTER, |i| fine[i] / 30.0 + broad[i] / 240.0)
}
