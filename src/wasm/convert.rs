//! Rust values and errors to JavaScript ones.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::{error::Error, text::Message};

#[wasm_bindgen(typescript_custom_section)]
const TEXT: &str = "export interface Text { en: string; ko: string }\nexport type Message = Text;";

/// Plain JavaScript data. Our numbers are all within 2^53, so this cannot fail.
pub fn to_js<T: serde::Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Our own fresh objects never refuse a property.
    let _ = Reflect::set(object, &key.into(), value);
}

pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    properties.iter().for_each(|(key, value)| set(&object, key, value));
    object
}

pub fn array(len: usize, item: &dyn Fn(usize) -> JsValue) -> JsValue {
    let array = js_sys::Array::new();
    (0..len).for_each(|index| _ = array.push(&item(index)));
    array.into()
}

/// The one place where errors become JavaScript errors.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message.en).into();
        set(&thrown, "code", &error.code.into());
        let Message { en, ko } = &error.message;
        set(&thrown, "text", &object(&[("en", en.into()), ("ko", ko.into())]));
        if let Some(field) = error.field {
            set(&thrown, "field", &field.into());
        }
        if let Some((line, column)) = error.place {
            set(&thrown, "line", &line.into());
            set(&thrown, "column", &column.into());
        }
        thrown
    }
}
