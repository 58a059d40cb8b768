from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

import pytest

from desktop_agent.config.typed_json import decode, encode, merge
from desktop_agent.core.base.ranges import Between


@dataclass(frozen=True)
class Rule:
    pattern: str
    allow: bool = False


@dataclass(frozen=True)
class Window:
    width: Annotated[int, Between(100)] = 800
    height: int = 600


@dataclass(frozen=True)
class Sample:
    cap: Annotated[float, Between(0, 100)] | None = None
    level: Literal[1, 2] = 2
    window: Window = field(default_factory=Window)
    rules: tuple[Rule, ...] = ()
    servers: dict[str, Window] = field(default_factory=dict)


def test_every_kind_of_field_makes_the_round_trip():
    sample = Sample(2.5, 1, Window(100, 1), (Rule("*.txt", allow=True), Rule("*")), {"a": Window()})

    assert decode(Sample, encode(sample)) == (sample, [])
    assert decode(Sample, merge(Sample, {}, sample)) == (sample, [])
    assert decode(Sample, merge(Sample, encode(sample), Sample())) == (Sample(), [])


@pytest.mark.parametrize(
    ("document", "problem"),
    [
        ({"cap": 101}, "“cap” must be from 0 to 100."),
        ({"cap": float("nan")}, "“cap” must be a number."),
        ({"cap": 10**400}, "“cap” must be a number."),
        ({"level": True}, "“level” must be one of 1, 2."),
        ({"window": None}, "“window” must be an object, in { }."),
        ({"window": {"width": 99}}, "“window.width” must be at least 100."),
        ({"window": {"height": True}}, "“window.height” must be a whole number."),
        ({"rules": "all"}, "“rules” must be a list, in [ ]."),
        ({"rules": [{}]}, "“rules[0]” must have “pattern”."),
        ({"rules": [{"pattern": 1}]}, "“rules[0]” has an unusable “pattern”, which must be text."),
        ({"servers": {"a": 1}}, "“servers.a” must be an object, in { }."),
    ],
)
def test_a_bad_value_is_named_and_falls_back(document, problem):
    assert decode(Sample, document) == (Sample(), [problem])


def test_a_change_keeps_what_was_not_understood_at_every_depth():
    stored = {
        "window": {"width": "wide", "x": 1},
        "rules": [{"pattern": "a", "x": 2}, 7, {"pattern": "b"}],
        "servers": {"kept": {"x": 3}, "removed": {}, "bad": 4},
    }
    sample, _ = decode(Sample, stored)

    changed = replace(sample, window=Window(height=5), rules=sample.rules[:1], servers={"kept": Window(height=6)})

    assert merge(Sample, stored, changed) == {
        "window": {"width": "wide", "x": 1, "height": 5},
        "rules": [{"pattern": "a", "x": 2}, 7],
        "servers": {"kept": {"x": 3, "height": 6}, "bad": 4},
    }
