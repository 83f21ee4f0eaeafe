from playproof import Wait
from playproof.games.village.rules import events as did
from tests.games.village.scenes import Run


def listening():
    run = Run(3)
    run.use("yuanyuan", "afu")
    return run


def said(run):
    run.read()
    return "".join(event.text for event in run.of(did.Spoke))


def test_waiting_hears_someone_out():
    run = listening()
    run.act(Wait(12_000))
    assert "听它响完了" in said(run) and "afu" not in run.view.goals


def test_e_cuts_someone_short_and_the_quest_goes_on_all_the_same():
    run = listening()
    run.act(Wait(2_400))
    run.tap()
    assert "咽了" in said(run) and "拨了她的号" not in said(run) and "afu" not in run.view.goals


def test_tapping_on_from_the_line_before_cuts_nobody_short():
    run = listening()
    while run.view.pastime:
        run.tap()
        run.act(Wait(400))
    assert "听它响完了" in said(run)


def paste(run, post):
    """How many edges were loose at each voice."""
    run.use(post)
    loose = []
    while run.view.pastime:
        if lifted := run.view.pastime.lifted:
            loose.append(len(lifted))
            run.tap(lifted[0])
        run.act(Wait(600))
    run.read()
    return loose


def test_each_poster_comes_looser_than_the_last_in_any_order_of_posts():
    run = Run(5)
    loose = [paste(run, post) for post in ("post-3", "post-1", "post-2")]
    assert loose == [[1, 1], [1, 1, 2], [1, 1, 2, 2, 3]]
    assert {"post-1.posted", "post-3.posted"} <= set(run.view.look.shown)
    assert run.of(did.QuestDone) == [did.QuestDone("posters")]


def test_a_voice_goes_on_until_its_own_edge_is_pressed():
    run = Run(5)
    run.use("post-2")
    run.act(Wait(600))
    before = run.view.pastime
    for button in {"up", "down", "left", "right", "e"} - {*before.lifted}:
        run.tap(button)
    run.act(Wait(60_000))
    assert run.view.pastime == before and before.voice
