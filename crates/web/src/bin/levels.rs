//! The reader of levels and pictures, which the sandbox loads only when it is given one.

use pathfiles::{
    Kind, Options,
    levels::{Level, Picker, RobotYaml},
};
use wasm_bindgen::prelude::*;

/// `Model` in `www/scripts/sandbox/picker.js` is the same interface, seen from script.
#[wasm_bindgen]
pub struct LevelPicker(Picker);

#[wasm_bindgen]
impl LevelPicker {
    /// Throws the cause, as a string, if the file is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, String> {
        Ok(Self(Picker::new(Level::open(bytes, &Options::default())?)))
    }

    /// Whether the browser must decode this file, and give its pixels to `of_rgba`.
    #[wasm_bindgen(js_name = needsDecoding)]
    pub fn needs_decoding(head: &[u8]) -> bool {
        Kind::of_bytes(head) == Some(Kind::OtherPicture)
    }

    #[wasm_bindgen(js_name = ofRgba)]
    pub fn of_rgba(width: u32, height: u32, samples: &[u8]) -> Result<Self, String> {
        Ok(Self(Picker::new(Level::of_rgba(width, height, samples)?)))
    }

    /// The name of the picture that this file describes, if it is a robot's YAML file.
    #[wasm_bindgen(js_name = pictureOf)]
    pub fn picture_of(text: &str) -> Result<Option<String>, String> {
        let yaml = (Kind::of_text(text) == Some(Kind::RobotYaml)).then(|| RobotYaml::read(text));
        let yaml = yaml.transpose()?;
        Ok(yaml.map(|yaml| yaml.image_name().into()))
    }

    /// `map` for a Tiled map or an LDtk project, and `tileset` for a tileset or a template.
    #[wasm_bindgen(js_name = roleOf)]
    pub fn role_of(text: &str) -> Option<String> {
        match Kind::of_text(text)? {
            Kind::Tmx | Kind::TiledJson | Kind::Ldtk => Some("map".into()),
            Kind::Tileset => Some("tileset".into()),
            _ => None,
        }
    }

    /// Whether the level wanted this file. Throws the cause, as a string, if it is damaged.
    pub fn supply(&mut self, name: &str, text: &str) -> Result<bool, String> {
        Ok(self.0.supply(name, text)?)
    }

    #[wasm_bindgen(js_name = addPicture)]
    pub fn add_picture(&mut self, name: &str, width: u32, height: u32) {
        self.0.add_picture(name, width, height);
    }

    pub fn art(&self) -> Result<JsValue, JsValue> {
        let Some(art) = self.0.art() else { return Ok(JsValue::UNDEFINED) };
        let sprites = js_sys::Float32Array::from(&art.sprites[..]);
        Ok(js_sys::Array::of2(&web::to_script(&art)?, &sprites).into())
    }

    pub fn apply(&mut self, command: JsValue) -> Result<(), JsValue> {
        web::from_script(command).map(|command| self.0.apply(command))
    }

    pub fn view(&self) -> Result<JsValue, JsValue> {
        web::to_script(&self.0.view())
    }

    pub fn preview(&self) -> Vec<u8> {
        self.0.preview()
    }

    pub fn grid(&self) -> Result<JsValue, JsValue> {
        web::to_script(&self.0.grid().map(|grid| (&grid.text, &grid.sentence)))
    }
}

fn main() {
    web::report_panics();
}
