//! Calls on one game, held to the reference.

use std::{
    ffi::{CStr, c_void},
    ptr::null_mut,
};

use crate::{
    features, game::*, go::*, lists::*, rules::flipko_rules, score, status::*, verdict::*,
};
use flipko_testkit::{
    go::{Go, Repetition},
    reversi::Reversi,
};

#[derive(Clone)]
enum Plain {
    Go(Go),
    Reversi(Reversi),
}

impl Plain {
    fn play(&mut self, action: usize) -> Result<(), &'static str> {
        match self {
            Plain::Go(go) => go.play(go.turn, action).map(drop),
            Plain::Reversi(reversi) if reversi.legal().is_empty() => Err("game_over"),
            Plain::Reversi(reversi) => reversi.play(action).map(drop),
        }
    }

    fn view(&self) -> (&[i8], Vec<usize>) {
        match self {
            Plain::Go(go) => (&go.cells, go.legal()),
            Plain::Reversi(reversi) => (&reversi.cells, reversi.legal()),
        }
    }
}

unsafe fn begin([width, height, rules]: [u8; 3], game: &mut *mut flipko_game) -> Option<Plain> {
    let (width, height) = (usize::from(width % 27), usize::from(height % 4));
    let (ko, suicide) = (i32::from(rules % 4), i32::from(rules / 4 % 2));
    let rules = flipko_rules {
        struct_size: size_of::<flipko_rules>() as u32,
        ko,
        suicide,
        scoring: (rules / 8 % 2).into(),
        compensation: 0,
        placement: 0,
        komi: 0.5,
        name: 0,
        reserved: 0,
    };
    unsafe {
        if height == 0 {
            let status = flipko_game_new_reversi(width as i32, null_mut(), 0, 1, game);
            return (status == FLIPKO_OK).then(|| Plain::Reversi(Reversi::new(width)));
        }
        (flipko_game_new_go(width as i32, height as i32, &rules, game) == FLIPKO_OK).then(|| {
            let repetition =
                [Repetition::EndsAtThird, Repetition::Positional, Repetition::Situational]
                    [ko as usize];
            Plain::Go(Go { repetition, suicide: suicide == 1, ..Go::new(width, height) })
        })
    }
}

unsafe fn call(
    game: &mut *mut flipko_game,
    plain: &mut Plain,
    past: &mut Vec<Plain>,
    [op, arg]: [u8; 2],
) {
    let (mut bytes, mut needed, mut other) = (vec![0u8; usize::from(arg) * 8], 0, null_mut());
    let (capacity, number) = (bytes.len(), i32::from(arg as i8));
    unsafe {
        let status = match op % 20 {
            0 => {
                let earlier = past.pop().map(|earlier| *plain = earlier);
                assert_eq!(flipko_game_undo(*game, null_mut()) == FLIPKO_OK, earlier.is_some());
                FLIPKO_OK
            }
            1 => {
                if let Plain::Go(go) = plain {
                    go.resume();
                }
                flipko_game_resume(*game)
            }
            2 => flipko_game_clone(*game, &mut other),
            3 => match flipko_game_save(*game, bytes.as_mut_ptr(), capacity, &mut needed) {
                FLIPKO_OK => flipko_game_load(bytes.as_ptr(), needed, &mut other),
                status => status,
            },
            4 => flipko_game_chain(*game, number, bytes.as_mut_ptr().cast(), capacity, &mut needed),
            5 => flipko_game_pass_alive(
                *game,
                number % 3,
                bytes.as_mut_ptr().cast(),
                capacity,
                null_mut(),
            ),
            6 => score::flipko_game_owners(
                *game,
                &number,
                1,
                bytes.as_mut_ptr().cast(),
                capacity,
                null_mut(),
            ),
            7 => flipko_game_format_move(
                *game,
                number,
                bytes.as_mut_ptr().cast(),
                capacity,
                null_mut(),
            ),
            8 => flipko_game_ladders(*game, bytes.as_mut_ptr().cast(), capacity, null_mut()),
            9 => {
                let bit = |at: u8| i32::from(arg >> at & 1);
                let chosen = features::flipko_features {
                    struct_size: size_of::<features::flipko_features>() as u32,
                    history: number % 10,
                    liberties: number % 3,
                    ko: bit(0),
                    legal: bit(1),
                    ladders: bit(2),
                    pass_alive: bit(3),
                    last_moves: number % 7,
                    stable: bit(4) & bit(5),
                    channels_first: bit(6),
                    element: i32::from(op / 20 % 4),
                    network: number / 10 % 4,
                };
                let (out, symmetry) = (bytes.as_mut_ptr(), i32::from(op / 20 % 9));
                features::flipko_game_features(
                    *game,
                    &chosen,
                    1,
                    symmetry,
                    out,
                    capacity,
                    null_mut(),
                )
            }
            _ => {
                let (before, status) = (plain.clone(), flipko_game_play(*game, number));
                let expected = plain.play(number as usize).map(|()| past.push(before));
                assert_eq!(
                    CStr::from_ptr(flipko_status_name(status)).to_str(),
                    Ok(expected.err().unwrap_or("ok"))
                );
                assert!(!CStr::from_ptr(flipko_status_text(number)).is_empty());
                status
            }
        };
        assert_ne!(status, FLIPKO_INTERNAL);
        if !other.is_null() {
            flipko_game_free(std::mem::replace(game, other));
        }
        let mut state =
            flipko_state { struct_size: size_of::<flipko_state>() as u32, ..Default::default() };
        flipko_game_state(*game, &mut state);
        assert_eq!(
            *game.cast::<[i64; 3]>(),
            [state.turn.into(), state.is_over.into(), state.move_count as i64]
        );
        let (cells, legal) = plain.view();
        assert_eq!(legal_list(*game), legal);
        let (mut board, mut mask) = (vec![9; cells.len()], vec![9; cells.len() + 1]);
        flipko_game_board(*game, board.as_mut_ptr(), board.len(), null_mut());
        flipko_game_legal_mask(*game, mask.as_mut_ptr(), mask.len(), null_mut());
        assert_eq!(
            (&board[..], (0..mask.len()).filter(|&a| mask[a] == 1).collect()),
            (cells, legal)
        );
    }
}

/// The actions that `flipko_game_legal_list` asks items for.
unsafe fn legal_list(game: *const flipko_game) -> Vec<usize> {
    extern "C" fn anything(_: usize) -> *mut c_void {
        std::ptr::dangling_mut()
    }
    unsafe extern "C" fn item(asked: *mut c_void, action: usize) -> *mut c_void {
        // SAFETY: the table below.
        unsafe { (*asked.cast::<Vec<usize>>()).push(action) };
        asked
    }
    extern "C" fn put(_: *mut c_void, _: usize, _: *mut c_void) -> i32 {
        0
    }
    let mut asked = Vec::<usize>::new();
    let maker = flipko_list_maker {
        struct_size: size_of::<flipko_list_maker>() as u32,
        reserved: 0,
        table: (&raw mut asked).cast(),
        list: Some(anything),
        item: Some(item),
        put: Some(put),
        refusal: Some(anything),
    };
    // SAFETY: the caller's game, and a whole maker.
    unsafe { flipko_game_legal_list(game, &maker) };
    asked
}

pub fn run(bytes: &[u8]) {
    let (Some((start, calls)), mut game, mut past) =
        (bytes.split_first_chunk(), null_mut(), Vec::new())
    else {
        return;
    };
    // SAFETY: every pointer passed is null, or valid for the length passed with it.
    unsafe {
        if let Some(mut plain) = begin(*start, &mut game) {
            calls
                .as_chunks()
                .0
                .iter()
                .for_each(|&pair| call(&mut game, &mut plain, &mut past, pair));
        }
        flipko_game_release(&mut game);
        assert!(game.is_null());
    }
}
