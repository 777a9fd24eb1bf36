import re
import sys
from enum import StrEnum

import engine.oracle
import engine.rules  # noqa: F401
from engine.terms.modules import import_all
from tests.shared import ROOT, SHARED, needs_shared


def cited():
    import_all("engine.terms.citations")
    modules = [module for name, module in sys.modules.items() if name.startswith("engine.terms.citations.")]
    tables = [each for module in modules for each in vars(module).values() if isinstance(each, type)]
    return {str(member) for table in tables if issubclass(table, StrEnum) for member in table}


@needs_shared
def test_every_cited_rule_is_in_the_rulebook():
    text = (SHARED / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8")
    assert len(cited()) > 200
    assert cited() <= set(re.findall(r"^(\d{3}\.\d+[a-z]*)", text, re.MULTILINE))


def test_rule_numbers_are_spelled_out_only_in_the_table():
    sources = (path for path in (ROOT / "engine").rglob("*.py") if "citations" not in path.parts)
    spelled = re.compile(r'"[1-9]\d\d\.\d+[a-z]?"(?!")')
    assert [path.name for path in sources if spelled.search(path.read_text(encoding="utf-8"))] == []
