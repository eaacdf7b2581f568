//! Rust values and errors to JavaScript ones.

use js_sys::Object;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{error::Error, text::Message};

#[wasm_bindgen(typescript_custom_section)]
const TEXT: &str = "export interface Text { en: string; ko: string }\nexport type Message = Text;";

/// Plain JavaScript data. Our numbers are all within 2^53, so this cannot fail.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&Serializer::new().serialize_maps_as_objects(true)).unwrap_or_default()
}

/// What a thrown `Error` holds besides its message.
#[derive(Serialize)]
struct Thrown<'a> {
    code: &'static str,
    text: &'a Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

/// The one place where errors become JavaScript errors.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (line, column) = error.place.unzip();
        let details = Thrown { code: error.code, text: &error.message, field: error.field, line, column };
        Object::assign(&js_sys::Error::new(&error.message.en), to_js(&details).unchecked_ref()).into()
    }
}
