"""The keywords of Auras, Equipment and Fortifications."""

from attrs import evolve

from engine.abilities.ability import Activated, Keyword, Static
from engine.abilities.casting import Costs, Way, castable
from engine.abilities.changes import AddAbilities, ChangeTypes, Continuous
from engine.abilities.conditions import Fits, Junction, Paid
from engine.abilities.effects.permanents import Attach
from engine.abilities.filters import CREATURE, ITSELF, PERMANENT, YOU_CONTROL, HasType, InZone, Not, all_of, places
from engine.abilities.node import Filter, walk
from engine.abilities.selectors import HOST, THIS, Target
from engine.oracle.grammar.characteristics import set_types
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import read
from engine.terms.zones import Zone

_ATTACHED = Fits(HOST, PERMANENT, now=True, words="it is attached to a creature")


@phrase("keyword", "enchant <noun>")
def _enchant(noun: Noun) -> Keyword | None:
    """702.5a."""
    return keyword("enchant", argument=noun.filter) if noun.is_located else None


@phrase("keyword", "aura swap <keyword cost>")
def _aura_swap(costs: Costs) -> Keyword | None:
    """702.65a."""
    effect = read("You may exchange this permanent with an Aura card in your hand.", "instructions")
    return keyword("aura swap", Activated(costs, effect))


def _attaching(costs: Costs, host: Filter, words: str, *, as_creature: bool = False) -> Activated:
    target = Target(all_of(host, YOU_CONTROL), words=f"target {words} you control")
    return Activated(costs, Attach(THIS, target, as_creature), as_sorcery=True)


@phrase("keyword", "equip <keyword cost>")
def _equip(costs: Costs) -> Keyword | None:
    """702.6a."""
    return keyword("equip", _attaching(costs, CREATURE, "creature"))


@phrase("keyword", "equip <core noun> <keyword cost>")
def _equip_quality(quality: Noun, costs: Costs) -> Keyword | None:
    """702.6c, e."""
    if quality.filter == all_of(HasType("Planeswalker"), PERMANENT):
        return keyword("equip", _attaching(costs, quality.filter, "planeswalker", as_creature=True))
    if HasType("Planeswalker") in walk(quality.filter) or Zone.BATTLEFIELD not in places(quality.filter):
        return None
    return keyword("equip", _attaching(costs, all_of(quality.filter, CREATURE), "creature of that kind"))


@phrase("keyword", "fortify <keyword cost>")
def _fortify(costs: Costs) -> Keyword | None:
    """702.67a."""
    return keyword("fortify", _attaching(costs, all_of(HasType("Land"), PERMANENT), "land"))


@phrase("keyword", "reconfigure <keyword cost>")
def _reconfigure(costs: Costs) -> Keyword | None:
    """702.151a, b."""
    return keyword(
        "reconfigure",
        _attaching(costs, all_of(CREATURE, Not(ITSELF)), "creature"),
        Activated(costs, Attach(THIS, None), as_sorcery=True, only_if=_ATTACHED),
        Static(Continuous(THIS, (ChangeTypes(remove=frozenset({"Creature"})),), condition=_ATTACHED)),
    )


@phrase("keyword", "bestow <keyword cost>")
def _bestow(costs: Costs) -> Keyword | None:
    """702.103a, b. It is bestowed on the stack, and then for as long as it is attached (702.103f)."""
    enchant = Keyword(argument=evolve(CREATURE, words="creature"), keyword="enchant", text="Enchant creature")
    bestowed = Junction("all", (Paid("bestow"), Junction("any", (Fits(THIS, InZone(Zone.STACK)), _ATTACHED))))
    aura = Continuous(THIS, (set_types(("Enchantment", "Aura")), AddAbilities((enchant,))), condition=bestowed)
    return keyword("bestow", castable(Way("bestow", costs)), Static(aura, frozenset({Zone.STACK, Zone.BATTLEFIELD})))


for _name, _token in {
    "living weapon": "0/0 black Phyrexian Germ",  # 702.92a
    "for mirrodin!": "2/2 red Rebel",  # 702.163a
    "job select": "1/1 colorless Hero",  # 702.182a
}.items():
    plain_keyword(
        _name, f"When this Equipment enters, create a {_token} creature token, then attach this Equipment to it."
    )
