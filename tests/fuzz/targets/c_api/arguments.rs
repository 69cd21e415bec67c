//! An argument of each type that C can pass, drawn from the fuzzer's bytes. Any number may come, but a
//! pointer is always null or valid, and each array is an allocation of its own for the sanitizer to guard.

use std::{
    any::Any,
    ffi::{CString, c_char},
    ptr::{null, null_mut},
};

use crate::{
    batch::*, features::*, finder::*, forest::*, game::*, outputs::*, picture::*, position::*,
    query::*, reader::*, record::*, rng::*, rollouts::*, rules::*, sampler::*, score::*, search::*,
    verdict::*, view::*,
};

const TEXTS: [&str; 16] = [
    "", "C", "AB", "B", "LB", "TR", "VW", "SZ", "aa", "aa:bb", "B2", "X O\n. ?", "sgf", "ggf",
    "1..9", "stones",
];

pub struct World<'a> {
    pub input: &'a [u8],
    pub handles: Handles,
    /// The length of every array in this call.
    pub len: usize,
    /// Where this call reports a length.
    pub reported: *mut usize,
    /// What the arguments of this call point to.
    pub memory: Vec<Box<dyn Any>>,
}

impl World<'_> {
    pub fn byte(&mut self) -> u8 {
        self.input.split_off_first().copied().unwrap_or(0)
    }

    pub fn draw<T: Argument>(&mut self) -> T {
        T::draw(self)
    }

    pub fn keep<T: 'static>(&mut self, mut elements: Vec<T>) -> *mut T {
        let pointer = elements.as_mut_ptr();
        self.memory.push(Box::new(elements));
        pointer
    }

    /// A pointer may also be for a single value, so it has room for one at least.
    fn array<T: Argument + 'static>(&mut self) -> *mut T {
        let mut elements = Vec::with_capacity(self.len.max(1));
        elements.resize_with(self.len.max(1), || self.draw());
        self.keep(elements)
    }

    /// An array in a struct, with its length: none, or some rows of a likely width.
    fn rows<T: Default + Clone + 'static>(&mut self) -> (*mut T, usize) {
        let width = usize::from(self.byte()) * [1, 2, 4, 17][usize::from(self.byte() % 4)];
        let len = width * self.len.min(8);
        (self.keep(vec![T::default(); len]), len)
    }
}

pub trait Argument {
    fn draw(world: &mut World) -> Self;
}

impl Argument for i32 {
    fn draw(world: &mut World) -> i32 {
        match world.byte() as i8 {
            i8::MIN => i32::MIN,
            i8::MAX => i32::MAX,
            small => small.into(),
        }
    }
}

impl Argument for u32 {
    fn draw(world: &mut World) -> u32 {
        i32::draw(world) as u32
    }
}

/// A seed or a node: the high half tells a node from those that had its place before.
impl Argument for u64 {
    fn draw(world: &mut World) -> u64 {
        u64::from(world.byte()) | u64::from(world.byte()) << 32
    }
}

impl Argument for f64 {
    fn draw(world: &mut World) -> f64 {
        [0.5, 7.0, -0.25, 1e300, f64::NAN][usize::from(world.byte() % 5)]
    }
}

impl Argument for usize {
    fn draw(world: &mut World) -> usize {
        world.len
    }
}

impl Argument for *const usize {
    fn draw(world: &mut World) -> Self {
        let indices = (0..world.len).map(|_| world.byte().into()).collect();
        world.keep(indices)
    }
}

impl Argument for *mut usize {
    fn draw(world: &mut World) -> Self {
        world.reported = world.keep(vec![0; world.len.max(1)]);
        world.reported
    }
}

impl Argument for *const c_char {
    fn draw(world: &mut World) -> Self {
        let choice = usize::from(world.byte());
        let bytes = match TEXTS.get(choice) {
            Some(text) => text.as_bytes().to_vec(),
            None if choice == 255 => return null(),
            None => (0..choice % 16).map(|_| world.byte().max(1)).collect(),
        };
        world.keep(CString::new(bytes).unwrap().into_bytes_with_nul()).cast()
    }
}

impl Argument for f32 {
    fn draw(world: &mut World) -> Self {
        world.draw::<f64>() as f32
    }
}

macro_rules! inputs {
    ($($element:ty),*) => {$(
        impl Argument for *const $element {
            fn draw(world: &mut World) -> Self {
                world.array()
            }
        }
    )*};
}
inputs!(i32, u64, f32, f64, *const c_char, *const flipko_game);

macro_rules! outputs {
    ($($element:ty),*) => {$(
        impl Argument for *mut $element {
            fn draw(world: &mut World) -> Self {
                world.keep(vec![<$element>::default(); world.len.max(1)])
            }
        }
    )*};
}
outputs!(i8, u8, u16, i32, u32, u64, f32);

/// Structs that are only written.
macro_rules! reports {
    ($($name:ident),*) => {$(
        impl Argument for *mut $name {
            fn draw(world: &mut World) -> Self {
                // SAFETY: the fields are numbers and raw pointers.
                let zero: $name = unsafe { std::mem::zeroed() };
                world.keep(vec![$name { struct_size: size_of::<$name>() as u32, ..zero }])
            }
        }
    )*};
}
reports!(flipko_state, flipko_tally, flipko_info, flipko_progress, flipko_continuation);
reports!(flipko_count, flipko_verdict, flipko_go_view, flipko_features);

/// Structs that are read, or null: the values to draw, and then the arrays with their lengths.
macro_rules! options {
    ($($name:ident { $($value:ident)* ; $($array:ident $len:ident $(as $item:ty)?),* })*) => {$(
        impl Argument for *const $name {
            fn draw(world: &mut World) -> Self {
                if world.byte() == 0 {
                    return null();
                }
                // SAFETY: the fields are numbers and pointers.
                let mut given: $name = unsafe { std::mem::zeroed() };
                given.struct_size = size_of::<$name>() as u32;
                $(given.$value = world.draw();)*
                $(
                    let (items, len) = world.rows$(::<$item>)?();
                    (given.$array, given.$len) = (items $(.cast::<$item>().cast())?, len);
                )*
                world.keep(vec![given])
            }
        }
    )*};
}
options! {
    flipko_rules { ko suicide scoring compensation placement komi name; }
    flipko_picture_options { numbers black_name first_move last_move crop; }
    flipko_features {
        history liberties ko legal ladders pass_alive last_moves stable channels_first element network;
    }
    flipko_batch_options { max_moves auto_reset threads seed estimate; }
    flipko_forest_options { max_moves estimate threads; }
    flipko_search_options {
        method seed symmetries auto_reset max_moves exploration noise alpha temperature
        temperature_moves considered gumbel_scale;
    }
    flipko_found_outputs {
        ; actions actions_len, policies policies_len, values values_len, visits visits_len
    }
    flipko_rollout_options { threads seed; }
    flipko_sampler_options { symmetries seed shuffle threads endings shard shards length; }
    flipko_rollout_outputs {
        ; moves moves_len, margins margins_len, owners owners_len, actions actions_len,
        boards boards_len
    }
    flipko_batch_outputs {
        ; planes planes_len as u8, masks masks_len, rewards rewards_len, terminated terminated_len,
        truncated truncated_len, turns turns_len,
        margins margins_len, owners owners_len, globals globals_len
    }
    flipko_sampler_outputs {
        ; planes planes_len as u8, masks masks_len, actions actions_len, outcomes outcomes_len,
        has_outcome has_outcome_len, game_ids game_ids_len,
        move_numbers move_numbers_len, movers movers_len, margins margins_len, owners owners_len,
        has_ending has_ending_len, globals globals_len
    }
}

/// The newest handle of one type, and where a call may put the next.
pub struct Slot<T> {
    pub held: *mut T,
    made: *mut T,
}

macro_rules! handles {
    ($($field:ident: $name:ident, $free:ident;)*) => {
        pub struct Handles {
            $(pub $field: Slot<$name>,)*
        }

        impl Handles {
            pub fn new() -> Handles {
                Handles { $($field: Slot { held: null_mut(), made: null_mut() },)* }
            }

            /// Takes what the last call made in place of what was held.
            pub fn settle(&mut self) {
                $(if !self.$field.made.is_null() {
                    // SAFETY: it is null or live, and is forgotten here.
                    unsafe { $free(self.$field.held) };
                    self.$field.held = std::mem::take(&mut self.$field.made);
                })*
            }
        }

        impl Drop for Handles {
            fn drop(&mut self) {
                // SAFETY: each is null or live.
                unsafe { $($free(self.$field.held);)* }
            }
        }

        $(
            impl Argument for *const $name {
                fn draw(world: &mut World) -> Self {
                    world.handles.$field.held
                }
            }

            impl Argument for *mut $name {
                fn draw(world: &mut World) -> Self {
                    world.handles.$field.held
                }
            }

            impl Argument for *mut *mut $name {
                fn draw(world: &mut World) -> Self {
                    &raw mut world.handles.$field.made
                }
            }
        )*
    };
}
handles! {
    batch: flipko_batch, flipko_batch_free;
    finder: flipko_finder, flipko_finder_free;
    forest: flipko_forest, flipko_forest_free;
    game: flipko_game, flipko_game_free;
    position: flipko_position, flipko_position_free;
    query: flipko_query, flipko_query_free;
    reader: flipko_reader, flipko_reader_free;
    record: flipko_record, flipko_record_free;
    rng: flipko_rng, flipko_rng_free;
    sampler: flipko_sampler, flipko_sampler_free;
    search: flipko_search, flipko_search_free;
}
