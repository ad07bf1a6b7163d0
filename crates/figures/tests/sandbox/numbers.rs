use figures::{
    kit::{
        figure::Figure,
        picture::{Colour, Face, Shape, Surface},
        run::RACERS,
    },
    pages::sandbox::{Command, Lineup},
};

#[test]
fn every_number_can_be_read_on_its_ground() {
    let mut sandbox = super::opened("S,2,9,4,7\n3,9,9,1,8\n6,9,5,9,2\n9,3,9,9,G\n");
    let mut checked = 0;
    for (algorithm, dark) in
        RACERS.into_iter().flat_map(|algorithm| [(algorithm, false), (algorithm, true)])
    {
        sandbox.apply(Command::Algorithm(Lineup(Some(algorithm))));
        for step in 0..=sandbox.view().player.length {
            sandbox.player().seek(step);
            let scene = sandbox.scene(0, Surface { width: 200.0, height: 160.0, dark });
            for shape in &scene.shapes {
                // The bold ones stand on beads of their own.
                let Shape::Label(label) = shape else { continue };
                if label.face == Face::Bold {
                    continue;
                }
                let cell = (label.at.y / 40.0) as usize * 5 + (label.at.x / 40.0) as usize;
                let ground = Colour(scene.raster.as_ref().unwrap().pixels[cell]);
                assert!(
                    label.colour.0[3] == 255 && label.colour.contrast(ground) >= 4.5,
                    "{label:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}
