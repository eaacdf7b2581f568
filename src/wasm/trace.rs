//! The exports that play a trace.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{convert::to_js, source::JsSource, stage::Stage};
use crate::{
    contract::Problem,
    trace::{self, Document, Trace},
};

#[wasm_bindgen]
impl Stage {
    /// `bytes` are a trace's JSON, plain or deflated. `on_page` leaves the output for the page to show.
    #[wasm_bindgen(js_name = ofTrace)]
    pub fn of_trace(bytes: &[u8], on_page: Option<bool>) -> Result<Self, JsValue> {
        let document = Document::parse(bytes)?;
        let trace = Rc::new(Trace::new(Problem::find(&document.problem)?, document, on_page != Some(true))?);
        let mut stage = Self::of(trace.show());
        stage.trace = Some(trace);
        Ok(stage)
    }

    #[wasm_bindgen(js_name = traceFinding, unchecked_return_type = "TraceFinding | undefined")]
    pub fn trace_finding(&self) -> JsValue {
        to_js(&self.trace.as_deref().and_then(Trace::finding))
    }

    #[wasm_bindgen(js_name = traceReading, unchecked_return_type = "TraceReading | undefined")]
    pub fn trace_reading(&self) -> JsValue {
        to_js(&self.trace.as_deref().map(|trace| trace.reading_at(self.step())))
    }

    #[wasm_bindgen(js_name = traceFocus, unchecked_return_type = "[top: number, bottom: number] | undefined")]
    pub fn trace_focus(&self) -> JsValue {
        to_js(&self.trace.as_deref().and_then(|trace| trace.focus(self.step(), self.projector.frame)))
    }

    /// How many of a trace's events it takes to play as far as `step`. Nothing, if that is all of them.
    #[wasm_bindgen(js_name = traceEventsUpTo)]
    pub fn trace_events_up_to(&self, step: u32) -> Option<usize> {
        self.trace.as_deref()?.events_up_to(step)
    }
}

#[wasm_bindgen(js_class = Source)]
impl JsSource {
    /// The arguments of `solution`, as a JSON list.
    #[wasm_bindgen(js_name = traceArguments)]
    pub fn trace_arguments(&self) -> String {
        serde_json::to_string(&self.reading().input.case.args()).unwrap_or_default()
    }

    /// Whether the checker takes what a run returned for this input's answer.
    #[cfg(feature = "check")]
    #[wasm_bindgen(js_name = isAnsweredBy)]
    pub fn is_answered_by(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Outcome")] outcome: JsValue,
    ) -> Result<bool, JsValue> {
        let outcome: crate::check::Outcome = serde_wasm_bindgen::from_value(outcome)?;
        Ok(outcome.answers(&self.reading().input.case.solve()))
    }
}

/// For the JSON of a run that repeats itself until it is stopped: how many `events` to keep, and its field `repeat`.
#[wasm_bindgen(js_name = traceShortening, unchecked_return_type = "{ events: number; repeat: object } | undefined")]
pub fn trace_shortening(json: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&trace::shortening(Document::parse(json.as_bytes())?)))
}
