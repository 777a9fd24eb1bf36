"""Playing a land (305)."""

from attrs import evolve

from engine.abilities.casting import Way
from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import THIS
from engine.model.actions import PlayLand
from engine.model.refusal import Refusal
from engine.rules.casting import ways
from engine.rules.game import Game, Proc
from engine.rules.layers.in_force import MODIFIED_BY, Rule
from engine.rules.moving import move, with_mark
from engine.rules.permissions import allowed, applicable, barred, heeds
from engine.rules.pipeline import perform
from engine.rules.turns.actions import sorcery_timing, takes
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone

heeds("play", "play an additional land", "play any number of lands")


@takes(PlayLand)
def _play_land(action: PlayLand, game: Game) -> Proc[None]:
    card = game.world.get(action.card)
    if not (card and card.is_a("Land") and card.has("flash")):  # 702.8a
        yield from game.require(sorcery_timing(game, action.player, CastingRule.PLAY_LAND))
    yield from play_land(game, action)


def land_faces(game: Game, card: int) -> list[int | None]:
    faces = ways.faces_of(game.state.objects[card])
    return [face for face in faces if ways.with_face(game.world, card, face)[card].is_a("Land")]


def no_land_play(game: Game, player: int, card: int) -> Refusal | None:
    """305.2, 305.3."""
    world = game.world
    if player not in game.state.active_players:
        return Refusal(CastingRule.PLAY_LAND, f"it is not {game.name(player)}'s turn")
    played = sum(past.event.player == player for past in game.state.this_turn("play"))
    extra = len(applicable(world, Can, "play an additional land", player))
    if played > extra and not allowed(world, "play any number of lands", player):
        return Refusal(CastingRule.LAND_LIMIT, f"{game.name(player)} has no land play left this turn")
    return barred(world, "play", player, card)


def play_land(game: Game, action: PlayLand, instructed: Rule[Way] | None = None) -> Proc[None]:
    player, card, name = action.player, action.card, game.name(action.card)
    faces = [face for face in land_faces(game, card) if not action.face or face == action.face]
    if action.face == 0 and faces[:1] not in ([0], [None]):
        faces = []
    if not faces:
        yield from game.require(Refusal(CastingRule.PLAY_LAND, f"{name} is not a land"))
    found = [
        ways.Option(face, (rule,))
        for face in (faces[:1] if action.face == 0 else faces)
        for rule in ([instructed] if instructed else _permissions(game, player, card, face))
    ]
    option = (yield from ways.choose(game, player, card, found, [ways.NO_KEYWORD])) if found else None
    if option is None:
        reason = f"nothing lets {game.name(player)} play {name} from where it is"
        yield from game.require(Refusal(CastingRule.PLAY_LAND, reason))
    yield from game.require(no_land_play(game, player, card))
    face = option.face if option else action.face
    rule = CastingRule.PLAY_LAND
    played = move(game, card, Zone.BATTLEFIELD, rule=rule, verb="play", player=player, controller=player, face=face)
    if option and (gained := tuple(each for each in option.ways[0].changes if isinstance(each, AddAbilities))):
        played = with_mark(played, MODIFIED_BY, (Continuous(THIS, gained, words=option.text),))  # 611.3d
    used = ways.use_up(game, option) if option else frozenset()
    yield from perform(game, [evolve(played, applied=used)])


def _permissions(game: Game, player: int, card: int, face: int | None) -> list[Rule[Way]]:
    world = ways.with_face(game.world, card, face)
    rules = ways.from_hand(world, card, player) + ways.usable(world, card, player)
    rules = [rule for rule in rules if rule.change.permits and rule.change.lands]
    return [rule for rule in rules if not ways.misfit(ways.Option(face, (rule,)), world, card)]
