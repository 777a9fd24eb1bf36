"""A slot whose category is misspelled or was renamed would just never be filled."""

import re

from engine.oracle.kernel.templates import PHRASES, READERS

READ_DIRECTLY = {"section symbol", "token on its own"}


def defined():
    return {each.category for each in (*PHRASES, *READERS) if not each.category.startswith("test ")}


def in_slots():
    templates = (each.template for each in PHRASES if not each.category.startswith("test "))
    return {category for template in templates for category in re.findall(r"<([^>]+)>", template)}


def test_every_slot_has_a_category():
    assert in_slots() - defined() == set()


def test_every_category_is_used():
    assert defined() - in_slots() == READ_DIRECTLY
