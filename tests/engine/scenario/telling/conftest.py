import pytest

import engine

BOLT_AND_GROWTH = """
title: Giant Growth in response
players:
  - {name: Alice, battlefield: [Grizzly Bears, 3 Forest], hand: [Giant Growth]}
  - {name: Bob, battlefield: [2 Mountain], hand: [Lightning Bolt, Shock]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears], note: Alice responds.}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
"""


@pytest.fixture
def playing():
    return lambda text: engine.play(engine.loads(text)[0])


@pytest.fixture
def played(playing):
    return playing(BOLT_AND_GROWTH)
