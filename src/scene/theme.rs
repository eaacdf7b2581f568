//! Colours by meaning. Amber is being looked at, indigo is chosen, rose is rejected and green is done.

use super::{Scene, Shape};

macro_rules! roles {
    ($($role:ident $light:literal $dark:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role { $($role),* }
        static PALETTE: &[[u32; 2]] = &[$([$light, $dark]),*];
    };
}

roles! {
    None 0 0,
    Paper 0xffffff 0x171b26,
    Panel 0xf1f3f9 0x212737,
    Line 0xcfd5e3 0x3c455c,
    Muted 0x5d687e 0x9ca7bf,
    Ink 0x1b2233 0xeceff7,
    Look 0xb96400 0xffbd4a,
    LookSoft 0xffe6b0 0x54401a,
    Chosen 0x4f46e5 0xa3a8ff,
    ChosenSoft 0xdfe1ff 0x34376e,
    Reject 0xcc2b52 0xff8ca3,
    RejectSoft 0xffdfe6 0x552735,
    Done 0x0b7f59 0x55d9a6,
    DoneSoft 0xcff3e1 0x17473a,
    Sky 0xeef7ff 0x1a2437,
    Water 0x58b4f0 0x2b7cc0,
    Stone 0xcdd2dc 0x4b546a,
    StoneEdge 0x98a1b3 0x76819b,
    Grass 0x7ccb7a 0x3f8f5a,
    Wood 0xecd3ad 0x5c4a38,
    WoodEdge 0xc09c68 0x8a7052,
    Face 0x232838 0x1b1f2c,
    Belly 0xffffff 0xf7f8fc,
    Coral 0xff9b85 0xf59480,
    Lemon 0xffd45e 0xf2c957,
    Mint 0x7fdcae 0x74d0a3,
    Azure 0x84c3ff 0x7bb8f2,
    Lilac 0xc5a9ff 0xb99ff2,
    Pink 0xffa8d2 0xf29fc7,
    Lime 0xc0e070 0xb4d468,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn from_name(name: &str) -> Self {
        if name == "dark" { Self::Dark } else { Self::Light }
    }

    pub(crate) fn rgb(self, role: Role) -> u32 {
        PALETTE[role as usize][self as usize]
    }

    pub(crate) fn colours(self) -> impl Iterator<Item = u32> {
        PALETTE[1..].iter().map(move |pair| pair[self as usize])
    }

    /// A shape's fill and stroke, where it has them.
    pub(crate) fn paints(self, scene: &Scene, shape: &Shape) -> [Option<u32>; 2] {
        let was = shape.was.unwrap_or((shape.fill, shape.stroke));
        [self.mix(was.0, shape.fill, scene.mix), self.mix(was.1, shape.stroke, scene.mix)]
    }

    fn mix(self, from: Role, to: Role, share: f32) -> Option<u32> {
        if to == Role::None {
            return None;
        }
        let (to, from) = (self.rgb(to), self.rgb(if from == Role::None { to } else { from }));
        let channel = |shift: u32| {
            let (from, to) = ((from >> shift & 255) as f32, (to >> shift & 255) as f32);
            ((from + (to - from) * share + 0.5) as u32) << shift
        };
        Some(channel(16) | channel(8) | channel(0))
    }
}

/// `#rrggbb`.
pub(crate) fn hex(rgb: u32) -> String {
    format!("#{:06x}", rgb & 0xff_ffff)
}

/// What an item means at this step. The outline differs too, so colour is never the only signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Faint,
    Look,
    Chosen,
    Reject,
    Done,
}

impl Tone {
    pub fn soft(self) -> Role {
        [Role::Paper, Role::Panel, Role::LookSoft, Role::ChosenSoft, Role::RejectSoft, Role::DoneSoft]
            [self as usize]
    }

    pub fn strong(self) -> Role {
        [Role::Line, Role::Panel, Role::Look, Role::Chosen, Role::Reject, Role::Done][self as usize]
    }

    pub fn ink(self) -> Role {
        if self == Self::Faint { Role::Muted } else { Role::Ink }
    }

    pub fn outline(self, shape: &mut Shape) -> &mut Shape {
        let width = [1.2, 1.2, 2.6, 2.0, 1.8, 1.2][self as usize];
        shape.stroke(self.strong(), width).dashed(self == Self::Reject)
    }
}
