"""Courses: folders of scenarios, such as the lessons that ship with the program."""

from importlib.resources import files
from pathlib import Path

from attrs import frozen

from engine.scenario.files import Broken, Names, load_each
from engine.scenario.files.carrying import card_names
from engine.scenario.format import Scenario
from engine.terms.errors import InputError
from engine.terms.names import fold

DIFFICULTIES = {1: "easy", 2: "medium", 3: "hard"}
MOST_FILES = 5_000


@frozen
class Course:
    name: str
    lessons: tuple[Scenario, ...]
    unreadable: tuple[InputError, ...] = ()

    def search(self, query: str = "", difficulty: int | None = None) -> list[Scenario]:
        """Each word must be in the title, the question, a card's name, a topic, or start a rule's number."""
        words = fold(query).split()
        fitting = (each for each in self.lessons if difficulty in (None, difficulty_of(each)))
        return [each for each in fitting if all(_mentions(each, word) for word in words)]


def shipped_lessons(names: Names | None = None) -> Course:
    return read_course(Path(str(files("resources") / "lessons")), names)


def read_course(folder: Path, names: Names | None = None) -> Course:
    """Every scenario in the folder and below it, in the order of their paths."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
    if not paths:
        raise InputError("this folder holds no scenario files (.yaml)", file=str(folder))
    if len(paths) > MOST_FILES:
        raise InputError(f"a course is limited to {MOST_FILES:,} files", file=str(folder))
    found = [each for path in paths for each in load_each(path, names)]
    lessons = tuple(each for each in found if isinstance(each, Scenario))
    return Course(folder.name, lessons, tuple(each.error for each in found if isinstance(each, Broken)))


def difficulty_of(scenario: Scenario) -> int:
    return scenario.lesson.difficulty if scenario.lesson else 1


def _mentions(scenario: Scenario, word: str) -> bool:
    lesson = scenario.lesson
    texts = [scenario.title, *card_names(scenario), DIFFICULTIES.get(difficulty_of(scenario), "")]
    texts += [lesson.question, *lesson.topics] if lesson else []
    return any(word in fold(text) for text in texts) or any(rule.startswith(word) for rule in scenario.rules)
