import pytest

from engine.scenario import editing as e
from engine.scenario.editing import Spot
from engine.scenario.files import dumps, loads
from engine.scenario.format import Entry, Ref, StackEntry, Step, ThisTurn, TurnSpec
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.zones import TurnStep, Zone

FIELD = Zone.BATTLEFIELD
(TABLE,) = loads("""
players:
  - name: Alice
    battlefield: [3 Island, Grizzly Bears, Serra Angel]
    hand: [Lightning Bolt, Rancor]
  - name: Bob
    battlefield: [Humility, Llanowar Elves]
    exile: [Sol Ring]
""")
ISLAND, BEARS, ANGEL = (Spot(0, FIELD, index) for index in (1, 3, 4))
HUMILITY, ELVES = Spot(1, FIELD, 0), Spot(1, FIELD, 1)
BOLT, TOP = Spot(0, Zone.HAND, 0), Spot(None, Zone.STACK, 0)


def zone(scenario, seat, zone=FIELD):
    assert loads(dumps(scenario)) == [scenario]
    return scenario.players[seat].zones.get(zone)


def by_age(scenario):
    return [e.entry_at(scenario, spot).card for spot in e.timestamp_order(scenario)]


def test_a_pile_splits_and_joins_again():
    tapped = e.set_fields(TABLE, ISLAND, tapped=True)
    assert zone(tapped, 0)[:3] == (Entry("Island"), Entry("Island", tapped=True), Entry("Island"))
    assert e.set_fields(tapped, ISLAND, tapped=False) == TABLE


def test_a_new_permanent_is_the_latest_wherever_it_lies():
    table = e.add(TABLE, "Opalescence", 0, FIELD, 0)
    assert zone(table, 0)[0].card == "Opalescence"
    assert by_age(table) == [*by_age(TABLE), "Opalescence"]


def test_a_described_token_is_a_token():
    table = e.add(TABLE, "2/2 black Zombie creature", 1, FIELD, count=2)
    assert zone(table, 1)[-1] == Entry("2/2 black Zombie creature", 2, token=True)
    assert not e.can_move(table, Spot(1, FIELD, 2), Zone.HAND)
    assert e.can_move(table, ELVES, Zone.HAND)


def test_a_library_that_was_left_out_keeps_its_cards():
    assert zone(e.move(TABLE, BOLT, 1, Zone.LIBRARY), 1, Zone.LIBRARY) == (Entry("Lightning Bolt"), Entry("Wastes", 20))
    assert zone(e.fill(TABLE, 1, Zone.LIBRARY, []), 1, Zone.LIBRARY) == ()


def test_moving_across_the_battlefield_keeps_state_and_age():
    table = e.move(e.set_counter(TABLE, BEARS, "+1/+1", 2), [BEARS, ANGEL], 1, FIELD, 1)
    assert [entry.card for entry in zone(table, 1)] == ["Humility", "Grizzly Bears", "Serra Angel", "Llanowar Elves"]
    assert zone(table, 1)[1].counters == {"+1/+1": 2}
    assert by_age(table) == by_age(TABLE)


def test_leaving_the_battlefield_drops_state_and_attachments():
    table = e.attach(e.set_fields(TABLE, BEARS, tapped=True, damage=1), HUMILITY, BEARS)
    assert zone(table, 1)[0].attached_to == Ref("grizzly-bears-1")
    table = e.move(table, BEARS, 0, Zone.GRAVEYARD)
    assert zone(table, 0, Zone.GRAVEYARD) == (Entry("Grizzly Bears", id="grizzly-bears-1"),)
    assert zone(table, 1)[0] == Entry("Humility")


def test_control_and_ownership():
    stolen = e.set_controller(TABLE, BEARS, 1)
    assert zone(stolen, 1)[-1].owner == "Alice"
    assert e.entry_at(e.set_controller(stolen, Spot(1, FIELD, 2), 0), Spot(0, FIELD, 4)).owner is None
    assert zone(e.set_owner(TABLE, ELVES, 0), 1)[1].owner == "Alice"


def test_duplicates_lie_beside_their_originals_with_no_id():
    table = e.duplicate(e.set_id(TABLE, BEARS, "bear"), [ISLAND, BEARS])
    assert [entry.id for entry in zone(table, 0) if entry.card == "Grizzly Bears"] == ["bear", None]
    assert by_age(table)[-2:] == ["Island", "Grizzly Bears"]


def test_timestamps_are_reordered_with_no_card_moving():
    table = e.reorder_timestamps(TABLE, [HUMILITY, ANGEL])
    assert by_age(table) == ["Humility", "Serra Angel", *["Island"] * 3, "Grizzly Bears", "Llanowar Elves"]
    assert e.reorder_timestamps(table, e.timestamp_order(TABLE)) == TABLE


def test_the_stack():
    table = e.set_fields(e.set_targets(e.move(TABLE, BOLT, 0, Zone.STACK), TOP, [ELVES, 1]), TOP, x=2, modes=[1])
    table = e.add_ability(table, ELVES, 1)
    assert table.stack == (
        StackEntry("Lightning Bolt", None, "Alice", (Ref("llanowar-elves-1"), Ref("Bob")), (1,), 2),
        StackEntry("llanowar-elves-1", by="Bob", ability=1),
    )
    assert e.remove(table, ELVES).stack == (StackEntry("Lightning Bolt", by="Alice", modes=(1,), x=2),)


def test_combat(starter):
    table = e.block(e.attack(TABLE, [BEARS, ANGEL], names=starter), ELVES, BEARS)
    assert [(entry.attacking, entry.tapped) for entry in zone(table, 0)[1:]] == [
        (Ref("Bob"), True),
        (Ref("Bob"), False),
    ]
    assert (zone(table, 1)[1].blocking, table.turn.step) == ((Ref("grizzly-bears-1"),), TurnStep.BLOCKERS)
    assert zone(e.remove_from_combat(table, BEARS), 1) == zone(TABLE, 1)
    assert not any(entry.attacking for entry in zone(e.set_turn(table, step=TurnStep.MAIN2), 0))
    assert e.attack(table, ELVES).turn.player == "Bob"


def test_the_past():
    table = e.set_exiled_with(TABLE, Spot(1, Zone.EXILE, 0), HUMILITY)
    table = e.set_commander_damage(e.set_commander_damage(table, 1, ANGEL, 4), 1, ANGEL, 8)
    table = e.add_effect(e.set_this_turn(table, 1, lands=1, spells=["Fog"]), "Tap target creature.", 1, [ANGEL])
    assert zone(table, 1, Zone.EXILE)[0].exiled_with == Ref("humility-1")
    assert table.players[1].commander_damage == ((Ref("serra-angel-1"), 8),)
    assert table.players[1].this_turn == ThisTurn(("Fog",), 1)
    assert table.effects == (Step("effect", by="Bob", targets=(Ref("serra-angel-1"),), text="Tap target creature."),)
    assert e.remove_effect(table, 0).effects == e.remove(table, ANGEL).players[1].commander_damage == ()


def test_players():
    table = e.set_player(e.set_player(e.add_player(TABLE), 0, monarch=True), 2, monarch=True, life=-1, mana="ug")
    assert [player.monarch for player in table.players] == [False, False, True]
    assert (table.players[2].name, table.players[2].mana) == ("Carol", "{U}{G}")
    table = e.reorder_players(table, [2, 1, 0])
    assert (table.turn, by_age(table)) == (TurnSpec(player="Alice"), by_age(TABLE))
    table = e.remove_player(e.attach(e.set_owner(table, ELVES, 2), HUMILITY, 2), 2)
    assert [(entry.attached_to, entry.owner) for entry in zone(table, 1)] == [(None, None)] * 2
    assert (len(table.players), table.turn.player) == (2, "Carol")


def test_custom_cards():
    def card(name):
        return PrintedCard(name, (PrintedFace(name, type_line="Artifact"),))

    table = e.add(e.define_card(TABLE, card("Widget")), "Widget", 1, Zone.HAND)
    table = e.define_card(table, card("Gadget"), replacing="Widget")
    assert (table.cards, zone(table, 1, Zone.HAND)) == ((card("Gadget"),), (Entry("Gadget"),))
    with pytest.raises(InputError, match="in use"):
        e.forget_card(table, "Gadget")
    assert e.forget_card(e.remove(table, Spot(1, Zone.HAND, 0)), "gadget") == TABLE


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: e.remove(TABLE, Spot(0, FIELD, 9)), "no card at place 10"),
        (lambda: e.add(TABLE, "Fog", 2, Zone.HAND), "no such player"),
        (lambda: e.add(TABLE, "Fog", 0, Zone.HAND, count=10**9), "limit"),
        (lambda: e.add(TABLE, "1/1 red Goblin creature", 0, Zone.STACK), "111.7"),
        (lambda: e.set_fields(TABLE, BEARS, damage=-1), "damage must be from 0"),
        (lambda: e.set_fields(TABLE, BEARS, taped=True), 'did you mean "tapped"'),
        (lambda: e.attach(TABLE, BEARS, BEARS), "itself"),
        (lambda: e.attach(TABLE, BOLT, BEARS), "not on the battlefield"),
        (lambda: e.attack(TABLE, BEARS, 0), "opponent"),
        (lambda: e.block(TABLE, ELVES, BEARS), "not attacking"),
        (lambda: e.remove_player(TABLE, 0), "at least 2"),
        (lambda: e.rename_player(TABLE, 0, "bob"), "already names"),
        (lambda: e.rename_player(TABLE, 0, "Humility"), "already names"),
        (lambda: e.set_player(e.set_player(TABLE, 0, team="A"), 1, team="a"), "one team"),
    ],
)
def test_what_cannot_be_done_is_refused(edit, cause):
    with pytest.raises(InputError, match=cause):
        edit()
