//! Choosing planes.

use std::{
    ffi::{c_char, c_void},
    ptr,
};

use flipko_core::{
    Out,
    features::{Element, Encoder, Features, Network, PlanesOut},
};

use crate::{
    game::flipko_game,
    pointers::{Buffer, get, output, place},
    sized::{self, sized},
    status::{Outcome, flipko_status, guard},
    values::{self, CONTENT, Codes, FLAG, KIND, SYMMETRY, count},
};

/// Planes of bytes, each 0 or 1.
pub const FLIPKO_ELEMENT_BYTE: i32 = 0;
/// Planes of floats, each 0 or 1.
pub const FLIPKO_ELEMENT_FLOAT: i32 = 1;
/// Planes of bits, eight to a byte with the first in the highest. With channels first each plane
/// starts a new byte, and otherwise each point does.
pub const FLIPKO_ELEMENT_BIT: i32 = 2;

const ELEMENT: Codes<Element> = Codes(
    "a type of element",
    &[
        (FLIPKO_ELEMENT_BYTE, Element::Byte),
        (FLIPKO_ELEMENT_FLOAT, Element::Float),
        (FLIPKO_ELEMENT_BIT, Element::Bit),
    ],
);

/// The planes that the other fields of flipko_features choose.
pub const FLIPKO_NETWORK_NONE: i32 = 0;
/// KataGo's 22 planes and 19 global inputs.
pub const FLIPKO_NETWORK_KATAGO: i32 = 1;
/// Leela Zero's 18 planes.
pub const FLIPKO_NETWORK_LEELA_ZERO: i32 = 2;

const NETWORK: Codes<Option<Network>> = Codes(
    "a network",
    &[
        (FLIPKO_NETWORK_NONE, None),
        (FLIPKO_NETWORK_KATAGO, Some(Network::KataGo)),
        (FLIPKO_NETWORK_LEELA_ZERO, Some(Network::LeelaZero)),
    ],
);

/// Which planes are written, in the order of these fields, and how. All zero, or null, gives those
/// of flipko_game_planes. A feature that the game lacks is FLIPKO_INVALID_ARGUMENT.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_features {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The boards shown, newest first, each as the observer's stones and the opponent's. Go has 1
    /// to 8, where 0 means 8, and after them a plane that is 1 for White. Reversi has 1.
    pub history: i32,
    /// Go: up to 8 planes, for the stones whose chain has 1 liberty, 2, and so on. The last also
    /// has those with more.
    pub liberties: i32,
    /// Go: 1 for the point that simple ko bars to the player to move, and those that only superko bars.
    pub ko: i32,
    /// 1 for the legal points: in Go of the player to move, in Reversi the observer's and the opponent's.
    pub legal: i32,
    /// Go: 1 for the stones of flipko_game_ladders.
    pub ladders: i32,
    /// Go: 1 for the observer's pass-alive stones and territory, and the opponent's.
    pub pass_alive: i32,
    /// Go: up to 8 planes, for the point of the last move, of the one before, and so on.
    pub last_moves: i32,
    /// Reversi: 1 for the observer's stable discs, and the opponent's.
    pub stable: i32,
    /// 1 for the shape (depth, height, width) rather than (height, width, depth).
    pub channels_first: i32,
    /// A FLIPKO_ELEMENT_ value.
    pub element: i32,
    /// Go: a FLIPKO_NETWORK_ value, for the inputs of that network in place of all the planes above.
    /// Both networks take FLIPKO_ELEMENT_FLOAT with channels first.
    pub network: i32,
}

sized!(flipko_features: element, network);

impl From<Features> for flipko_features {
    fn from(features: Features) -> flipko_features {
        flipko_features {
            struct_size: 0,
            history: features.history.unwrap_or(0) as i32,
            liberties: features.liberties as i32,
            ko: features.ko.into(),
            legal: features.legal.into(),
            ladders: features.ladders.into(),
            pass_alive: features.pass_alive.into(),
            last_moves: features.last_moves as i32,
            stable: features.stable.into(),
            channels_first: features.channels_first.into(),
            element: ELEMENT.code(features.element),
            network: NETWORK.code(features.network),
        }
    }
}

pub(crate) unsafe fn read(given: *const flipko_features) -> Outcome<Features> {
    // SAFETY: the caller's promise.
    let given = unsafe { sized::options(given, "features")? }.unwrap_or_default();
    let mut features = Features::default();
    features.history = values::positive(given.history, "history")?;
    features.liberties = count(given.liberties, "liberties")?;
    features.ko = FLAG.value(given.ko)?;
    features.legal = FLAG.value(given.legal)?;
    features.ladders = FLAG.value(given.ladders)?;
    features.pass_alive = FLAG.value(given.pass_alive)?;
    features.last_moves = count(given.last_moves, "last_moves")?;
    features.stable = FLAG.value(given.stable)?;
    features.channels_first = FLAG.value(given.channels_first)?;
    features.element = ELEMENT.value(given.element)?;
    features.network = NETWORK.value(given.network)?;
    Ok(features)
}

/// The length of each axis of one position's planes: two axes for bits with channels first, and
/// otherwise three.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_features_shape(
    features: *const flipko_features,
    kind: i32,
    width: i32,
    height: i32,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let features = read(features)?;
        let out = Buffer::new(out, capacity, needed)?;
        let shape = features.shape(KIND.value(kind)?, values::size(width, height)?)?;
        out.fill(shape.into_iter().map(|len| len as i32))
    })
}

/// A line with the name of each plane, such as "own_0" or "ladders".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_features_names(
    features: *const flipko_features,
    kind: i32,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let features = read(features)?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(features.names(KIND.value(kind)?)?.join("\n"))
    })
}

/// The number of global inputs of one position: 19 for KataGo, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_features_globals(
    features: *const flipko_features,
    out: *mut usize,
) -> flipko_status {
    guard(|| {
        let features = read(features)?;
        place(out, "out")?.write(features.globals());
        Ok(())
    })
}

/// The caller's `bytes` as an array of the elements of `features`.
pub(crate) unsafe fn planes<'a>(
    array: *mut c_void,
    bytes: usize,
    features: Features,
) -> Outcome<PlanesOut<'a>> {
    // SAFETY: the caller's promise, and no element reaches past the bytes.
    unsafe {
        Ok(match features.element {
            Element::Float => {
                PlanesOut::Floats(output(array.cast(), bytes / size_of::<f32>(), "planes")?)
            }
            _ => PlanesOut::Bytes(output(array.cast(), bytes, "planes")?),
        })
    }
}

/// `room` gives the caller's array, of the length that it is told.
unsafe fn write<'a>(
    game: *const flipko_game,
    features: *const flipko_features,
    observer: i32,
    symmetry: i32,
    room: impl FnOnce(usize) -> Outcome<PlanesOut<'a>>,
) -> Outcome {
    // SAFETY: the caller's promise.
    let (game, features) = unsafe { (get(game, "game")?.game(), read(features)?) };
    let observer = CONTENT.value(observer)?.unwrap_or(game.turn());
    let symmetry = SYMMETRY.value(symmetry)?;
    let encoder = Encoder::new(features, game.kind(), game.size())?;
    Ok(encoder.write(game, observer, symmetry, room(encoder.width)?)?)
}

/// What a network sees as `observer`, on a board turned by `symmetry`: 0 and 1 in the shape
/// (height, width, depth). In Go the depth is 17: planes 2k and 2k + 1 are the observer's and the
/// opponent's stones k moves ago, and plane 16 is 1 for White. In Reversi it is 2. FLIPKO_EMPTY as
/// the observer stands for the player to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_planes(
    game: *const flipko_game,
    observer: i32,
    symmetry: i32,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    flipko_game_features(game, ptr::null(), observer, symmetry, out, capacity, needed)
}

/// flipko_game_planes with chosen features, of bytes or of bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_features(
    game: *const flipko_game,
    features: *const flipko_features,
    observer: i32,
    symmetry: i32,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let out = Buffer::new(out, capacity, needed)?;
        let room = |len| Ok(PlanesOut::Bytes(Out::Room(out.room(len)?)));
        write(game, features, observer, symmetry, room)
    })
}

/// The same for FLIPKO_ELEMENT_FLOAT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_float_features(
    game: *const flipko_game,
    features: *const flipko_features,
    observer: i32,
    symmetry: i32,
    out: *mut f32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let out = Buffer::new(out, capacity, needed)?;
        let room = |len| Ok(PlanesOut::Floats(Out::Room(out.room(len)?)));
        write(game, features, observer, symmetry, room)
    })
}

/// The global inputs that go with those planes. No symmetry changes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_globals(
    game: *const flipko_game,
    features: *const flipko_features,
    observer: i32,
    out: *mut f32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let out = Buffer::new(out, capacity, needed)?;
        let game = get(game, "game")?.game();
        let features = read(features)?;
        let observer = CONTENT.value(observer)?.unwrap_or(game.turn());
        let encoder = Encoder::new(features, game.kind(), game.size())?;
        Ok(features.write_globals(game, observer, Out::Room(out.room(encoder.globals)?))?)
    })
}
