"""Tables built by hand, for the tests of everything that draws them."""

from itertools import count

from attrs import evolve

from app.export.content import Panel, Quote, Ruling, Sentence
from engine.explain.view import AnnotationView, CardView, LineView, PlayerView, TableView
from engine.terms.zones import TurnStep, Zone

ALICE, BOB = 1, 2
NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin", "Frank")
_ids = count(100)


def card(name, cost="", type_line="Creature — Bear", *text, player=ALICE, zone=Zone.BATTLEFIELD, **state):
    number = next(_ids)
    fields = {
        "printed_name": name,
        "card": number,
        "colors": "".join(letter for letter in "WUBRG" if letter in cost),
        "types": frozenset(type_line.split(" — ")[0].split()),
        "lines": tuple(LineView(line) if isinstance(line, str) else line for line in text),
    }
    return CardView(number, name, zone, player, player, cost=cost, type_line=type_line, **fields | state)


def land(name, color, **state):
    return card(name, "", f"Basic Land — {name}", f"({{T}}: Add {{{color}}}.)", mana_colors=color, **state)


def bear(name="Grizzly Bears", **state):
    return card(name, "{1}{G}", pt="2/2", **state)


def table(*cards, players=2, **state):
    def seat(number):
        own = [each for each in cards if each.controller == number]
        zones = {zone.value: tuple(c for c in own if c.zone is zone) for zone in Zone if zone is not Zone.STACK}
        return PlayerView(number, NAMES[number - 1], 20, **zones)

    stack = tuple(each for each in cards if each.zone is Zone.STACK)
    return TableView(tuple(map(seat, range(1, players + 1))), stack, **{"active": ALICE, "priority": ALICE} | state)


def named(view, name):
    return next(each for each in view.cards() if name in (each.name, each.printed_name))


def ruling():
    """A spell whose target is about to be changed, over a board with lost and gained abilities."""
    redirect = "change the target of target spell or ability with a single target."
    shock = card(
        "Sudden Shock", "{1}{R}", "Instant", "Split second", "Sudden Shock deals 2 damage to any target.",
        player=BOB, zone=Zone.STACK, targets=(BOB,),
    )  # fmt: skip
    trigger = card(
        "Willbender ability", "", "", redirect.capitalize(),
        zone=Zone.STACK, kind="triggered", colors="U", targets=(shock.id,),
    )  # fmt: skip
    return table(
        trigger,
        shock,
        card("Willbender", "{1}{U}", "Creature — Human Wizard", "Morph {1}{U}",
             f"When this creature is turned face up, {redirect}", pt="1/2"),
        card("Overwhelming Splendor", "{6}{W}{W}", "Enchantment — Aura Curse", "Enchant player",
             "Creatures enchanted player controls lose all abilities and have base power and toughness 1/1.",
             "Enchanted player can't activate abilities that aren't mana abilities or loyalty abilities.",
             attached_to=BOB),
        card("Riddleform", "{1}{U}", "Enchantment Creature — Sphinx", LineView("{2}{U}: Scry 1.", "lost"),
             LineView("Flying", "gained"), player=BOB, pt="3/3", changed=frozenset({"pt", "type_line"})),
        card("Serra Angel", "{3}{W}{W}", "Creature — Angel", LineView("Flying, vigilance", "lost"),
             player=BOB, pt="1/1", changed=frozenset({"pt"})),
        *(land("Island", "U", tapped=True) for _ in range(2)),
        *(land("Mountain", "R", tapped=True, player=BOB) for _ in range(2)),
        card("Opt", "{U}", "Instant", "Scry 1.", "Draw a card.", zone=Zone.GRAVEYARD),
        card("Cancel", "{1}{U}{U}", "Instant", "Counter target spell.", zone=Zone.HAND),
        *(land("Plains", "W", zone=Zone.LIBRARY) for _ in range(20)),
        active=BOB,
        priority=None,
        touched=frozenset({trigger.id}),
    )  # fmt: skip


def brawl(players=2):
    """A combat with every state that a card can show."""
    knight = card(
        "Kitchen Finks", "{1}{G/W}{G/W}", "Creature — Ouphe", "When this creature enters, you gain 2 life.", "Persist",
        LineView("Trample", "gained"), pt="4/1", changed=frozenset({"pt"}), counters=(("-1/-1", 1),),
        tapped=True, attacking=BOB,
    )  # fmt: skip
    view = table(
        knight,
        card("Rancor", "{G}", "Enchantment — Aura", "Enchanted creature gets +2/+0.", attached_to=knight.id),
        card("Bonesplitter", "{1}", "Artifact — Equipment", "Equip {1}", attached_to=knight.id, player=BOB),
        card("", "", "Creature", printed_name="Willbender", pt="2/2", face_down=True, summoning_sick=True),
        card("Jace Beleren", "{1}{U}{U}", "Legendary Planeswalker — Jace", "+2: Each player draws a card.",
             "−1: Target player draws a card.", counters=(("loyalty", 3),), player=BOB),
        bear(player=BOB, damage=1, blocking=(knight.id,)),
        card("Chaos Orb", "{2}", "Artifact", LineView("{1}, {T}: Flip this artifact in the air.", "unread", "Flip"),
             player=BOB),
        *(card("Soldier", "", "Creature — Soldier", colors="W", pt="1/1", kind="token") for _ in range(5)),
        *(land("Forest", "G", player=number) for number in range(1, players + 1) for _ in range(3)),
        *(bear(player=number, phased_out=number == 3) for number in range(3, players + 1)),
        *(card(name, "{1}{B/P}", "Instant", "Draw a card.", zone=zone)
          for name in ("Dismember", "Go for the Throat", "Fatal Push", "Cast Down")
          for zone in (Zone.HAND, Zone.GRAVEYARD)),
        card("Fireball", "{X}{R}", "Sorcery", "Fireball deals X damage.", zone=Zone.STACK, player=BOB,
             badges=("X = 3",), targets=(knight.id,)),
        players=players,
        step=TurnStep.BLOCKERS,
        waiting_triggers=("Kitchen Finks: you gain 2 life",),
        badges=("Night",),
    )  # fmt: skip
    alice = evolve(view.players[0], mana="{G}{G}{U}", counters=(("poison", 3),), badges=("Monarch",))
    return evolve(view, players=(alice, *view.players[1:]))


def crowd(permanents, players=2):
    """A board on which no two permanents are alike."""
    text = "When this creature enters, target player draws a card and loses 1 life."
    return table(
        *(
            card(f"Warden {n} of the Gate", f"{{2}}{{{'WUBRG'[n % 5]}}}", "Creature — Human", text,
                 pt=f"{n % 7}/3", player=n % players + 1, tapped=n % 9 == 0)
            for n in range(permanents)
        ),
        players=players,
    )  # fmt: skip


def story():
    """Three moments of a ruling, as a storyboard."""
    last = ruling()
    trigger, shock = last.stack
    willbender, splendor = named(last, "Willbender"), named(last, "Overwhelming Splendor")
    others = [each for each in last.cards() if each not in (trigger, shock, willbender)]
    hidden = evolve(willbender, name="", cost="", type_line="Creature", lines=(), pt="2/2", face_down=True)
    cast = evolve(shock, targets=(ALICE,))
    note = AnnotationView("note", willbender.id, text="Turning it up is a special action, so split second allows it.")
    islands = {each.id for each in others if each.name == "Island"}
    panels = (
        Panel(
            table(cast, hidden, *others, active=BOB, touched=frozenset({cast.id})),
            (Sentence("Bob casts Sudden Shock, targeting Alice.", "601.2i"),),
            frozenset({hidden.id, named(last, "Cancel").id, *islands}),
        ),
        Panel(
            table(trigger, cast, willbender, *others, active=BOB, annotations=(note,)),
            (Sentence("Alice turns Willbender face up.", "702.37e"), Sentence("Its ability triggers.", "603.2", True)),
            frozenset({willbender.id, splendor.id, named(last, "Riddleform").id}),
        ),
        Panel(
            evolve(last, stack=(trigger, evolve(shock, former_targets=(ALICE,)))),
            (Sentence("Alice changes Sudden Shock's target from Alice to Bob.", "115.7a"),),
            frozenset({willbender.id}),
            notes=("The new target is chosen as the ability resolves.",),
        ),
    )
    return Ruling(
        "Willbender against split second",
        panels,
        question="Can Alice redirect a spell that she cannot respond to?",
        quotes=(
            Quote("A made-up quotation, long enough to need a second row. " * 2 + "It ends.", "Ruling, 2020-01-01"),
        ),
        disclosures=("Mana was free", "Rules of 2026-01-01"),
    )
