//! Lists in the caller's own language.

use std::{ffi::c_void, ptr};

use flipko_core::Size;

use crate::{
    game::flipko_game,
    pointers::get,
    sized::{options, sized},
    status::{FLIPKO_OK, Failure, guard},
};

/// How a binding makes a list of its own language, for which a loop there would be slow. Python
/// gives PyList_New, PySequence_GetItem, PyList_SetItem and PyLong_FromSize_t.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct flipko_list_maker {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// What `item` is given.
    pub table: *mut c_void,
    /// Makes a list with `len` places, or gives null.
    pub list: Option<unsafe extern "C" fn(len: usize) -> *mut c_void>,
    /// Gives what stands for an action, or null.
    pub item: Option<unsafe extern "C" fn(table: *mut c_void, action: usize) -> *mut c_void>,
    /// Puts an item in a place of the list. Its result is ignored.
    pub put:
        Option<unsafe extern "C" fn(list: *mut c_void, place: usize, item: *mut c_void) -> i32>,
    /// Makes what stands for a status other than FLIPKO_OK.
    pub refusal: Option<unsafe extern "C" fn(status: usize) -> *mut c_void>,
}

sized!(flipko_list_maker: refusal);

const MAX_ACTIONS: usize = Size::MAX_AREA + 1;

/// The list that `maker` makes of the legal actions, in rising order, or else its refusal. The
/// result is null if `maker` is incomplete or gives null. Its functions may use the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_legal_list(
    game: *const flipko_game,
    maker: *const flipko_list_maker,
) -> *mut c_void {
    let (mut made, mut refuse) = (ptr::null_mut(), None);
    let status = guard(|| {
        let Some(flipko_list_maker {
            table,
            list: Some(list),
            item: Some(item),
            put: Some(put),
            refusal: Some(refusal),
            ..
        }) = options(maker, "maker")?
        else {
            return Err(Failure::invalid("maker must have all four functions"));
        };
        refuse = Some(refusal);

        let game = get(game, "game")?.game();
        let mut mask = [0; MAX_ACTIONS];
        let mask = &mut mask[..=game.size().area()];
        game.legal_mask(mask)?;
        // The game is not read after this. No branch picks the actions, since none could be predicted.
        let (mut actions, mut len) = ([0u16; MAX_ACTIONS], 0);
        for (action, &is_legal) in mask.iter().enumerate() {
            actions[len] = action as u16;
            len += usize::from(is_legal);
        }

        let list = list(len);
        if list.is_null() {
            return Ok(());
        }
        for (place, &action) in actions[..len].iter().enumerate() {
            let item = item(table, action.into());
            if item.is_null() {
                return Ok(());
            }
            put(list, place, item);
        }
        made = list;
        Ok(())
    });
    match refuse {
        Some(refuse) if status != FLIPKO_OK => refuse(status as usize),
        _ => made,
    }
}
