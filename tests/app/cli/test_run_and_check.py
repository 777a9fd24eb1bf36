import json
import os
import subprocess
import sys

import pytest

import engine
from app.cli import main
from tests.playing import CARDS
from tests.shared import ROOT


def case(title="Zap", life=18, card="Zap", step="{cast: Zap, targets: [Bob]}"):
    players = f"players: [{{name: Alice, hand: [Zap, {card}]}}, {{name: Bob}}]"
    script = f"script: [{step}, {{resolve: all}}, {{expect: [{{player: Bob, life: {life}}}]}}]"
    return f"title: {title}\nfree_mana: true\n{players}\n{script}\n{CARDS}"


@pytest.fixture
def file(tmp_path):
    def write(*cases):
        (tmp_path / "cases.yaml").write_text("---\n".join(cases), encoding="utf-8")
        return str(tmp_path / "cases.yaml")

    return write


def records(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_run_prints_events_with_rules_and_then_the_board(file, capsys):
    assert main(["run", file(case())]) == 0
    trace, board = capsys.readouterr().out.split("Final board")
    assert "601.2i    Alice casts Zap." in trace
    assert "Bob: 18 life" in board


def test_run_as_json(file, capsys):
    assert main(["run", file(case(step="{adjust: Bob, life: 18}")), "--json"]) == 0
    event, last = records(capsys)
    assert (event["index"], event["kind"], event["text"], event["rule"]) == (1, "lose life", "Bob loses 2 life.", None)
    assert last["board"]["players"][1]["life"] == 18


def test_run_lists_unread_lines_and_still_succeeds(file, capsys):
    assert main(["run", file(case(card="Riddle"))]) == 0
    out = capsys.readouterr().out
    assert "Incomplete" in out
    assert "Frobnicate the widget." in out


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (case(life=1), 1, "found life 18"),
        (case(step="{cast: Zap, targets: []}"), 1, "601.2c"),
        (case(card="Zaap"), 2, "line 3"),
        (case(step="{cast: Ox}"), 2, "line 4"),
    ],
    ids=["expectation", "refusal", "unknown card", "reference"],
)
def test_run_gives_one_message_and_its_exit_code(file, capsys, text, code, cause):
    assert main(["run", file(text)]) == code
    (message,) = capsys.readouterr().err.splitlines()
    assert "cases.yaml" in message
    assert cause in message


def test_run_one_scenario_by_title(file):
    assert main(["run", file(case("Bad", life=1), case("Good")), "--title", "good"]) == 0


@pytest.mark.parametrize("jobs", "12")
def test_check_gives_each_scenario_its_own_status_in_order(file, tmp_path, capsys, monkeypatch, jobs):
    monkeypatch.setenv("STACKWISE_JOBS", jobs)
    path = file(*[case(), case(life=1), case(card="Riddle"), case(card="Zaap")] * 2)
    assert main(["check", str(tmp_path), "--json"]) == 1
    found = records(capsys)
    assert [each["status"] for each in found] == ["pass", "fail", "unsupported", "error"] * 2
    assert found[0] == {"file": path, "title": "Zap", "status": "pass", "message": ""}


def test_check_succeeds_only_if_something_was_checked(file, tmp_path):
    assert main(["check", str(tmp_path)]) == 1
    assert main(["check", str(tmp_path / "missing.yaml")]) == 1
    assert main(["check", file(case())]) == 0


def test_a_mistyped_command(capsys):
    assert main(["chek"]) == 2
    assert '"check"' in capsys.readouterr().err


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out.startswith("stackwise 0.")


def test_an_ascii_terminal_works_and_qt_is_not_loaded(file):
    code = "import sys; from app.cli import main; sys.exit(main() or 'PySide6' in sys.modules)"
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-c", code, "run", file(case(card="Riddle"))]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b'"Frobnicate the widget."' in done.stdout


def test_the_public_api(file):
    (scenario,) = engine.load(file(case()))
    assert (engine.check(scenario).status, engine.play(scenario).state.players[1].life) == ("pass", 18)
    assert all(hasattr(engine, name) for name in engine.__all__)
