//! Paints a scene on a board's two canvases.

use std::f64::consts::TAU;

use figures::kit::picture::{Align, Label, Pen, Point, Raster, Scene, Shape};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

/// Remembers what each board shows, so that a search that has finished is not painted again
/// for every frame of those still running.
#[derive(Default)]
pub struct Easel {
    shown: Vec<Option<Scene>>,
}

impl Easel {
    /// `under` takes the raster at a pixel a cell, for CSS to stretch, and `over` the shapes at
    /// whatever resolution its canvas has. `wiped` says that they no longer show the last scene.
    pub fn paint(
        &mut self,
        board: usize,
        scene: Scene,
        under: &Context,
        over: &Context,
        wiped: bool,
    ) -> Result<(), JsValue> {
        self.shown.resize(self.shown.len().max(board + 1), None);
        let shown = self.shown[board].take().filter(|_| !wiped);
        if shown.as_ref().is_none_or(|shown| shown.raster != scene.raster) {
            paint_raster(under, scene.raster.as_ref())?;
        }
        if shown.is_none_or(|shown| shown.shapes != scene.shapes) {
            paint_shapes(over, &scene)?;
        }
        self.shown[board] = Some(scene);
        Ok(())
    }
}

fn canvas_of(context: &Context) -> Result<HtmlCanvasElement, JsValue> {
    context.canvas().ok_or_else(|| "a drawing context has no canvas".into())
}

pub fn paint_raster(context: &Context, raster: Option<&Raster>) -> Result<(), JsValue> {
    let blank = Raster { width: 1, height: 1, pixels: vec![[0; 4]] };
    let Raster { width, height, pixels } = raster.unwrap_or(&blank);
    let canvas = canvas_of(context)?;
    if (canvas.width(), canvas.height()) != (*width, *height) {
        canvas.set_width(*width);
        canvas.set_height(*height);
    }
    // Made afresh each time: a view of wasm memory dies when the memory grows.
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), *width)?;
    context.put_image_data(&image, 0.0, 0.0)
}

fn paint_shapes(context: &Context, scene: &Scene) -> Result<(), JsValue> {
    let canvas = canvas_of(context)?;
    let (width, height) = (f64::from(scene.surface.width), f64::from(scene.surface.height));
    let (across, down) = (f64::from(canvas.width()) / width, f64::from(canvas.height()) / height);
    context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
    context.clear_rect(0.0, 0.0, width, height);
    context.set_line_join("round");

    let xy = |point: &Point| (f64::from(point.x), f64::from(point.y));
    let trace = |points: &[Point]| {
        for (index, (x, y)) in points.iter().map(xy).enumerate() {
            if index == 0 { context.move_to(x, y) } else { context.line_to(x, y) }
        }
    };
    for shape in &scene.shapes {
        context.begin_path();
        match shape {
            Shape::Line(points, pen) => {
                trace(points);
                stroke(context, pen, "round")?;
            }
            Shape::Segments(segments, pen) => {
                segments.iter().for_each(|ends| trace(ends));
                stroke(context, pen, "butt")?;
            }
            // One path for each dot: a single path of hundreds is many times slower to fill.
            Shape::Dots(centres, radius, colour) => {
                context.set_fill_style_str(&colour.to_string());
                for (x, y) in centres.iter().map(xy) {
                    context.begin_path();
                    context.arc(x, y, f64::from(radius.max(0.0)), 0.0, TAU)?;
                    context.fill();
                }
            }
            Shape::Boxes(corners, colour) => {
                context.set_fill_style_str(&colour.to_string());
                for [(left, top), (right, bottom)] in
                    corners.iter().map(|corners| corners.each_ref().map(xy))
                {
                    context.rect(left, top, right - left, bottom - top);
                }
                context.fill();
            }
            Shape::Areas(outlines, colour) => {
                context.set_fill_style_str(&colour.to_string());
                outlines.iter().for_each(|outline| trace(outline));
                context.fill();
            }
            Shape::Label(label) => write(context, label)?,
        }
    }
    Ok(())
}

fn stroke(context: &Context, pen: &Pen, cap: &str) -> Result<(), JsValue> {
    let dashes: js_sys::Array = pen.dash.into_iter().flatten().map(JsValue::from).collect();
    context.set_line_dash(&dashes)?;
    context.set_line_cap(cap);
    context.set_line_width(pen.width.into());
    context.set_stroke_style_str(&pen.colour.to_string());
    context.stroke();
    Ok(())
}

fn write(context: &Context, label: &Label) -> Result<(), JsValue> {
    let (x, y) = (f64::from(label.at.x), f64::from(label.baseline()));
    context.set_font(&label.font());
    context.set_text_align(match label.align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    });
    if let Some(halo) = label.halo_pen() {
        stroke(context, &halo, "round")?;
        context.stroke_text(&label.text, x, y)?;
    }
    context.set_fill_style_str(&label.colour.to_string());
    context.fill_text(&label.text, x, y)
}
