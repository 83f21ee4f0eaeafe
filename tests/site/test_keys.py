import pytest

from playproof.site.own_game.keys import keys_for


@pytest.mark.parametrize(
    "expected",
    [
        {"button": "Space"},
        {
            "move_left": "ArrowLeft KeyA",
            "North": "ArrowUp KeyW",
            "jump": "Space",
            "upgrade": "KeyZ",
        },
        {"p1_up": "ArrowUp", "p2_up": "KeyW", "p3_up": "Space"},
        {"left": "ArrowLeft", "fire": "KeyZ", "a": "KeyA", "space": "Space"},
    ],
)
def test_a_buttons_name_chooses_its_keys_and_no_key_is_shared(expected):
    assert {name: " ".join(keys) for name, keys in keys_for(list(expected)).items()} == expected
