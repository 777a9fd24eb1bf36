"""The rulebook as markup: its contents, a rule among its neighbours, the glossary, and search results."""

import re
from itertools import groupby

from app.panels.page import heading, link, lit, marked_up, with_rule_links
from engine.cards.edition import parent_of
from engine.cards.rulebook import Rule, Rulebook, Term

_EXCERPT = 170
_SEE = re.compile(r"See (?:also )?([A-Z][^.]{1,120})\.")


def contents_page(book: Rulebook) -> str:
    return "".join(heading(f"{part.number}. {part.text}") + _list(book, part.number) for part in book.under(""))


def rule_page(book: Rulebook, number: str) -> str:
    """A section or chapter lists what is in it. A subrule is shown lit, with its parent and siblings."""
    rule = book.rules[number]
    if "." not in number:
        title = f"<h1>{number}. {marked_up(rule.text)}</h1>"
        return title + _list(book, number)
    top = book.rules.get(parent_of(number), rule) if number[-1].isalpha() else rule
    passages = [
        f'<a name="here"></a>{lit(_passage(each, "tight"))}' if each is rule else _passage(each)
        for each in (top, *book.under(top.number))
    ]
    return "".join(passages) + _neighbours(book, top)


def trail(book: Rulebook, number: str) -> str:
    """A link to the chapter that a rule is in, or to the section that a chapter is in."""
    above = book.rules.get(number.partition(".")[0] if "." in number else parent_of(number))
    return link("rule", above.number, f"<b>{above.number}. {marked_up(above.text)}</b>") if above else ""


def glossary_page(book: Rulebook) -> str:
    parts = ["<h1>Glossary</h1>"]
    for letter, terms in groupby(book.glossary, lambda term: term.name.lstrip('“"[')[:1].upper()):
        links = " · ".join(link("term", term.name, marked_up(term.name)) for term in terms)
        parts.append(f'{heading(letter)}<p class="muted">{links}</p>')
    return "".join(parts)


def term_page(book: Rulebook, name: str) -> str:
    names = {term.name for term in book.glossary}
    parts = [f'<p class="small">{link("term", "", "Glossary")}</p><h1>{marked_up(name)}</h1>']
    for line in (line for term in book.glossary if term.name == name for line in term.text.splitlines()):
        others = [other for match in _SEE.findall(line) for other in match.split(", ") if other in names]
        pieces = re.split(f"({'|'.join(map(re.escape, others))})(?=[.,])", line) if others else [line]
        linked = (link("term", s, marked_up(s)) if at % 2 else with_rule_links(s) for at, s in enumerate(pieces))
        parts.append(f"<p>{''.join(linked)}</p>")
    return "".join(parts)


def results_page(book: Rulebook, query: str) -> str:
    found = book.search(query)
    if not found:
        return f'<p class="muted">Nothing in the rules or the glossary matches “{marked_up(query)}”.</p>'
    stems = [re.escape(word[: max(4, len(word) - 3)]) for word in re.findall(r"[^\W\d_]{3,}", query)[:20]]
    wanted = re.compile(rf"\b((?:{'|'.join(stems) or '(?!)'})\w*)", re.IGNORECASE)
    return "".join(_result(book, passage, wanted) for passage in found)


def address_of(passage: Rule | Term) -> tuple[str, str]:
    return ("term", passage.name) if isinstance(passage, Term) else ("rule", passage.number)


def _result(book: Rulebook, passage: Rule | Term, wanted: re.Pattern[str]) -> str:
    kind, title = address_of(passage)
    place, text = "Glossary", passage.text
    if isinstance(passage, Rule):
        above = (book.rules.get(number) for number in (title, parent_of(title), parent_of(parent_of(title))))
        place = next((rule.text for rule in above if rule and rule.is_heading), "")
        first = book.under(title)[:1] if passage.is_heading else [passage]
        text = " ".join(part for rule in first for part in (rule.text, *rule.examples))
    top = f'<b>{marked_up(title)}</b> <span class="muted">&nbsp;{marked_up(place)}</span>'
    return f'<p class="tight">{link(kind, title, top)}</p><p>{_excerpt(text, wanted)}</p>'


def _excerpt(text: str, wanted: re.Pattern[str]) -> str:
    text = " ".join(text.split())
    first = found.start() if (found := wanted.search(text)) else 0
    start = text.find(" ", first - 40) + 1 if first > _EXCERPT // 2 else 0
    end = text.find(" ", start + _EXCERPT)
    shown = "… " * bool(start) + (text[start:] if end < 0 else f"{text[start:end]} …")
    return "".join(f"<b>{part}</b>" if at % 2 else marked_up(part) for at, part in enumerate(wanted.split(shown)))


def _list(book: Rulebook, number: str) -> str:
    return "".join(_title(rule) if rule.is_heading else _family(book, rule) for rule in book.under(number))


def _title(rule: Rule) -> str:
    words = f'{rule.number}&nbsp; <span class="plain">{marked_up(rule.text)}</span>'
    return f'<p style="margin-bottom: 3px">{link("rule", rule.number, words)}</p>'


def _family(book: Rulebook, rule: Rule) -> str:
    return "".join(map(_passage, (rule, *book.under(rule.number))))


def _passage(rule: Rule, style: str = "") -> str:
    text = f"<b>{marked_up(rule.text)}</b>" if rule.is_heading else with_rule_links(rule.text)
    examples = (
        f'<p class="muted {style}" style="margin-left: 14px"><i>Example:</i> {with_rule_links(example)}</p>'
        for example in rule.examples
    )
    return (
        f'<p class="{style}">{link("rule", rule.number, f"<b>{rule.number}</b>")}&nbsp; {text}</p>{"".join(examples)}'
    )


def _neighbours(book: Rulebook, rule: Rule) -> str:
    numbers = [each.number for each in book.under(parent_of(rule.number))]
    at = numbers.index(rule.number)
    links = [link("rule", number, f"‹ {number}") for number in numbers[max(at - 1, 0) : at]]
    links += [link("rule", number, f"{number} ›") for number in numbers[at + 1 : at + 2]]
    return f'<p class="small">{" &nbsp; · &nbsp; ".join(links)}</p>'
