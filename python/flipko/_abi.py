"""The declarations of flipko.h. generate_abi.py writes this file; do not edit it."""

import ctypes as c
from typing import Any


class Opaque(c.Structure):
    """What a handle points to."""


class Sized(c.Structure):
    """A struct that starts with its own size."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(struct_size=c.sizeof(self), **fields)


VERSION_MAJOR = 0
VERSION_MINOR = 3
VERSION_PATCH = 0
OK = 0
NULL_POINTER = 1
INVALID_ARGUMENT = 2
BUFFER_TOO_SMALL = 3
WRONG_KIND = 4
UNREADABLE = 5
UNWRITABLE = 6
END = 7
INTERNAL = 8
OUT_OF_MEMORY = 9
INTERRUPTED = 10
SYSTEM = 11
ILLEGAL = 100
OCCUPIED = 101
SUICIDE = 102
KO = 103
SUPERKO = 104
NO_FLIPS = 105
OFF_BOARD = 106
GAME_OVER = 107
MUST_MOVE = 108
WRONG_TURN = 109
NO_LIBERTY = 110
EMPTY = 0
BLACK = 1
WHITE = -1
GO = 0
REVERSI = 1
IDENTITY = 0
ROTATE_90 = 1
ROTATE_180 = 2
ROTATE_270 = 3
FLIP_LEFT_RIGHT = 4
FLIP_TOP_BOTTOM = 5
TRANSPOSE = 6
ANTI_TRANSPOSE = 7
ALL_CORES = -1
KO_SIMPLE = 0
KO_POSITIONAL = 1
KO_SITUATIONAL = 2
SCORING_AREA = 0
SCORING_TERRITORY = 1
COMPENSATION_NONE = 0
COMPENSATION_PER_STONE = 1
COMPENSATION_PER_STONE_AFTER_FIRST = 2
PLACEMENT_FIXED = 0
PLACEMENT_FREE = 1
KO_VACATED = 3
LAYOUT_COMPACT = 0
LAYOUT_WIDE = 1
WORD_TURN = 0
WORD_IS_OVER = 1
WORD_MOVE_COUNT = 2
ENDING_UNKNOWN = 0
ENDING_MARGIN = 1
ENDING_RESIGNATION = 2
ENDING_TIME = 3
ENDING_FORFEIT = 4
ENDING_WIN = 5
ENDING_DRAW = 6
ENDING_VOID = 7
DEAD_FROM_MARKS = 0
DEAD_FROM_RULES = 1
DEAD_FROM_ESTIMATE = 2
DEAD_FROM_PASS_ALIVE = 3
ELEMENT_BYTE = 0
ELEMENT_FLOAT = 1
ELEMENT_BIT = 2
NETWORK_NONE = 0
NETWORK_KATAGO = 1
NETWORK_LEELA_ZERO = 2
SET_LEGAL = 0
SET_EMPTY = 1
SET_OWN = 2
SET_OTHER = 3
SET_OWN_ATARIS = 4
SET_OTHER_ATARIS = 5
SET_OWN_ATARI_LIBERTIES = 6
SET_OTHER_ATARI_LIBERTIES = 7
SET_CAPTURED = 8
SET_LADDERS = 9
GO_LAYOUT = 1
METHOD_PUCT = 0
METHOD_GUMBEL = 1
TEXT_BLACK_NAME = 0
TEXT_WHITE_NAME = 1
TEXT_RESULT = 2
TEXT_DATE = 3
TEXT_EVENT = 4
TEXT_PLACE = 5
TEXT_RULES = 6
TEXT_FORMAT = 7
TEXT_BLACK_RANK = 8
TEXT_WHITE_RANK = 9
TEXT_OVERTIME = 10
ROOT = 0
STONE_DEAD = 1
STONE_SEKI = 2
STONE_DOUBTFUL = 4
BY_PLAYER = 0
BY_BLACK = 1
BY_WHITE = 2
BY_RANK = 3
BY_BLACK_RANK = 4
BY_WHITE_RANK = 5
BY_DATE = 6
BY_WINNER = 7
BY_KIND = 8
BY_SIZE = 9
BY_KOMI = 10
BY_LENGTH = 11
BY_EVENT = 12
BY_PLACE = 13
MATCH_CORNER = 1
MATCH_FIXED_ORIENTATION = 2
MATCH_FIXED_COLORS = 4
NEXT_INSIDE = 0
NEXT_ELSEWHERE = 1
NEXT_PASS = 2
NEXT_END = 3
SYMMETRIES_NONE = 0
SYMMETRIES_RANDOM = 1
SYMMETRIES_ALL = 2
GO_MOST_WORDS = 10


class batch(Opaque):
    pass


class finder(Opaque):
    pass


class forest(Opaque):
    pass


class game(Opaque):
    pass


class position(Opaque):
    pass


class query(Opaque):
    pass


class reader(Opaque):
    pass


class record(Opaque):
    pass


class rng(Opaque):
    pass


class sampler(Opaque):
    pass


class search(Opaque):
    pass


class writer(Opaque):
    pass


class rules(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("ko", c.c_int32),
        ("suicide", c.c_int32),
        ("scoring", c.c_int32),
        ("compensation", c.c_int32),
        ("placement", c.c_int32),
        ("komi", c.c_double),
        ("name", c.c_uint32),
        ("reserved", c.c_uint32),
    )


class go_replay_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("width", c.c_int32),
        ("height", c.c_int32),
        ("ko", c.c_int32),
        ("layout", c.c_int32),
        ("explain", c.c_int32),
    )


class state(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("kind", c.c_int32),
        ("width", c.c_int32),
        ("height", c.c_int32),
        ("turn", c.c_int32),
        ("is_over", c.c_int32),
        ("ko", c.c_int32),
        ("handicap", c.c_int32),
        ("captured_by_black", c.c_uint32),
        ("captured_by_white", c.c_uint32),
        ("move_count", c.c_uint64),
        ("hash", c.c_uint64),
        ("handicap_left", c.c_int32),
        ("reserved", c.c_uint32),
    )


class list_maker(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("table", c.c_void_p),
        ("list", c.c_void_p),
        ("item", c.c_void_p),
        ("put", c.c_void_p),
        ("refusal", c.c_void_p),
    )


class verdict(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("ending", c.c_int32),
        ("winner", c.c_int32),
        ("has_margin", c.c_int32),
        ("margin", c.c_double),
    )


class count(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("dead_from", c.c_int32),
        ("margin", c.c_double),
        ("dead_count", c.c_uint64),
        ("added_count", c.c_uint64),
        ("is_sure", c.c_int32),
        ("reserved", c.c_int32),
    )


class tally(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("stones", c.c_uint32),
        ("territory", c.c_uint32),
        ("prisoners", c.c_uint32),
        ("compensation", c.c_uint32),
        ("reserved", c.c_uint32),
        ("komi", c.c_double),
        ("total", c.c_double),
        ("eyes_in_seki", c.c_uint32),
        ("false_eyes", c.c_uint32),
    )


class features(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("history", c.c_int32),
        ("liberties", c.c_int32),
        ("ko", c.c_int32),
        ("legal", c.c_int32),
        ("ladders", c.c_int32),
        ("pass_alive", c.c_int32),
        ("last_moves", c.c_int32),
        ("stable", c.c_int32),
        ("channels_first", c.c_int32),
        ("element", c.c_int32),
        ("network", c.c_int32),
    )


class picture_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("numbers", c.c_int32),
        ("black_name", c.c_char_p),
        ("white_name", c.c_char_p),
        ("result", c.c_char_p),
        ("first_move", c.c_int32),
        ("last_move", c.c_int32),
        ("crop", c.c_char_p),
    )


class go_view(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("width", c.c_int32),
        ("area", c.c_int32),
        ("words", c.c_int32),
        ("stride", c.c_size_t),
        ("cells", c.POINTER(c.c_uint32)),
        ("numbers", c.POINTER(c.c_uint16)),
        ("rings", c.POINTER(c.c_uint16)),
        ("chains", c.POINTER(c.c_uint16)),
        ("liberties", c.POINTER(c.c_uint64)),
        ("empty", c.POINTER(c.c_uint64)),
        ("ataris", c.POINTER(c.c_uint64)),
        ("legality", c.POINTER(c.c_uint32)),
        ("prisoners", c.POINTER(c.c_uint32)),
    )


class rollout_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("threads", c.c_int32),
        ("seed", c.c_uint64),
    )


class rollout_outputs(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("moves", c.POINTER(c.c_uint32)),
        ("moves_len", c.c_size_t),
        ("margins", c.POINTER(c.c_int32)),
        ("margins_len", c.c_size_t),
        ("owners", c.POINTER(c.c_float)),
        ("owners_len", c.c_size_t),
        ("actions", c.POINTER(c.c_int32)),
        ("actions_len", c.c_size_t),
        ("boards", c.POINTER(c.c_int8)),
        ("boards_len", c.c_size_t),
    )


class batch_outputs(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("planes", c.c_void_p),
        ("planes_len", c.c_size_t),
        ("masks", c.POINTER(c.c_uint8)),
        ("masks_len", c.c_size_t),
        ("rewards", c.POINTER(c.c_float)),
        ("rewards_len", c.c_size_t),
        ("terminated", c.POINTER(c.c_uint8)),
        ("terminated_len", c.c_size_t),
        ("truncated", c.POINTER(c.c_uint8)),
        ("truncated_len", c.c_size_t),
        ("turns", c.POINTER(c.c_int8)),
        ("turns_len", c.c_size_t),
        ("margins", c.POINTER(c.c_float)),
        ("margins_len", c.c_size_t),
        ("owners", c.POINTER(c.c_int8)),
        ("owners_len", c.c_size_t),
        ("globals", c.POINTER(c.c_float)),
        ("globals_len", c.c_size_t),
    )


class batch_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("max_moves", c.c_int32),
        ("auto_reset", c.c_int32),
        ("threads", c.c_int32),
        ("seed", c.c_uint64),
        ("estimate", c.c_int32),
        ("reserved", c.c_uint32),
    )


class forest_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("max_moves", c.c_int32),
        ("estimate", c.c_int32),
        ("threads", c.c_int32),
    )


class search_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("method", c.c_int32),
        ("seed", c.c_uint64),
        ("leaves", c.c_int32),
        ("symmetries", c.c_int32),
        ("auto_reset", c.c_int32),
        ("max_moves", c.c_int32),
        ("estimate", c.c_int32),
        ("threads", c.c_int32),
        ("exploration", c.c_double),
        ("noise", c.c_double),
        ("alpha", c.c_double),
        ("temperature", c.c_double),
        ("temperature_moves", c.c_int32),
        ("considered", c.c_int32),
        ("gumbel_scale", c.c_double),
    )


class found_outputs(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("actions", c.POINTER(c.c_int32)),
        ("actions_len", c.c_size_t),
        ("policies", c.POINTER(c.c_float)),
        ("policies_len", c.c_size_t),
        ("values", c.POINTER(c.c_float)),
        ("values_len", c.c_size_t),
        ("visits", c.POINTER(c.c_uint32)),
        ("visits_len", c.c_size_t),
    )


class reader_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("width", c.c_int32),
        ("height", c.c_int32),
        ("may_be_empty", c.c_int32),
        ("encoding", c.c_char_p),
    )


class progress(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("is_used_up", c.c_uint32),
        ("index", c.c_uint64),
        ("skipped", c.c_uint64),
        ("bytes_read", c.c_uint64),
        ("doubts", c.c_uint32),
        ("is_file_fault", c.c_uint32),
    )


class info(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("kind", c.c_int32),
        ("width", c.c_int32),
        ("height", c.c_int32),
        ("has_outcome", c.c_int32),
        ("outcome", c.c_int32),
        ("has_komi", c.c_int32),
        ("reserved", c.c_uint32),
        ("komi", c.c_double),
        ("handicap", c.c_int32),
        ("ending", c.c_int32),
        ("has_margin", c.c_int32),
        ("has_time", c.c_int32),
        ("margin", c.c_double),
        ("time", c.c_double),
        ("year", c.c_int32),
        ("month", c.c_int32),
        ("day", c.c_int32),
        ("has_unknown_rules", c.c_int32),
        ("is_anti_othello", c.c_int32),
        ("reserved_too", c.c_uint32),
    )


class continuation(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("next", c.c_int32),
        ("color", c.c_int32),
        ("row", c.c_int32),
        ("col", c.c_int32),
        ("label", c.c_int32),
        ("games", c.c_uint64),
        ("wins", c.c_uint64),
        ("losses", c.c_uint64),
    )


class sampler_options(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("symmetries", c.c_int32),
        ("seed", c.c_uint64),
        ("shuffle", c.c_uint64),
        ("threads", c.c_int32),
        ("endings", c.c_int32),
        ("refuses_other_boards", c.c_int32),
        ("shard", c.c_uint32),
        ("shards", c.c_uint32),
        ("reserved", c.c_uint32),
        ("length", c.c_uint64),
    )


class sampler_outputs(Sized):
    _fields_ = (
        ("struct_size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("planes", c.c_void_p),
        ("planes_len", c.c_size_t),
        ("masks", c.POINTER(c.c_uint8)),
        ("masks_len", c.c_size_t),
        ("actions", c.POINTER(c.c_int32)),
        ("actions_len", c.c_size_t),
        ("outcomes", c.POINTER(c.c_float)),
        ("outcomes_len", c.c_size_t),
        ("has_outcome", c.POINTER(c.c_uint8)),
        ("has_outcome_len", c.c_size_t),
        ("has_ending", c.POINTER(c.c_uint8)),
        ("has_ending_len", c.c_size_t),
        ("game_ids", c.POINTER(c.c_uint64)),
        ("game_ids_len", c.c_size_t),
        ("move_numbers", c.POINTER(c.c_int32)),
        ("move_numbers_len", c.c_size_t),
        ("movers", c.POINTER(c.c_int8)),
        ("movers_len", c.c_size_t),
        ("margins", c.POINTER(c.c_float)),
        ("margins_len", c.c_size_t),
        ("owners", c.POINTER(c.c_int8)),
        ("owners_len", c.c_size_t),
        ("globals", c.POINTER(c.c_float)),
        ("globals_len", c.c_size_t),
    )


# fmt: off
interrupt_check = c.CFUNCTYPE(c.c_int32, c.c_void_p)

evaluate = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_size_t, c.POINTER(batch_outputs), c.POINTER(c.c_float), c.POINTER(c.c_float))

# The result, and then the parameters.
SIGNATURES: dict[str, list[Any]] = {
    "flipko_last_error": [c.c_char_p],
    "flipko_last_errno": [c.c_int32],
    "flipko_status_name": [c.c_char_p, c.c_int32],
    "flipko_status_text": [c.c_char_p, c.c_int32],
    "flipko_version": [c.c_char_p],
    "flipko_simd": [c.c_char_p],
    "flipko_set_interrupt": [None, interrupt_check, c.c_void_p],
    "flipko_rng_new": [c.c_int32, c.c_uint64, c.c_uint64, c.POINTER(c.POINTER(rng))],
    "flipko_rng_clone": [c.c_int32, c.POINTER(rng), c.POINTER(c.POINTER(rng))],
    "flipko_rng_save": [c.c_int32, c.POINTER(rng), c.POINTER(c.c_uint64)],
    "flipko_rng_load": [c.c_int32, c.c_uint64, c.POINTER(c.POINTER(rng))],
    "flipko_rng_free": [None, c.POINTER(rng)],
    "flipko_rules_named": [c.c_int32, c.c_char_p, c.POINTER(rules)],
    "flipko_rules_name": [c.c_int32, c.POINTER(rules), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_reversi_replay": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_go_replay": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(go_replay_options), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_new_go": [c.c_int32, c.c_int32, c.c_int32, c.POINTER(rules), c.POINTER(c.POINTER(game))],
    "flipko_game_new_reversi": [c.c_int32, c.c_int32, c.POINTER(c.c_int8), c.c_size_t, c.c_int32, c.POINTER(c.POINTER(game))],
    "flipko_game_clone": [c.c_int32, c.POINTER(game), c.POINTER(c.POINTER(game))],
    "flipko_game_free": [None, c.POINTER(game)],
    "flipko_game_release": [None, c.POINTER(c.POINTER(game))],
    "flipko_game_equal": [c.c_int32, c.POINTER(game), c.POINTER(game), c.POINTER(c.c_int32)],
    "flipko_game_state": [c.c_int32, c.POINTER(game), c.POINTER(state)],
    "flipko_game_board": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_play": [c.c_int32, c.POINTER(game), c.c_int32],
    "flipko_game_play_as": [c.c_int32, c.POINTER(game), c.c_int32, c.c_int32],
    "flipko_game_replay": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_undo": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32)],
    "flipko_game_moves": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_last_move": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.POINTER(c.c_int32)],
    "flipko_game_last_taken": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_legal_moves": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_legal_mask": [c.c_int32, c.POINTER(game), c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_random_move": [c.c_int32, c.POINTER(game), c.POINTER(rng), c.POINTER(c.c_int32)],
    "flipko_game_parse_move": [c.c_int32, c.POINTER(game), c.c_char_p, c.POINTER(c.c_int32)],
    "flipko_game_format_move": [c.c_int32, c.POINTER(game), c.c_int32, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_transformed": [c.c_int32, c.POINTER(game), c.c_int32, c.POINTER(c.POINTER(game))],
    "flipko_game_transform_move": [c.c_int32, c.POINTER(game), c.c_int32, c.c_int32, c.POINTER(c.c_int32)],
    "flipko_game_canonical": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32)],
    "flipko_game_perft": [c.c_int32, c.POINTER(game), c.c_int32, c.c_int32, c.POINTER(c.c_uint64)],
    "flipko_game_save": [c.c_int32, c.POINTER(game), c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_load": [c.c_int32, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.POINTER(game))],
    "flipko_game_rules": [c.c_int32, c.POINTER(game), c.POINTER(rules)],
    "flipko_game_set_turn": [c.c_int32, c.POINTER(game), c.c_int32],
    "flipko_game_setup": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.POINTER(c.c_int8), c.c_size_t],
    "flipko_game_fixed_handicap": [c.c_int32, c.POINTER(game), c.c_int32],
    "flipko_game_free_handicap": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t],
    "flipko_game_declare_handicap": [c.c_int32, c.POINTER(game), c.c_int32],
    "flipko_game_chain": [c.c_int32, c.POINTER(game), c.c_int32, c.POINTER(c.c_int8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_liberties": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_ladders": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_pass_alive": [c.c_int32, c.POINTER(game), c.c_int32, c.POINTER(c.c_int8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_legal_list": [c.c_void_p, c.POINTER(game), c.POINTER(list_maker)],
    "flipko_game_verdict": [c.c_int32, c.POINTER(game), c.POINTER(verdict)],
    "flipko_game_end_by_loss": [c.c_int32, c.POINTER(game), c.c_int32, c.c_int32],
    "flipko_game_end_by_draw": [c.c_int32, c.POINTER(game)],
    "flipko_game_end_without_result": [c.c_int32, c.POINTER(game)],
    "flipko_game_resume": [c.c_int32, c.POINTER(game)],
    "flipko_game_set_dead": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t],
    "flipko_game_dead": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(c.c_int32)],
    "flipko_game_set_komi": [c.c_int32, c.POINTER(game), c.c_double],
    "flipko_game_settle": [c.c_int32, c.POINTER(game), c.POINTER(count), c.POINTER(tally), c.POINTER(tally), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_int32), c.c_size_t],
    "flipko_game_score_go": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(tally), c.POINTER(tally)],
    "flipko_game_owners": [c.c_int32, c.POINTER(game), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_int8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_score_reversi": [c.c_int32, c.POINTER(game), c.c_int32, c.POINTER(tally), c.POINTER(tally)],
    "flipko_game_text": [c.c_int32, c.POINTER(game), c.POINTER(picture_options), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_svg": [c.c_int32, c.POINTER(game), c.POINTER(picture_options), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_node_svg": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(rules), c.POINTER(picture_options), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_features_shape": [c.c_int32, c.POINTER(features), c.c_int32, c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_features_names": [c.c_int32, c.POINTER(features), c.c_int32, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_features_globals": [c.c_int32, c.POINTER(features), c.POINTER(c.c_size_t)],
    "flipko_game_planes": [c.c_int32, c.POINTER(game), c.c_int32, c.c_int32, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_features": [c.c_int32, c.POINTER(game), c.POINTER(features), c.c_int32, c.c_int32, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_float_features": [c.c_int32, c.POINTER(game), c.POINTER(features), c.c_int32, c.c_int32, c.POINTER(c.c_float), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_globals": [c.c_int32, c.POINTER(game), c.POINTER(features), c.c_int32, c.POINTER(c.c_float), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_new": [c.c_int32, c.POINTER(game), c.POINTER(c.POINTER(position))],
    "flipko_position_clone": [c.c_int32, c.POINTER(position), c.POINTER(c.POINTER(position))],
    "flipko_position_free": [None, c.POINTER(position)],
    "flipko_position_copy": [c.c_int32, c.POINTER(position), c.POINTER(position)],
    "flipko_position_state": [c.c_int32, c.POINTER(position), c.POINTER(state)],
    "flipko_position_board": [c.c_int32, c.POINTER(position), c.POINTER(c.c_int8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_play": [c.c_int32, c.POINTER(position), c.c_int32],
    "flipko_position_replay": [c.c_int32, c.POINTER(position), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_legal_mask": [c.c_int32, c.POINTER(position), c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_random_move": [c.c_int32, c.POINTER(position), c.POINTER(rng), c.POINTER(c.c_int32)],
    "flipko_position_transform": [c.c_int32, c.POINTER(position), c.c_int32],
    "flipko_position_canonical": [c.c_int32, c.POINTER(position), c.POINTER(c.c_int32)],
    "flipko_reversi_moves": [c.c_uint64, c.c_uint64, c.c_uint64],
    "flipko_reversi_flips": [c.c_uint64, c.c_uint64, c.c_uint64, c.c_int32],
    "flipko_reversi_stable": [c.c_uint64, c.c_uint64, c.c_uint64],
    "flipko_reversi_transform": [c.c_uint64, c.c_uint64, c.c_int32],
    "flipko_reversi_canonical": [c.c_int32, c.c_uint64, c.c_uint64],
    "flipko_reversi_hash": [c.c_uint64, c.c_uint64, c.c_uint64],
    "flipko_position_at": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_int32)],
    "flipko_position_is_legal": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_int32)],
    "flipko_position_points": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_bits": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_uint64), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_chain": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_liberties": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_pattern": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(c.c_uint16)],
    "flipko_position_count": [c.c_int32, c.POINTER(position), c.POINTER(c.c_int32), c.POINTER(c.c_int32)],
    "flipko_position_replay_with_masks": [c.c_int32, c.POINTER(position), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_position_view": [c.c_int32, c.POINTER(position), c.c_int32, c.POINTER(go_view)],
    "flipko_position_max_moves": [c.c_int32, c.POINTER(position), c.POINTER(c.c_size_t)],
    "flipko_position_rollouts": [c.c_int32, c.POINTER(position), c.c_size_t, c.POINTER(rollout_options), c.POINTER(rollout_outputs)],
    "flipko_batch_new": [c.c_int32, c.POINTER(game), c.c_size_t, c.POINTER(batch_options), c.POINTER(c.POINTER(batch))],
    "flipko_batch_new_from": [c.c_int32, c.POINTER(c.POINTER(game)), c.c_size_t, c.c_size_t, c.POINTER(batch_options), c.POINTER(c.POINTER(batch))],
    "flipko_batch_free": [None, c.POINTER(batch)],
    "flipko_batch_set_features": [c.c_int32, c.POINTER(batch), c.POINTER(features)],
    "flipko_batch_features": [c.c_int32, c.POINTER(batch), c.POINTER(features)],
    "flipko_batch_len": [c.c_int32, c.POINTER(batch), c.POINTER(c.c_size_t)],
    "flipko_batch_reset": [c.c_int32, c.POINTER(batch), c.POINTER(batch_outputs)],
    "flipko_batch_reset_games": [c.c_int32, c.POINTER(batch), c.POINTER(c.c_size_t), c.c_size_t, c.POINTER(batch_outputs)],
    "flipko_batch_step": [c.c_int32, c.POINTER(batch), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(batch_outputs), c.POINTER(c.c_size_t)],
    "flipko_batch_observe": [c.c_int32, c.POINTER(batch), c.POINTER(batch_outputs)],
    "flipko_batch_random_actions": [c.c_int32, c.POINTER(batch), c.POINTER(c.c_int32), c.c_size_t],
    "flipko_batch_game": [c.c_int32, c.POINTER(batch), c.c_size_t, c.POINTER(c.POINTER(game))],
    "flipko_batch_set_game": [c.c_int32, c.POINTER(batch), c.c_size_t, c.POINTER(game), c.POINTER(batch_outputs)],
    "flipko_batch_finished": [c.c_int32, c.POINTER(batch), c.POINTER(c.c_size_t), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_batch_finished_game": [c.c_int32, c.POINTER(batch), c.c_size_t, c.POINTER(c.POINTER(game))],
    "flipko_batch_save": [c.c_int32, c.POINTER(batch), c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_batch_load": [c.c_int32, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.POINTER(batch))],
    "flipko_forest_new": [c.c_int32, c.POINTER(c.POINTER(game)), c.c_size_t, c.c_int32, c.POINTER(c.POINTER(forest))],
    "flipko_forest_new_with": [c.c_int32, c.POINTER(c.POINTER(game)), c.c_size_t, c.POINTER(forest_options), c.POINTER(c.POINTER(forest))],
    "flipko_forest_free": [None, c.POINTER(forest)],
    "flipko_forest_set_features": [c.c_int32, c.POINTER(forest), c.POINTER(features)],
    "flipko_forest_add": [c.c_int32, c.POINTER(forest), c.POINTER(c.POINTER(game)), c.c_size_t, c.POINTER(c.c_uint64)],
    "flipko_forest_len": [c.c_int32, c.POINTER(forest), c.POINTER(c.c_size_t)],
    "flipko_forest_expand": [c.c_int32, c.POINTER(forest), c.POINTER(c.c_uint64), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_uint64), c.POINTER(batch_outputs), c.POINTER(c.c_size_t)],
    "flipko_forest_observe": [c.c_int32, c.POINTER(forest), c.POINTER(c.c_uint64), c.c_size_t, c.POINTER(batch_outputs)],
    "flipko_forest_game": [c.c_int32, c.POINTER(forest), c.c_uint64, c.POINTER(c.POINTER(game))],
    "flipko_forest_reroot": [c.c_int32, c.POINTER(forest), c.POINTER(c.c_uint64), c.c_size_t],
    "flipko_search_new": [c.c_int32, c.POINTER(c.POINTER(game)), c.c_size_t, c.POINTER(search_options), c.POINTER(c.POINTER(search))],
    "flipko_search_free": [None, c.POINTER(search)],
    "flipko_search_set_features": [c.c_int32, c.POINTER(search), c.POINTER(features)],
    "flipko_search_run": [c.c_int32, c.POINTER(search), c.c_size_t, evaluate, c.c_void_p, c.POINTER(found_outputs)],
    "flipko_search_start": [c.c_int32, c.POINTER(search), c.c_size_t],
    "flipko_search_leaves": [c.c_int32, c.POINTER(search), c.POINTER(batch_outputs), c.POINTER(c.c_size_t)],
    "flipko_search_backup": [c.c_int32, c.POINTER(search), c.POINTER(c.c_float), c.c_size_t, c.POINTER(c.c_float), c.c_size_t],
    "flipko_search_found": [c.c_int32, c.POINTER(search), c.POINTER(found_outputs)],
    "flipko_search_play": [c.c_int32, c.POINTER(search), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(batch_outputs), c.POINTER(c.c_size_t)],
    "flipko_search_observe": [c.c_int32, c.POINTER(search), c.POINTER(batch_outputs)],
    "flipko_search_game": [c.c_int32, c.POINTER(search), c.c_size_t, c.POINTER(c.POINTER(game))],
    "flipko_reader_new_path": [c.c_int32, c.c_char_p, c.POINTER(reader_options), c.POINTER(c.POINTER(reader))],
    "flipko_reader_new_paths": [c.c_int32, c.POINTER(c.c_char_p), c.c_size_t, c.POINTER(reader_options), c.POINTER(c.POINTER(reader))],
    "flipko_reader_new_bytes": [c.c_int32, c.c_char_p, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(reader_options), c.POINTER(c.POINTER(reader))],
    "flipko_reader_free": [None, c.POINTER(reader)],
    "flipko_reader_keep_shard": [c.c_int32, c.POINTER(reader), c.c_size_t, c.c_size_t],
    "flipko_reader_shuffle_files": [c.c_int32, c.POINTER(reader), c.c_uint64],
    "flipko_reader_next_file": [c.c_int32, c.POINTER(reader)],
    "flipko_reader_next": [c.c_int32, c.POINTER(reader), c.POINTER(c.POINTER(record))],
    "flipko_reader_peek": [c.c_int32, c.POINTER(reader), c.POINTER(c.POINTER(record))],
    "flipko_reader_file": [c.c_int32, c.POINTER(reader), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_reader_doubts": [c.c_int32, c.POINTER(reader), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_reader_share_doubts": [c.c_int32, c.POINTER(reader), c.POINTER(reader)],
    "flipko_reader_progress": [c.c_int32, c.POINTER(reader), c.POINTER(progress)],
    "flipko_record_new": [c.c_int32, c.POINTER(game), c.POINTER(c.c_char_p), c.c_size_t, c.POINTER(c.POINTER(record))],
    "flipko_record_clone": [c.c_int32, c.POINTER(record), c.POINTER(c.POINTER(record))],
    "flipko_record_free": [None, c.POINTER(record)],
    "flipko_record_info": [c.c_int32, c.POINTER(record), c.POINTER(info)],
    "flipko_record_text": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_record_set_text": [c.c_int32, c.POINTER(record), c.c_int32, c.c_char_p],
    "flipko_record_set_komi": [c.c_int32, c.POINTER(record), c.POINTER(c.c_double)],
    "flipko_record_set_time": [c.c_int32, c.POINTER(record), c.POINTER(c.c_double)],
    "flipko_record_moves": [c.c_int32, c.POINTER(record), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_record_game": [c.c_int32, c.POINTER(record), c.POINTER(rules), c.c_size_t, c.POINTER(c.POINTER(game))],
    "flipko_record_check": [c.c_int32, c.POINTER(record), c.POINTER(rules), c.POINTER(c.c_size_t)],
    "flipko_record_write": [c.c_int32, c.POINTER(record), c.c_char_p, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_record_lost": [c.c_int32, c.POINTER(record), c.c_char_p, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_record_save": [c.c_int32, c.POINTER(record), c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_record_load": [c.c_int32, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.POINTER(record))],
    "flipko_record_id": [c.c_int32, c.POINTER(record), c.POINTER(c.c_uint64)],
    "flipko_node_parent": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_int32)],
    "flipko_node_children": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_node_move": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32)],
    "flipko_node_game": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(rules), c.POINTER(c.POINTER(game))],
    "flipko_node_names": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_node_texts": [c.c_int32, c.POINTER(record), c.c_int32, c.c_char_p, c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_node_points": [c.c_int32, c.POINTER(record), c.c_int32, c.c_char_p, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_node_set_texts": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(rules), c.c_char_p, c.POINTER(c.c_char_p), c.c_size_t],
    "flipko_node_set_points": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(rules), c.c_char_p, c.POINTER(c.c_int32), c.c_size_t],
    "flipko_node_set_labels": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_char_p), c.c_size_t],
    "flipko_node_add_move": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(rules), c.c_int32, c.c_int32, c.POINTER(c.c_int32)],
    "flipko_node_add_empty": [c.c_int32, c.POINTER(record), c.c_int32, c.POINTER(c.c_int32)],
    "flipko_node_remove": [c.c_int32, c.POINTER(record), c.c_int32],
    "flipko_node_promote": [c.c_int32, c.POINTER(record), c.c_int32],
    "flipko_record_bad_nodes": [c.c_int32, c.POINTER(record), c.POINTER(rules), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_game_estimate": [c.c_int32, c.POINTER(game), c.POINTER(c.c_uint8), c.POINTER(c.c_float), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(c.c_int32)],
    "flipko_record_check_marks": [c.c_int32, c.POINTER(record)],
    "flipko_record_end_by_count": [c.c_int32, c.POINTER(record), c.POINTER(rules), c.POINTER(c.c_int32), c.c_size_t],
    "flipko_record_end_by_loss": [c.c_int32, c.POINTER(record), c.c_int32, c.c_int32],
    "flipko_writer_new": [c.c_int32, c.c_char_p, c.c_char_p, c.POINTER(c.POINTER(writer))],
    "flipko_writer_free": [None, c.POINTER(writer)],
    "flipko_writer_add": [c.c_int32, c.POINTER(writer), c.POINTER(record)],
    "flipko_writer_finish": [c.c_int32, c.POINTER(writer)],
    "flipko_writer_lost": [c.c_int32, c.POINTER(writer), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_query_new": [c.c_int32, c.POINTER(c.POINTER(query))],
    "flipko_query_free": [None, c.POINTER(query)],
    "flipko_query_require": [c.c_int32, c.POINTER(query), c.c_int32, c.c_char_p],
    "flipko_query_set_pattern": [c.c_int32, c.POINTER(query), c.c_char_p, c.c_int32],
    "flipko_query_set_position": [c.c_int32, c.POINTER(query), c.POINTER(game), c.c_int32],
    "flipko_finder_new": [c.c_int32, c.POINTER(query), c.c_int32, c.c_int32, c.POINTER(c.POINTER(finder))],
    "flipko_finder_free": [None, c.POINTER(finder)],
    "flipko_finder_next": [c.c_int32, c.POINTER(finder), c.POINTER(reader), c.POINTER(c.c_int32), c.POINTER(c.POINTER(record))],
    "flipko_finder_gather": [c.c_int32, c.POINTER(finder), c.POINTER(reader)],
    "flipko_finder_dropped": [c.c_int32, c.POINTER(finder), c.c_size_t, c.c_int32, c.POINTER(c.c_size_t), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_finder_continuation": [c.c_int32, c.POINTER(finder), c.c_size_t, c.POINTER(continuation)],
    "flipko_finder_text": [c.c_int32, c.POINTER(finder), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_finder_svg": [c.c_int32, c.POINTER(finder), c.POINTER(c.c_char), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_sampler_new": [c.c_int32, c.c_int32, c.c_int32, c.c_int32, c.POINTER(rules), c.POINTER(sampler_options), c.POINTER(c.POINTER(sampler))],
    "flipko_sampler_free": [None, c.POINTER(sampler)],
    "flipko_sampler_set_features": [c.c_int32, c.POINTER(sampler), c.POINTER(features)],
    "flipko_sampler_set_rules": [c.c_int32, c.POINTER(sampler), c.POINTER(rules)],
    "flipko_sampler_begin": [c.c_int32, c.POINTER(sampler), c.POINTER(reader)],
    "flipko_sampler_load": [c.c_int32, c.POINTER(sampler), c.POINTER(record)],
    "flipko_sampler_load_from": [c.c_int32, c.POINTER(sampler), c.POINTER(reader), c.POINTER(record)],
    "flipko_sampler_fill": [c.c_int32, c.POINTER(sampler), c.POINTER(reader), c.POINTER(sampler_outputs), c.POINTER(c.c_size_t)],
    "flipko_sampler_wants_more": [c.c_int32, c.POINTER(sampler), c.POINTER(c.c_int32)],
    "flipko_sampler_save": [c.c_int32, c.POINTER(sampler), c.c_uint64, c.POINTER(c.c_uint8), c.c_size_t, c.POINTER(c.c_size_t)],
    "flipko_sampler_resume": [c.c_int32, c.POINTER(sampler), c.POINTER(c.c_uint8), c.c_size_t],
    "flipko_sampler_drain": [c.c_int32, c.POINTER(sampler)],
    "flipko_sampler_skipped": [c.c_int32, c.POINTER(sampler), c.POINTER(c.c_uint64)],
    "flipko_sampler_skipped_anti_othello": [c.c_int32, c.POINTER(sampler), c.POINTER(c.c_uint64)],
    "flipko_transform": [c.c_int32, c.c_int32, c.c_int32, c.c_uint32, c.c_uint32, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.c_void_p, c.c_void_p, c.c_size_t],
}
