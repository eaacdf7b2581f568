//! A figure's first state as HTML. It has the live figure's own parts and styles, so nothing shifts when that
//! takes its place.

use super::OpenFigure;
use crate::{
    contract::hands_on::WIDTH,
    error::Result,
    scene::{Role, Theme, svg, theme::hex},
    text::Lang,
};

/// The style sheet of the still figure and the live one.
pub fn style() -> String {
    let (light, dark) = (colours(Theme::Light), colours(Theme::Dark));
    let by_system =
        format!("@media (prefers-color-scheme:dark){{:host(:not([theme=light i])) .figure{{{dark}}}}}");
    let rules: String = include_str!("figure.css").lines().map(str::trim).collect();
    // The controls are placed in the scene's units.
    let unit = format!(".picture{{--unit:calc(100cqw / {WIDTH})}}");
    format!("{rules}{unit}.figure{{{light}}}:host([theme=dark i]) .figure{{{dark}}}{by_system}")
}

/// The pictures' colours as custom properties, and which of the two stills shows.
fn colours(theme: Theme) -> String {
    let roles = [
        ("paper", Role::Paper),
        ("panel", Role::Panel),
        ("line", Role::Line),
        ("muted", Role::Muted),
        ("ink", Role::Ink),
        ("accent", Role::Chosen),
        ("accent-soft", Role::ChosenSoft),
    ];
    let properties = roles.map(|(name, role)| format!("--{name}:{};", hex(theme.rgb(role)))).concat();
    properties + if theme == Theme::Dark { "--light:none;--dark:block" } else { "--light:block;--dark:none" }
}

/// The whole element. Its shadow root is declared in the markup, so it needs no script to show.
pub fn element(problem: &str, figure: &str, lang: Lang) -> Result<String> {
    let opened = OpenFigure::new(problem, figure, "", lang)?;
    let (scene, task, caption) = (opened.tween.end(), opened.task(), opened.caption());
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| svg::paint(scene, theme, 1.0, &caption));
    let below = opened.controls().iter().filter(|control| control.area.is_none());
    let buttons: String =
        below.map(|control| format!("<button disabled>{}</button>", escaped(&control.label))).collect();
    Ok(format!(
        "<stepstones-figure problem=\"{problem}\" figure=\"{figure}\" lang=\"{lang}\">\
         <template shadowrootmode=\"open\"><style>{style}</style><div class=\"figure\">\
         <p class=\"task\">{task}</p>\
         <div class=\"picture\"><div class=\"light\">{light}</div><div class=\"dark\">{dark}</div></div>\
         <div class=\"buttons\">{buttons}</div><p class=\"caption\">{caption}</p>\
         </div></template></stepstones-figure>",
        problem = opened.input.problem.id,
        figure = opened.figure.id,
        lang = if lang == Lang::Ko { "ko" } else { "en" },
        style = style(),
        task = escaped(task),
        caption = escaped(&caption),
    ))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
