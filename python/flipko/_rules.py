"""Go rules as data."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass, field
from typing import Any

from . import _abi
from ._native import lib, result, text
from ._values import choice, choices, encode

_CHOSEN = ("ko", "scoring", "compensation", "placement")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set. Start from `Rules.named`, and change fields with `dataclasses.replace`."""

    ko: str
    """One of "simple", "positional" and "situational"."""
    suicide: bool
    """Whether suicide of several stones is allowed."""
    scoring: str
    """Either "area" or "territory"."""
    komi: float
    compensation: str
    """White's points for a handicap: "none", "per_stone" or "per_stone_after_first"."""
    placement: str
    """Where handicap stones go by custom: "fixed" or "free"."""
    _name: int = field(default=0, compare=False, repr=False)

    @classmethod
    def named(cls, name: str) -> Rules:
        """The set called "japanese", "aga", "tromp-taylor" and so on, or as records call it."""
        return from_c(_named(encode(name)))

    @property
    def name(self) -> str | None:
        """The name of a set that equals this one in all but komi."""
        return text(lib.flipko_rules_name, to_c(self)) or None


@functools.lru_cache
def _named(name: bytes) -> Any:
    return result(_abi.rules, lib.flipko_rules_named, name)


def from_c(rules: _abi.rules) -> Rules:
    names = {item: choices(item.upper())[getattr(rules, item)] for item in _CHOSEN}
    return Rules(suicide=bool(rules.suicide), komi=rules.komi, _name=rules.name, **names)


def resolve(rules: str | Rules) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.named(rules)


def to_c(rules: str | Rules | None) -> Any:
    """What passes as a pointer to `rules`, or null."""
    if rules is None:
        return None
    if not isinstance(rules, Rules):
        return _abi.rules.from_buffer_copy(_named(encode(rules)))
    codes = {item: choice(item.upper(), getattr(rules, item)) for item in _CHOSEN}
    return _abi.rules(suicide=bool(rules.suicide), komi=rules.komi, name=rules._name, **codes)


def for_record(rules: str | Rules | None) -> Any:
    """`to_c`, for a record that is to keep its own komi."""
    given = to_c(rules)
    if given is not None:
        given.komi = math.nan
    return given
