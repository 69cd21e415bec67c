//! Any call with any arguments, but for those that touch files or may run without bound. None may
//! panic or leave its arrays, a failure has a message, and a refused call changes no batch or record.

use std::{
    ffi::c_void,
    ptr::{null, null_mut},
};

use crate::{
    arguments::{Handles, World},
    batch::*,
    ending::*,
    features::*,
    finder::*,
    forest::*,
    game::*,
    go::*,
    images::*,
    node::*,
    outputs::flipko_batch_outputs,
    picture::*,
    policy::*,
    position::*,
    query::*,
    reader::*,
    record::*,
    reversi::*,
    rng::*,
    rollouts::*,
    sampler::*,
    score::*,
    search::*,
    status::*,
    values::FLIPKO_GO,
    verdict::*,
    view::*,
};

type Call = fn(&mut World) -> flipko_status;

/// Each `_` is an argument, drawn by its type.
macro_rules! calls {
    (@draw $world:ident _) => { $world.draw() };
    ($($name:ident($($argument:tt)*))*) => {
        // SAFETY: the arguments keep the header's conventions.
        &[$(|world| unsafe { $name($(calls!(@draw world $argument)),*) }),*]
    };
}

const CALLS: &[Call] = calls! {
    flipko_rng_new(_ _ _) flipko_rng_clone(_ _) flipko_rng_save(_ _) flipko_rng_load(_ _)
    flipko_game_new_go(_ _ _ _) flipko_game_clone(_ _) flipko_game_equal(_ _ _)
    flipko_game_state(_ _) flipko_game_board(_ _ _ _) flipko_game_play(_ _)
    flipko_game_play_as(_ _ _) flipko_game_replay(_ _ _ _) flipko_game_undo(_ _)
    flipko_game_moves(_ _ _ _) flipko_game_legal_moves(_ _ _ _) flipko_game_legal_mask(_ _ _ _)
    flipko_game_random_move(_ _ _) flipko_game_parse_move(_ _ _) flipko_game_format_move(_ _ _ _ _)
    flipko_game_transformed(_ _ _) flipko_game_transform_move(_ _ _ _) flipko_game_canonical(_ _)
    flipko_game_save(_ _ _ _) flipko_game_resume(_) flipko_game_set_turn(_ _)
    flipko_game_fixed_handicap(_ _) flipko_game_free_handicap(_ _ _) flipko_game_chain(_ _ _ _ _)
    flipko_game_liberties(_ _ _ _) flipko_game_ladders(_ _ _ _) flipko_game_pass_alive(_ _ _ _ _)
    flipko_game_score_go(_ _ _ _ _) flipko_game_owners(_ _ _ _ _ _)
    flipko_game_score_reversi(_ _ _ _) flipko_game_text(_ _ _ _ _) flipko_game_svg(_ _ _ _ _)
    flipko_node_svg(_ _ _ _ _ _ _) flipko_features_shape(_ _ _ _ _ _ _)
    flipko_features_names(_ _ _ _ _) flipko_game_planes(_ _ _ _ _ _)
    flipko_game_features(_ _ _ _ _ _ _) flipko_game_float_features(_ _ _ _ _ _ _)
    flipko_game_globals(_ _ _ _ _ _) flipko_features_globals(_ _) flipko_batch_features(_ _)
    flipko_position_new(_ _) flipko_position_clone(_ _) flipko_position_copy(_ _)
    flipko_position_state(_ _) flipko_position_board(_ _ _ _) flipko_position_play(_ _)
    flipko_position_replay(_ _ _ _) flipko_position_legal_mask(_ _ _ _)
    flipko_position_random_move(_ _ _) flipko_position_transform(_ _) flipko_position_canonical(_ _)
    flipko_position_at(_ _ _) flipko_position_is_legal(_ _ _) flipko_position_points(_ _ _ _ _)
    flipko_position_bits(_ _ _ _ _) flipko_position_chain(_ _ _ _ _)
    flipko_position_liberties(_ _ _ _ _) flipko_position_pattern(_ _ _) flipko_position_count(_ _ _)
    flipko_position_view(_ _ _)
    flipko_position_max_moves(_ _) flipko_batch_set_features(_ _) flipko_batch_len(_ _)
    flipko_batch_reset(_ _) flipko_batch_reset_games(_ _ _ _) flipko_batch_step(_ _ _ _ _)
    flipko_batch_observe(_ _) flipko_batch_random_actions(_ _ _) flipko_batch_game(_ _ _)
    flipko_batch_set_game(_ _ _ _) flipko_batch_finished(_ _ _ _) flipko_batch_finished_game(_ _ _)
    flipko_batch_save(_ _ _ _) flipko_forest_set_features(_ _) flipko_forest_len(_ _)
    flipko_forest_expand(_ _ _ _ _ _ _) flipko_forest_observe(_ _ _ _) flipko_forest_game(_ _ _)
    flipko_forest_reroot(_ _ _) flipko_reader_keep_shard(_ _ _) flipko_reader_shuffle_files(_ _)
    flipko_reader_next_file(_) flipko_reader_next(_ _) flipko_reader_file(_ _ _ _)
    flipko_reader_doubts(_ _ _ _) flipko_reader_share_doubts(_ _) flipko_reader_peek(_ _)
    flipko_sampler_begin(_ _) flipko_sampler_load_from(_ _ _) flipko_sampler_wants_more(_ _)
    flipko_sampler_save(_ _ _ _ _)
    flipko_reader_progress(_ _) flipko_record_new(_ _ _ _) flipko_record_clone(_ _)
    flipko_record_info(_ _) flipko_record_text(_ _ _ _ _) flipko_record_set_text(_ _ _)
    flipko_record_set_komi(_ _) flipko_record_set_time(_ _) flipko_record_moves(_ _ _ _)
    flipko_record_game(_ _ _ _) flipko_record_check(_ _ _) flipko_record_write(_ _ _ _ _)
    flipko_record_lost(_ _ _ _ _) flipko_record_save(_ _ _ _) flipko_record_id(_ _)
    flipko_node_parent(_ _ _) flipko_node_children(_ _ _ _ _) flipko_node_move(_ _ _ _)
    flipko_node_game(_ _ _ _) flipko_node_names(_ _ _ _ _) flipko_node_texts(_ _ _ _ _ _)
    flipko_node_points(_ _ _ _ _ _) flipko_node_set_texts(_ _ _ _ _ _)
    flipko_node_set_points(_ _ _ _ _ _) flipko_node_set_labels(_ _ _ _ _)
    flipko_node_add_move(_ _ _ _ _ _) flipko_node_add_empty(_ _ _) flipko_node_remove(_ _)
    flipko_node_promote(_ _) flipko_record_bad_nodes(_ _ _ _ _) flipko_game_estimate(_ _ _ _ _ _)
    flipko_record_check_marks(_)
    flipko_record_end_by_count(_ _ _ _) flipko_record_end_by_loss(_ _ _) flipko_query_new(_)
    flipko_query_require(_ _ _) flipko_query_set_pattern(_ _ _) flipko_query_set_position(_ _ _)
    flipko_finder_new(_ _ _ _) flipko_finder_next(_ _ _ _) flipko_finder_continuation(_ _ _)
    flipko_finder_gather(_ _) flipko_finder_dropped(_ _ _ _ _ _ _)
    flipko_finder_text(_ _ _ _) flipko_finder_svg(_ _ _ _) flipko_sampler_new(_ _ _ _ _ _)
    flipko_sampler_set_features(_ _) flipko_sampler_set_rules(_ _) flipko_sampler_load(_ _)
    flipko_sampler_fill(_ _ _ _) flipko_sampler_drain(_) flipko_sampler_skipped(_ _)
    flipko_sampler_skipped_anti_othello(_ _) flipko_game_declare_handicap(_ _)
    flipko_game_last_move(_ _ _) flipko_game_last_taken(_ _ _ _) flipko_game_set_komi(_ _)
    flipko_game_set_dead(_ _ _) flipko_game_dead(_ _ _ _ _) flipko_game_settle(_ _ _ _ _ _ _ _)
    flipko_game_verdict(_ _) flipko_game_end_by_loss(_ _ _) flipko_game_end_by_draw(_)
    flipko_game_end_without_result(_)
    flipko_search_set_features(_ _) flipko_search_leaves(_ _ _) flipko_search_backup(_ _ _ _ _)
    flipko_search_found(_ _) flipko_search_play(_ _ _ _ _) flipko_search_observe(_ _)
    flipko_search_game(_ _ _)
};

/// Those whose work grows with the length.
const COSTLY: &[Call] = calls! {
    flipko_position_rollouts(_ _ _ _) flipko_batch_new(_ _ _ _)
    flipko_batch_new_from(_ _ _ _ _) flipko_forest_new(_ _ _ _) flipko_forest_add(_ _ _ _)
    flipko_forest_new_with(_ _ _ _) flipko_search_new(_ _ _ _)
};

const GAMES: &str = "(;SZ[3]RE[B+R];B[bb];W[ba];B[aa](;W[ab];B[])(;W[cc]C[c]LB[aa:x]))
    (;SZ[3];B[aa];W[aa])(;SZ[3];B[cb];W[bb];B[];W[])(;GM[2]SZ[4];B[ba];W[aa])";

type Save<T> = unsafe extern "C" fn(*const T, *mut u8, usize, *mut usize) -> flipko_status;
type Load<T> = unsafe extern "C" fn(*const u8, usize, *mut *mut T) -> flipko_status;

fn saved<T>(handle: *const T, save: Save<T>) -> Vec<u8> {
    let mut len = 0;
    // SAFETY: the handle is null or live, and the array has its length.
    unsafe {
        save(handle, null_mut(), 0, &mut len);
        let mut bytes = vec![0; len];
        save(handle, bytes.as_mut_ptr(), len, &mut len);
        bytes
    }
}

fn stored(handles: &Handles) -> [Vec<u8>; 2] {
    [saved(handles.batch.held, flipko_batch_save), saved(handles.record.held, flipko_record_save)]
}

/// What was saved loads again.
fn reload<T>(bytes: &[u8], load: Load<T>, out: *mut *mut T) -> flipko_status {
    // SAFETY: the array has its length.
    let status = unsafe { load(bytes.as_ptr(), bytes.len(), out) };
    assert!(status == FLIPKO_OK || bytes.is_empty());
    status
}

/// A network whose value is always the number at `context`, and whose logits count down from it.
unsafe extern "C" fn evaluate(
    context: *mut c_void,
    rows: usize,
    leaves: *const flipko_batch_outputs,
    logits: *mut f32,
    values: *mut f32,
) -> i32 {
    // SAFETY: the library gives arrays of these lengths, and `context` is a float.
    unsafe {
        let number = *context.cast::<f32>();
        (0..rows).for_each(|row| values.add(row).write(number));
        (0..(*leaves).masks_len).for_each(|at| logits.add(at).write(-number * at as f32));
    }
    0
}

/// Those whose arguments have to fit each other.
// SAFETY: the arguments keep the header's conventions.
const FITTED: &[Call] = &[
    |world| unsafe { flipko_search_start(world.draw(), world.len % 64) },
    |world| unsafe {
        let (search, simulations, mut number) = (world.draw(), world.len % 64, world.draw::<f32>());
        flipko_search_run(
            search,
            simulations,
            Some(evaluate),
            (&raw mut number).cast(),
            world.draw(),
        )
    },
    |world| unsafe {
        let (mut bytes, mut len) = ([0; 256], 0);
        let used = world.byte().into();
        flipko_sampler_save(world.draw(), used, bytes.as_mut_ptr(), bytes.len(), &mut len);
        flipko_sampler_new(FLIPKO_GO, 3, 3, null(), null(), world.draw());
        world.handles.settle();
        flipko_sampler_resume(world.draw(), bytes.as_ptr(), len)
    },
    |world| unsafe {
        let len = world.len.min(8) * usize::from(world.byte());
        let [rows, out] = [(); 2].map(|()| world.keep(vec![0u8; len]).cast());
        let (width, height, has_pass) = (world.draw(), world.draw(), world.draw());
        let (boards, cell, turns) = (world.draw(), world.draw(), world.draw());
        flipko_transform(width, height, boards, cell, has_pass, turns, world.len, rows, out, len)
    },
    |world| unsafe { flipko_game_new_reversi(world.draw(), null(), 0, 1, world.draw()) },
    |world| unsafe {
        flipko_reader_new_bytes(world.draw(), GAMES.as_ptr(), GAMES.len(), null(), world.draw())
    },
    |world| unsafe {
        let len = world.len.min(8);
        let masks_len = len * usize::from(world.byte());
        let masks = world.keep(vec![0; masks_len]);
        let position = world.draw();
        flipko_position_replay_with_masks(position, world.draw(), len, masks, masks_len, null_mut())
    },
    |world| {
        let [batch, _] = stored(&world.handles);
        reload(&batch, flipko_batch_load, world.draw())
    },
    |world| {
        let [_, record] = stored(&world.handles);
        reload(&record, flipko_record_load, world.draw())
    },
    |world| {
        let own = u64::from_le_bytes([(); 8].map(|()| world.byte()));
        let other = u64::from_le_bytes([(); 8].map(|()| world.byte())) & !own;
        let action = world.draw();
        let is_move =
            (0..64).contains(&action) && flipko_reversi_moves(own, other) >> action & 1 == 1;
        assert_eq!(flipko_reversi_flips(own, other, action) != 0, is_move);
        assert_eq!(flipko_reversi_stable(own, other) & !(own | other), 0);
        flipko_reversi_transform(own, world.draw());
        flipko_reversi_canonical(own, other);
        flipko_reversi_hash(own, other);
        FLIPKO_OK
    },
];

/// A handle of each type, so that few calls are wasted on null.
fn begin(world: &mut World) {
    // SAFETY: the arguments keep the header's conventions.
    let steps: [Call; 11] = [
        |world| unsafe { flipko_game_new_go(3, 3, null(), world.draw()) },
        |world| unsafe { flipko_rng_new(1, 0, world.draw()) },
        |world| unsafe { flipko_position_new(world.draw(), world.draw()) },
        |world| unsafe { flipko_batch_new(world.draw(), 2, null(), world.draw()) },
        |world| unsafe { flipko_forest_new(world.draw(), 1, 1, world.draw()) },
        |world| unsafe {
            flipko_reader_new_bytes(c"".as_ptr(), GAMES.as_ptr(), GAMES.len(), null(), world.draw())
        },
        |world| unsafe { flipko_reader_next(world.draw(), world.draw()) },
        |world| unsafe { flipko_search_new(world.draw(), 1, null(), world.draw()) },
        |world| unsafe { flipko_query_new(world.draw()) },
        |world| unsafe { flipko_finder_new(world.draw(), 0, 1, world.draw()) },
        |world| unsafe { flipko_sampler_new(FLIPKO_GO, 3, 3, null(), null(), world.draw()) },
    ];
    for step in steps {
        assert_eq!(step(world), FLIPKO_OK);
        world.handles.settle();
    }
}

pub fn run(input: &[u8]) {
    let mut world =
        World { input, handles: Handles::new(), len: 1, reported: null_mut(), memory: Vec::new() };
    begin(&mut world);
    let mut before = stored(&world.handles);
    let mut last_needed = 0;
    for _ in 0..48 {
        if world.input.is_empty() {
            break;
        }
        let choice = usize::from(world.byte());
        world.len = match world.byte() {
            255 => last_needed,
            len => len.into(),
        };
        if choice < COSTLY.len() {
            world.len %= 8;
        }
        let Some(call) = COSTLY.iter().chain(FITTED).chain(CALLS).nth(choice) else { continue };

        let status = call(&mut world);
        let has_failed = status != FLIPKO_OK && status != FLIPKO_END;
        assert_ne!(status, FLIPKO_INTERNAL);
        assert!(!has_failed || !flipko_last_error().is_null());
        // SAFETY: it is null, or points into `memory`.
        if let Some(&needed) = unsafe { std::mem::take(&mut world.reported).as_ref() } {
            last_needed = needed;
        }
        world.handles.settle();
        world.memory.clear();

        let after = stored(&world.handles);
        assert!(!has_failed || after == before);
        before = after;
    }
}
