import pytest

from playproof.games.match3.clips import clip_of, length_ms


@pytest.mark.parametrize("spelling", ["Police Officer", "police-officer", "police officer."])
def test_case_and_marks_do_not_hide_a_clip(spelling):
    assert clip_of(spelling) == "speech/police-officer.mp3"
    assert length_ms(spelling) == 1_100  # It plays for 1,032 ms.


@pytest.mark.parametrize("spelling", ["", "zzyzx", "apple派", "US"])
def test_a_word_never_gets_the_clip_of_another(spelling, monkeypatch):
    monkeypatch.setattr("playproof.games.match3.clips._lengths", lambda: {"apple": 700, "us": 600})
    assert clip_of(spelling) == ""
