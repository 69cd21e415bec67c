"""The declarations of flipko.h that the package uses. A test holds them to the header."""

from ctypes import Structure, c_char_p, c_double, c_size_t, c_void_p, sizeof
from ctypes import c_int32 as i32
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from typing import Any, ClassVar

OK, BUFFER_TOO_SMALL, UNREADABLE, END, ILLEGAL = 0, 3, 5, 7, 100
GO, REVERSI = 0, 1
ALL_CORES = -1

# For each prefix of the header's constants, the names that follow it, in the order of their values.
CHOICES = {
    "KO": ("simple", "positional", "situational", "vacated"),
    "SCORING": ("area", "territory"),
    "COMPENSATION": ("none", "per_stone", "per_stone_after_first"),
    "PLACEMENT": ("fixed", "free"),
    "LAYOUT": ("compact", "wide"),
    "SYMMETRIES": ("none", "random", "all"),
    "TEXT": ("black_name", "white_name", "result", "date", "event", "place", "rules", "format"),
}


class Sized(Structure):
    """A struct that starts with its own size."""

    _fields_: ClassVar[list[tuple[str, Any]]] = [("struct_size", u32)]

    def __init__(self, **fields: Any) -> None:
        super().__init__(struct_size=sizeof(self), **fields)


def _each(kind: type[Any], names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


def _arrays(names: str) -> list[tuple[str, Any]]:
    pairs = [((name, c_void_p), (f"{name}_len", c_size_t)) for name in names.split()]
    return [("reserved", u32), *(field for pair in pairs for field in pair)]


class go_replay_options(Sized):
    _fields_ = _each(i32, "width height ko layout explain")


class rules(Sized):
    _fields_ = [*_each(i32, "ko suicide scoring compensation placement"), ("komi", c_double)]


class state(Sized):
    _fields_ = [
        *_each(i32, "kind width height turn is_over ko handicap"),
        *_each(u32, "captured_by_black captured_by_white"),
        *_each(u64, "move_count hash"),
    ]


class tally(Sized):
    _fields_ = [
        *_each(u32, "stones territory prisoners compensation reserved"),
        *_each(c_double, "komi total"),
    ]


class picture_options(Sized):
    _fields_ = [("numbers", i32), *_each(c_char_p, "black_name white_name result")]


class batch_options(Sized):
    _fields_ = [*_each(i32, "max_moves auto_reset threads"), ("seed", u64)]


class batch_outputs(Sized):
    _fields_ = _arrays("planes masks rewards terminated truncated turns")


class reader_options(Sized):
    _fields_ = _each(i32, "width height may_be_empty")


class progress(Sized):
    _fields_ = [("reserved", u32), *_each(u64, "index skipped bytes_read")]


class info(Sized):
    _fields_ = [
        *_each(i32, "kind width height has_outcome outcome has_komi"),
        ("reserved", u32),
        ("komi", c_double),
    ]


class sampler_options(Sized):
    _fields_ = [("symmetries", i32), ("seed", u64)]


class sampler_outputs(Sized):
    _fields_ = _arrays("planes masks actions outcomes has_outcome")


TYPES = {"p": c_void_p, "i": i32, "n": c_size_t, "u": u64, "s": c_char_p, "v": None}

# The result and then the parameters, as letters of TYPES.
SIGNATURES = {
    "last_error": "s",
    "status_name": "s i",
    "version": "s",
    "simd": "s",
    "reversi_replay": "i pnpnp",
    "go_replay": "i pnppnp",
    "rules_named": "i pp",
    "rules_name": "i ppnp",
    "game_new_go": "i iipp",
    "game_new_reversi": "i ipnip",
    "game_clone": "i pp",
    "game_free": "v p",
    "game_equal": "i ppp",
    "game_state": "i pp",
    "game_board": "i ppnp",
    "game_play": "i pi",
    "game_play_as": "i pii",
    "game_replay": "i ppnp",
    "game_undo": "i pp",
    "game_moves": "i ppnp",
    "game_legal_moves": "i ppnp",
    "game_legal_mask": "i ppnp",
    "game_random_move": "i ppp",
    "game_parse_move": "i ppp",
    "game_format_move": "i pipnp",
    "game_transformed": "i pip",
    "game_transform_move": "i piip",
    "game_canonical": "i pp",
    "game_perft": "i piip",
    "game_save": "i ppnp",
    "game_load": "i pnp",
    "game_rules": "i pp",
    "game_resume": "i p",
    "game_set_turn": "i pi",
    "game_setup": "i pppn",
    "game_fixed_handicap": "i pi",
    "game_free_handicap": "i ppn",
    "game_chain": "i pipnp",
    "game_pass_alive": "i pipnp",
    "game_score_go": "i ppnpp",
    "game_owners": "i ppnpnp",
    "game_score_reversi": "i pipp",
    "game_text": "i pppnp",
    "game_svg": "i pppnp",
    "game_planes": "i piipnp",
    "rng_new": "i uup",
    "rng_clone": "i pp",
    "rng_free": "v p",
    "position_new": "i pp",
    "position_free": "v p",
    "position_playouts": "i puppn",
    "batch_new": "i pnpp",
    "batch_free": "v p",
    "batch_reset": "i pp",
    "batch_step": "i ppnpp",
    "batch_random_actions": "i ppn",
    "reader_new_path": "i ppp",
    "reader_new_bytes": "i ppnpp",
    "reader_free": "v p",
    "reader_next": "i pp",
    "reader_file": "i ppnp",
    "reader_progress": "i pp",
    "record_new": "i ppnp",
    "record_free": "v p",
    "record_info": "i pp",
    "record_text": "i pipnp",
    "record_moves": "i ppnp",
    "record_game": "i ppnp",
    "record_check": "i ppp",
    "record_write": "i pppnp",
    "record_lost": "i pppnp",
    "sampler_new": "i iiippp",
    "sampler_free": "v p",
    "sampler_load": "i pp",
    "sampler_fill": "i pppp",
    "sampler_skipped": "i pp",
}
