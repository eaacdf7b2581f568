//! The page's side of a check.

use js_sys::{Function, Promise, futures::JsFuture};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::check::{Checked, Job, Outcome, Runner, Stopped};

/// The page's function that runs code, and why it last refused to.
pub struct PageRunner {
    run: Function,
    /// Hears what a check knows so far.
    pub listener: Option<Function>,
    pub code: String,
    pub slowdown: f64,
    pub has_shallow_stack: bool,
    pub refusal: JsValue,
}

impl PageRunner {
    pub fn new(run: Function) -> Self {
        Self {
            run,
            listener: None,
            code: String::new(),
            slowdown: 1.0,
            has_shallow_stack: false,
            refusal: JsValue::UNDEFINED,
        }
    }
}

impl Runner for PageRunner {
    async fn run(&mut self, job: Job) -> Result<Vec<Outcome>, Stopped> {
        let reply = async {
            let promise = Promise::from(self.run.call1(&JsValue::NULL, &to_js(&job))?);
            Ok(from_value(JsFuture::from(promise).await?)?)
        };
        reply.await.map_err(|refusal: JsValue| {
            self.refusal = refusal;
            Stopped
        })
    }

    fn code(&self) -> &str {
        &self.code
    }

    fn hear(&mut self, known: &Checked) {
        if let Some(listener) = &self.listener {
            // A fault in showing it is no reason to end the check.
            let _ = listener.call1(&JsValue::NULL, &to_js(known));
        }
    }

    fn slowdown(&self) -> f64 {
        self.slowdown
    }

    fn has_shallow_stack(&self) -> bool {
        self.has_shallow_stack
    }
}
