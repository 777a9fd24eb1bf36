"""A prompt for each form of question. It takes the place of the bar under the table, so it covers no card."""

from typing import Any

from app.panels.prompts.base import Prompt
from app.panels.prompts.by_hand import ByHandPrompt
from app.panels.prompts.declaring import DeclarePrompt
from app.panels.prompts.items import OrderPrompt, SelectPrompt
from app.panels.prompts.objects import PickPrompt, RetargetPrompt, SourcesPrompt
from app.panels.prompts.values import DividePrompt, NumberPrompt, WordPrompt, YesNoPrompt
from engine.cards import Library
from engine.model import questions
from engine.scenario.playing import Asked

PROMPTS: dict[type, type[Prompt[Any]]] = {
    questions.YesNo: YesNoPrompt,
    questions.Pick: PickPrompt,
    questions.ManaSources: SourcesPrompt,
    questions.Number: NumberPrompt,
    questions.Word: WordPrompt,
    questions.Select: SelectPrompt,
    questions.Order: OrderPrompt,
    questions.Divide: DividePrompt,
    questions.Retarget: RetargetPrompt,
    questions.Declare: DeclarePrompt,
    questions.HandWork: ByHandPrompt,
}

__all__ = ["PROMPTS", "Prompt", "prompt_for"]


def prompt_for(asked: Asked, library: Library, about: str, *, can_take_back: bool) -> Prompt[Any]:
    form = next(kind for kind in type(asked.question).__mro__ if kind in PROMPTS)
    return PROMPTS[form](asked, library, about, can_take_back=can_take_back)
