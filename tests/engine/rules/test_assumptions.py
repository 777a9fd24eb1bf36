import pytest

from engine.scenario.files import loads
from engine.scenario.playing import play
from tests.playing import LIBRARY

MORBID = "At the beginning of your end step, if a creature died this turn, you gain 1 life."


def assumptions(text, *, past="", zone="battlefield", script="{go_to: end}", saying="does not say"):
    (scenario,) = loads(
        f"""
        free_mana: true
        players: [{{name: Alice, {zone}: [2 Reader] {past}}}, {{name: Bob {past}}}]
        cards: [{{name: Reader, cost: "{{1}}", type: Artifact, text: "{text}"}}]
        script: [{script}]
        """,
        names=LIBRARY,
    )
    events = (event for _, event in play(scenario, LIBRARY).timeline.events())
    return [event.text for event in events if event.kind == "assumed" and saying in event.text]


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        (MORBID, "nothing died earlier this turn"),
        ("Whenever you draw your second card each turn, you gain 1 life.", "no cards were drawn earlier this turn"),
        ("{1}: You gain 1 life for each card you've discarded this turn.", "nothing was discarded earlier this turn"),
        ("{1}: You gain life equal to your starting life total.", "the starting life total is 20"),
    ],
)
def test_what_the_board_does_not_give_is_told_once(text, assumed):
    (told,) = assumptions(text)
    assert told.startswith("Reader")
    assert told.endswith(assumed)


def test_a_past_that_was_given_is_no_assumption():
    assert not assumptions(MORBID, past=", this_turn: {died: 0}")


def test_it_is_told_only_once_the_card_can_read_it():
    assert not assumptions(MORBID, zone="hand")
    assert assumptions(MORBID, zone="hand", script="{cast: Reader}")


def test_a_later_turn_was_seen_whole():
    assert not assumptions(MORBID, zone="hand", script="{go_to: {turn: 3, step: main1}}, {cast: Reader}")


@pytest.mark.parametrize(
    ("text", "script", "assumed"),
    [
        (
            "At the beginning of your end step, if this artifact was kicked, you gain 1 life.",
            "{trigger: Reader}",
            "not kicked",
        ),
        ("{1}: Return the exiled card to its owner's hand.", "{activate: Reader}", "was exiled with it"),
        ("Whenever you gain life, each opponent loses that much life.", "{trigger: Reader}", "trigger event was 0"),
        ("Whenever a creature enters, destroy that creature.", "{trigger: Reader}", "it finds nothing"),
        (
            "Whenever a permanent entering causes a triggered ability to trigger, counter that ability.",
            "{trigger: Reader}, {resolve: all}",
            "the ability that made it trigger, it finds nothing",
        ),
    ],
)
def test_what_was_never_said_of_a_source_or_a_trigger_event_is_told(text, script, assumed):
    (told,) = assumptions(text, script=script, past=", exile: [Island]")
    assert told.endswith(assumed)


@pytest.mark.parametrize(("past", "told"), [("", 1), (", spells_last_turn: 1", 1), (", lost_life_last_turn: true", 0)])
def test_one_fact_about_last_turn_does_not_stand_for_another(past, told):
    text = "At the beginning of your end step, if you lost life last turn, you gain 1 life."
    assert len(assumptions(text, past=past)) == told


def test_it_is_told_for_an_ability_that_works_in_a_graveyard():
    rising = "At the beginning of your end step, if you gained life this turn, return this card from your graveyard"
    (told,) = assumptions(f"{rising} to your hand.", zone="graveyard")
    assert told.endswith("no life was gained earlier this turn")
    assert not assumptions(MORBID, zone="graveyard")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Whenever a player casts a spell, if no colored mana was spent to cast it, counter that spell.", 1),
        ("When this artifact enters, if mana from a Treasure was spent to cast it, you gain 1 life.", 1),
        ("Sunburst", 0),
        ("Flash", 0),
    ],
)
def test_what_free_mana_was_is_told_if_a_card_asks_and_the_player_was_not_asked(text, count):
    told = assumptions(text, past=", hand: [Reader]", script="{cast: Reader, by: Alice}", saying="Mana is free")
    assert len(told) == count


def told_by(text):
    (scenario,) = loads(text, names=LIBRARY)
    played = play(scenario, LIBRARY)
    assert not played.problems
    return played.assumptions


FROM_CREATURES = "Spend only mana produced by creatures to cast this spell."


def told_of_paying(text, *, pool="", permanents="", free=False):
    return told_by(
        f"""
        free_mana: {free}
        players: [{{name: Alice, hand: [Reader], mana: "{pool}", battlefield: [{permanents}]}}, {{name: Bob}}]
        cards: [{{name: Reader, cost: "{{2}}", type: Artifact, text: "{text}"}}]
        script: [{{cast: Reader}}]
        """
    )


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        (FROM_CREATURES, "a source whose mana may be spent on Reader"),
        ("When this artifact enters, if mana from a Treasure was spent to cast it, you gain 1 life.", "no source"),
    ],
)
def test_where_mana_in_a_starting_pool_came_from_is_told_if_a_card_asks(text, origin):
    (told,) = told_of_paying(text, pool="{G}", permanents="Llanowar Elves")
    assert told == f"The scenario does not say what produced {{G}}, so it is assumed that it came from {origin}"


def test_free_mana_is_told_to_suit_a_spell_that_limits_its_sources():
    (told,) = told_of_paying(FROM_CREATURES, free=True)
    assert told.endswith("came from a source whose mana may be spent on Reader")


def test_nothing_is_told_of_mana_whose_source_is_known_or_of_no_interest():
    assert not told_of_paying(FROM_CREATURES, permanents="2 Llanowar Elves")
    assert not told_of_paying("Sunburst", pool="{G}{U}")


@pytest.mark.parametrize(
    ("exile", "count"),
    [
        ("{card: Island, face_down: true}, {card: Forest, face_down: true}", 1),
        ("{card: Island, face_down: true}, Forest", 0),
        ("Island, {card: Forest, face_down: true}, {card: Swamp, face_down: true}", 0),
    ],
)
def test_a_blind_pick_among_exiled_cards_is_told_to_stand_for_chance(exile, count):
    told = told_by(
        f"""
        free_mana: true
        players: [{{name: Alice, hand: [Reader]}}, {{name: Bob, exile: [{exile}]}}]
        cards:
          - name: Reader
            cost: "{{1}}"
            type: Sorcery
            text: Put a card an opponent owns from exile into that player's graveyard.
        script: [{{cast: Reader}}, {{resolve: 1, choices: [Island]}}]
        """
    )
    assert sum("chance picked face-down Island from its pile" in each for each in told) == count


def cited_by_assumptions(board):
    (scenario,) = loads(board, names=LIBRARY)
    return [event.rule for _, event in play(scenario, LIBRARY).timeline.events() if event.kind == "assumed"]


@pytest.mark.parametrize(("tax", "is_told"), [("Spells cost {1} more to cast.", True), ("Flying", False)])
def test_making_mana_for_a_spell_that_must_be_cast_is_an_assumption(tax, is_told):
    order = "Exile the top card of your library. Cast it without paying its mana cost if able."
    cited = cited_by_assumptions(f"""
        cards: [{{name: Tax, type: Artifact, text: "{tax}"}}]
        players: [{{name: Alice, battlefield: [Tax, Forest], library: [Grizzly Bears]}}, {{name: Bob}}]
        script: [{{effect: "{order}"}}]""")
    assert ("118.3c" in cited) is is_told


@pytest.mark.parametrize(("other", "is_told"), [("Master Biomancer", True), ("Hardened Scales", False)])
def test_who_puts_tribute_among_other_counters_is_an_assumption(other, is_told):
    cited = cited_by_assumptions(f"""
        free_mana: true
        players: [{{name: Alice, battlefield: [{other}], hand: [Flame-Wreathed Phoenix]}}, {{name: Bob}}]
        script: [{{cast: Flame-Wreathed Phoenix}}, {{resolve: all, choices: [yes]}}]""")
    assert ("122.6" in cited) is is_told


NO_PAYMENT = "what paid its cost, it finds nothing"
NO_MANA = "no mana was spent on it"
OFFERING = "As an additional cost to cast this spell, sacrifice a creature.\\n"
BY_POWER = "You gain life equal to the sacrificed creature's power."
FED = (
    "Kicker—Discard a creature card.\\nIf this artifact was kicked, it enters with X charge counters on it, "
    "where X is the discarded card's mana value."
)
ADDENDUM = "If you cast this spell during your main phase, you gain 1 life."
SPELL = "stack: [{card: Reader}]"
ABILITY = "stack: [{card: Reader, ability: 1}]"


def told_of_a_start(type, text, start, permanents=""):
    told = told_by(
        f"""
        players: [{{name: Alice, battlefield: [{permanents}]}}, {{name: Bob}}]
        cards: [{{name: Reader, cost: "{{1}}", type: {type}, text: "{text}"}}]
        {start}
        script: [{{resolve: all}}, {{go_to: end}}]
        """
    )
    return [each for each in told if "does not say" in each]


@pytest.mark.parametrize(
    ("type", "text", "start", "permanents", "assumed"),
    [
        ("Instant", OFFERING + BY_POWER, SPELL, "", NO_PAYMENT),
        ("Artifact", FED, "stack: [{card: Reader, kicked: 1}]", "", NO_PAYMENT),
        ("Artifact", FED, "", "{card: Reader, kicked: 1}", NO_PAYMENT),
        ("Artifact", f"Sacrifice a creature: {BY_POWER}", ABILITY, "Reader", NO_PAYMENT),
        ("Artifact", "Sunburst", SPELL, "", NO_MANA),
        ("Artifact", "Sunburst", "", "Reader", NO_MANA),
        ("Instant", "If {U} was spent to cast this spell, you gain 1 life.", SPELL, "", NO_MANA),
        ("Instant", ADDENDUM, SPELL, "", "it was not cast"),
        ("Instant", ADDENDUM, "stack: [{card: Reader, cast_from: hand}]", "", "in its controller's main phase"),
    ],
)
def test_what_a_starting_board_leaves_out_of_a_casting_or_a_payment_is_told(type, text, start, permanents, assumed):
    (told,) = told_of_a_start(type, text, start, permanents)
    assert told.endswith(assumed)


@pytest.mark.parametrize(
    ("type", "text", "start", "permanents"),
    [
        ("Instant", OFFERING + "You gain 2 life.", SPELL, ""),
        ("Artifact", "Sacrifice a creature: You gain 2 life.", ABILITY, "Reader"),
        ("Artifact", "Sunburst", "", "{card: Reader, counters: {charge: 2}}"),
    ],
)
def test_a_payment_that_nothing_reads_is_not_told(type, text, start, permanents):
    assert not told_of_a_start(type, text, start, permanents)
