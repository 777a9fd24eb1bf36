"""Matching many objects against one description at once, which is many times quicker than one by one."""

from engine.abilities.filters import And, HasColor, HasKeyword, HasType, InZone, Not, Or, Relation, Status
from engine.abilities.node import Filter
from engine.model.objects import Snapshot
from engine.rules.scope import Scope, status


def sift(description: Filter, scope: Scope, objects: list[Snapshot]) -> list[Snapshot]:
    """Those of the existing objects that `scope.matches`, in the same order."""
    match description:
        case And(parts):
            for part in parts:
                objects = objects and sift(part, scope, objects)
            return objects
        case Or(parts):
            found = {it.object.id for part in parts for it in sift(part, scope, objects)}
            return [it for it in objects if it.object.id in found]
        case Not(part):
            found = {it.object.id for it in sift(part, scope, objects)}
            return [it for it in objects if it.object.id not in found]
        case HasType(word):
            return [it for it in objects if word in it.values.types]
        case HasColor(color):
            return [it for it in objects if color in it.values.colors]
        case HasKeyword(keyword):
            return [it for it in objects if keyword in it.values.keywords]
        case InZone(zone):
            return [it for it in objects if it.object.zone is zone]
        case Status(word):
            fits = status[word]
            return [it for it in objects if fits(scope, it)]
        case Relation("controller", to):
            players = {player for player in {it.controller for it in objects} if scope.among(to, player)}
            return [it for it in objects if it.controller in players]
    return [it for it in objects if scope.matches(description, it.object.id)]
