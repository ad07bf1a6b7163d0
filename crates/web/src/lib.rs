//! The boundary with the browser. Script calls Rust, and Rust never calls back.
//!
//! Each file in `bin/` becomes one WebAssembly module, so a page downloads only its own figures.

mod canvas;

pub use canvas::{Easel, paint_raster};
pub use console_error_panic_hook::set_once as report_panics;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

pub fn from_script<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Plain objects and `null`, as JSON would give.
pub fn to_script(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Exports a [`figures::kit::figure::Figure`] as a class. `Model` in `www/scripts/kit/engine.js`
/// is the same interface, seen from script.
#[macro_export]
macro_rules! export_figure {
    ($class:ident, $figure:ty) => {
        $crate::export_figure!($class, $figure, figures::kit::figure::Figure::new);
    };
    ($class:ident, $figure:ty, $make:expr) => {
        const _: () = {
            use figures::kit::figure::Figure;
            use wasm_bindgen::prelude::*;
            use web_sys::CanvasRenderingContext2d as Context;
            use $crate::{from_script, to_script};

            #[wasm_bindgen]
            pub struct $class {
                figure: $figure,
                easel: $crate::Easel,
            }

            #[wasm_bindgen]
            impl $class {
                #[wasm_bindgen(constructor)]
                pub fn new(spec: JsValue) -> Result<Self, JsValue> {
                    Ok(Self { figure: ($make)(from_script(spec)?), easel: Default::default() })
                }

                pub fn apply(&mut self, command: JsValue) -> Result<(), JsValue> {
                    from_script(command).map(|command| self.figure.apply(command))
                }

                pub fn reset(&mut self) {
                    self.figure.reset();
                }

                pub fn control(&mut self, control: JsValue) -> Result<(), JsValue> {
                    from_script(control).map(|control| self.figure.player().control(control))
                }

                pub fn point(&mut self, pointer: JsValue) -> Result<bool, JsValue> {
                    from_script(pointer).map(|pointer| self.figure.point(pointer))
                }

                pub fn press(&mut self, key: JsValue) -> Result<bool, JsValue> {
                    from_script(key).map(|key| self.figure.press(key))
                }

                pub fn tick(&mut self, elapsed: f64) -> bool {
                    self.figure.tick(elapsed)
                }

                pub fn view(&self) -> Result<JsValue, JsValue> {
                    to_script(&self.figure.view())
                }

                pub fn paint(
                    &mut self,
                    board: usize,
                    surface: JsValue,
                    under: &Context,
                    over: &Context,
                    wiped: bool,
                ) -> Result<(), JsValue> {
                    let scene = self.figure.scene(board, from_script(surface)?);
                    self.easel.paint(board, scene, under, over, wiped)
                }

                /// Paints a board's raster, and returns its shapes as SVG.
                pub fn trace(
                    &self,
                    board: usize,
                    surface: JsValue,
                    under: &Context,
                ) -> Result<String, JsValue> {
                    let scene = self.figure.scene(board, from_script(surface)?);
                    $crate::paint_raster(under, scene.raster.as_ref())?;
                    Ok(figures::kit::picture::svg::shapes(&scene.shapes).to_string())
                }

                pub fn link(&self) -> Option<String> {
                    self.figure.link()
                }

                #[wasm_bindgen(js_name = openLink)]
                pub fn open_link(&mut self, link: &str) {
                    self.figure.open_link(link);
                }

                pub fn pose(&mut self) -> Option<String> {
                    figures::kit::pose::write(&mut self.figure)
                }

                #[wasm_bindgen(js_name = openPose)]
                pub fn open_pose(&mut self, pose: &str) {
                    figures::kit::pose::open(&mut self.figure, pose);
                }

                pub fn load(&mut self, bytes: &[u8]) {
                    self.figure.load(bytes);
                }

                #[wasm_bindgen(js_name = exportAs)]
                pub fn export_as(&self, kind: JsValue) -> Result<Option<String>, JsValue> {
                    from_script(kind).map(|kind| self.figure.export(kind))
                }
            }
        };
    };
}
