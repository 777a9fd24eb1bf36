from engine.model.chance import permuted


def test_a_seed_always_gives_the_same_order():
    assert permuted(7, range(20)) == permuted(7, range(20))


def test_the_next_seed_gives_another_order_of_the_same_items():
    first, seed = permuted(0, range(20))
    second, _ = permuted(seed, range(20))
    assert first != second
    assert sorted(first) == sorted(second) == list(range(20))
