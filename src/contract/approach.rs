//! What an approach provides, and how the rest of the engine holds one without knowing its types.

use std::rc::Rc;

use serde::Serialize;

use super::{Case, Input, Language, Position, Traced, Tracer, locals::Local, recording::EVENT_BITS};
use crate::{
    scene::Scene,
    text::{Message, Text},
    value::{Arg, Data},
};

pub trait Events: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];
    const LABELS: &[Text];
    fn code(self) -> u8;
}

/// Declares an approach's `Event` enum. `Start` stands for step 0; the others name lines of its listings.
/// Each has a label, for an author who ties it to a line of their own.
macro_rules! events {
    ($($event:ident($en:literal, $ko:literal)),* $(,)?) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Event { Start, $($event),* }
        use Event::*;

        impl $crate::contract::Events for Event {
            const ALL: &[Self] = &[Start, $($event),*];
            const NAMES: &[&str] = &["Start", $(stringify!($event)),*];
            const LABELS: &[$crate::text::Text] = &[$($crate::text::Text($en, $ko)),*];
            fn code(self) -> u8 {
                self as u8
            }
        }
    };
}

/// The files `listings/<id>.*` beside an approach, for [`Approach::listings`].
macro_rules! listings {
    ($id:literal) => {
        [
            include_str!(concat!("listings/", $id, ".py")),
            include_str!(concat!("listings/", $id, ".java")),
            include_str!(concat!("listings/", $id, ".cpp")),
            include_str!(concat!("listings/", $id, ".js")),
        ]
    };
}

pub struct Approach {
    pub id: &'static str,
    pub name: Text,
    pub about: About,
    /// With their step markers, in the order of [`Language::ALL`].
    pub listings: [&'static str; 4],
    pub engine: Engine,
}

impl Approach {
    /// With its step markers.
    pub fn listing(&self, language: Language) -> &'static str {
        self.listings[language as usize]
    }
}

/// The few lines that introduce an approach.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct About {
    pub idea: Text,
    pub time: &'static str,
    pub memory: &'static str,
    /// Where it fails, or why it holds.
    pub limits: Text,
}

/// An approach: textbook code that reports its steps, and the state that those steps move on.
pub trait Replay: Clone + 'static {
    type Case: Case;
    type Event: Events;

    /// Where its operations go, in one short sentence that holds on any input. A race that it loses ends on this.
    const WHY_SLOWER: Text =
        Text("It does more work for the same answer.", "같은 답을 얻는 데 일을 더 많이 합니다.");

    fn run(case: &Self::Case, tracer: &mut Tracer) -> Traced<<Self::Case as Case>::Answer>;

    /// The exact number of steps, for an approach that can take too long to run to its end.
    fn count(_: &Self::Case) -> Option<f64> {
        None
    }

    /// Why the approach cannot even start.
    fn obstacle(_: &Self::Case) -> Option<Message> {
        None
    }

    fn start(case: Rc<Self::Case>) -> Self;
    fn apply(&mut self, event: Self::Event);

    /// About the most bytes that a clone holds, which sets how many snapshots are kept.
    fn weight(&self) -> usize {
        size_of::<Self>()
    }

    fn caption(&self, last: Self::Event) -> Message;

    /// The variables of the listing in `language`, as they are after the line that `last` lights. Those not yet set
    /// are left out.
    fn locals(&self, last: Self::Event, language: Language) -> Vec<Local>;

    fn draw(&self, last: Self::Event, scene: &mut Scene);

    /// Where the action is at `share`, from 0 to 1, of the overview strip.
    fn locate(&self, share: f32) -> Position;
}

/// A [`Replay`] with its types hidden.
pub struct Engine {
    pub events: &'static [&'static str],
    /// Of the events after `Start`.
    pub(crate) labels: &'static [Text],
    pub(crate) why_slower: Text,
    pub(crate) run: fn(&Input, &mut Tracer) -> Traced<Arg>,
    pub(crate) count: fn(&Input) -> Option<f64>,
    pub(crate) obstacle: fn(&Input) -> Option<Message>,
    pub(crate) start: fn(&Input) -> Box<dyn AnyState>,
}

impl Engine {
    pub const fn of<R: Replay>() -> Self {
        Self {
            events: R::Event::NAMES,
            labels: R::Event::LABELS,
            why_slower: R::WHY_SLOWER,
            run: |input, tracer| R::run(&input.typed(), tracer).map(Data::into_arg),
            count: |input| R::count(&input.typed()),
            obstacle: |input| R::obstacle(&input.typed()),
            start: |input| Box::new(Playing { state: R::start(input.typed()), last: R::Event::ALL[0] }),
        }
    }
}

pub trait AnyState {
    fn replay(&mut self, events: &[u8]);
    fn snapshot(&self) -> Box<dyn AnyState>;
    fn weight(&self) -> usize;
    fn last_event(&self) -> usize;
    fn caption(&self) -> Message;
    fn locals(&self, language: Language) -> Vec<Local>;
    fn draw(&self, scene: &mut Scene);
    fn locate(&self, share: f32) -> Position;
}

#[derive(Clone)]
struct Playing<R: Replay> {
    state: R,
    last: R::Event,
}

impl<R: Replay> AnyState for Playing<R> {
    fn replay(&mut self, events: &[u8]) {
        for byte in events {
            self.last = R::Event::ALL[usize::from(byte & EVENT_BITS)];
            self.state.apply(self.last);
        }
    }

    fn snapshot(&self) -> Box<dyn AnyState> {
        Box::new(self.clone())
    }

    fn weight(&self) -> usize {
        self.state.weight()
    }

    fn last_event(&self) -> usize {
        self.last.code().into()
    }

    fn caption(&self) -> Message {
        self.state.caption(self.last)
    }

    fn locals(&self, language: Language) -> Vec<Local> {
        self.state.locals(self.last, language)
    }

    fn draw(&self, scene: &mut Scene) {
        self.state.draw(self.last, scene);
    }

    fn locate(&self, share: f32) -> Position {
        self.state.locate(share)
    }
}
