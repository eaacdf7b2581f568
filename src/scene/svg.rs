//! Paints a scene as SVG text.

use super::{
    Form, Role, Scene, Shape, Theme,
    theme::hex,
    typeset::{MONO, SANS},
};

/// `title` describes the picture to screen readers. `zoom` scales its stated size.
pub fn paint(scene: &Scene, theme: Theme, zoom: f32, title: &str) -> String {
    let mut svg = Svg(String::from("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\""));
    svg.numbers("viewBox", &[0.0, 0.0, scene.width, scene.height]);
    svg.numbers("width", &[scene.width * zoom]);
    svg.numbers("height", &[scene.height * zoom]);
    svg.attribute("font-family", SANS);
    svg.0.push_str(" stroke-linecap=\"round\" stroke-linejoin=\"round\" xml:space=\"preserve\"><title>");
    svg.escaped(title);
    svg.0.push_str("</title>\n<rect width=\"100%\" height=\"100%\"");
    svg.attribute("fill", &hex(theme.rgb(Role::Paper)));
    svg.0.push_str("/>\n");
    for group in &scene.groups {
        svg.0.push_str("<g transform=\"matrix(");
        svg.list(&[group.scale, 0.0, 0.0, group.scale, group.x, group.y]);
        svg.0.push_str(")\">");
        for shape in group.shapes.iter().filter(|shape| shape.alpha > 0.0) {
            svg.shape(shape, theme.paints(scene, shape), group.alpha * shape.alpha);
        }
        svg.0.push_str("</g>\n");
    }
    svg.0 + "</svg>\n"
}

struct Svg(String);

impl Svg {
    fn shape(&mut self, shape: &Shape, [fill, stroke]: [Option<u32>; 2], alpha: f32) {
        let names: &[&str] = match &shape.form {
            Form::Box => {
                self.0.push_str("<rect");
                &["x", "y", "width", "height", "rx"]
            }
            Form::Path(commands) => {
                self.0.push_str("<path d=\"");
                shape.trace(commands, &mut |command, points| {
                    self.0.push(command.into());
                    self.list(points);
                });
                self.0.push('"');
                &[]
            }
            Form::Text(_) => {
                self.0.push_str("<text");
                &["x", "y"]
            }
        };
        for (name, &value) in names.iter().zip(&shape.points) {
            self.numbers(name, &[value]);
        }
        self.attribute("fill", &fill.map_or("none".into(), hex));
        if let Some(stroke) = stroke {
            self.attribute("stroke", &hex(stroke));
            self.numbers("stroke-width", &[shape.line]);
            if shape.dashed {
                self.attribute("stroke-dasharray", "4 4");
            }
        }
        if alpha < 1.0 {
            self.numbers("opacity", &[alpha]);
        }
        let Form::Text(label) = &shape.form else { return self.0.push_str("/>") };
        self.numbers("font-size", &[label.size]);
        self.attribute("dy", ".35em");
        self.attribute("text-anchor", ["start", "middle", "end"][label.align as usize]);
        if label.bold {
            self.attribute("font-weight", "700");
        }
        if label.mono {
            self.attribute("font-family", MONO);
        }
        // Chromium does not pass the root's `xml:space` down.
        if label.text.starts_with(' ') || label.text.contains("  ") {
            self.attribute("xml:space", "preserve");
        }
        if label.angle != 0.0 {
            self.0.push_str(" transform=\"rotate(");
            self.list(&[label.angle, shape.points[0], shape.points[1]]);
            self.0.push_str(")\"");
        }
        self.0.push('>');
        self.escaped(&label.text);
        self.0.push_str("</text>");
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.0.extend([" ", name, "=\"", value, "\""]);
    }

    fn numbers(&mut self, name: &str, values: &[f32]) {
        self.0.extend([" ", name, "=\""]);
        self.list(values);
        self.0.push('"');
    }

    fn list(&mut self, values: &[f32]) {
        for (index, &value) in values.iter().enumerate() {
            if index > 0 {
                self.0.push(' ');
            }
            // Two decimals are finer than any screen. Adding zero turns −0 into 0.
            self.0 += &((value * 100.0).round() / 100.0 + 0.0).to_string();
        }
    }

    fn escaped(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '<' => self.0.push_str("&lt;"),
                '>' => self.0.push_str("&gt;"),
                '&' => self.0.push_str("&amp;"),
                // XML has no way to write these.
                '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => self.0.push('\u{fffd}'),
                _ => self.0.push(letter),
            }
        }
    }
}
