from playproof.core.timers import Timers


def timers(**starts):
    made = Timers()
    for name, ms in starts.items():
        made.start(name, ms)
    return made


def test_timers_fire_in_order_and_ties_go_to_the_one_started_first():
    made = timers(late=30, tied=10, also=10, never=99)
    assert list(made.advance(35)) == [(10, "tied"), (0, "also"), (20, "late"), (5, None)]
    assert made.due_in() == 64


def test_a_timer_started_on_the_way_fires_within_the_same_wait():
    made, fired = timers(first=10), []
    for _, name in made.advance(25):
        fired.append(name)
        if name == "first":
            made.start("second", 15)
    assert fired == ["first", "second", None]


def test_restarting_replaces_even_a_held_timer():
    made = timers(advance=10)
    made.hold("advance")
    made.start("advance", 50)
    made.release("advance")
    assert made.due_in() == 50


def test_a_held_timer_stands_still():
    made = timers(hint=10)
    made.hold("hint")
    assert list(made.advance(100)) == [(100, None)]
    made.release("hint")
    assert made.due_in() == 10
