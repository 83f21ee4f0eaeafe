"""What the match-3's design promises. `playproof check match3` holds the rules to it."""

from collections.abc import Iterator
from itertools import combinations, dropwhile, takewhile
from random import Random

from playproof.check import (
    Invariant,
    NoReadout,
    Plan,
    Promise,
    Readout,
    Step,
    always,
    beats,
    cooldown,
    measured,
    score_cap,
    scores_once,
    sometimes,
)
from playproof.core.game import Bot, GameSpec
from playproof.core.messages import Action, Ended, Event, Scored, Wait
from playproof.games.match3.balance import games, kinds, percent_won, quiz_share
from playproof.games.match3.bots import BOTS
from playproof.games.match3.clips import length_ms
from playproof.games.match3.rules import actions as do
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules.board import LOCK
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.spec import SPEC, level_ids
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.textbooks.clashes import clash
from playproof.games.match3.ui.cues import Cues
from playproof.games.match3.ui.hud import draw_hud
from playproof.games.match3.words import vocabulary

# The numbers here are the design's, written out on purpose: a promise that read the rules' own
# constants would follow them wherever they went.

_Step = Step[View]


def _fidget(rng: Random) -> Bot[View]:
    """A listener who also mashes the speaker, leaves the tab and tries the hammer anywhere."""
    listener = BOTS["lock-lover"](rng)

    def choose(view: View) -> Action | None:
        if view.paused:
            return rng.choice((Wait(5_000), do.Resume()))
        if rng.random() < 0.6:
            return listener(view)
        target = rng.choice([*view.board.locks(), rng.randrange(len(view.board.cells))])
        return rng.choice((do.Listen(), do.Listen(), Wait(100), do.Pause(), do.Hammer(target)))

    return choose


def _lock_guesser(rng: Random) -> Bot[View]:
    """Opens a lock whenever there is one, and guesses."""
    guesser = BOTS["guesser"](rng)

    def choose(view: View) -> Action | None:
        action, locks = guesser(view), view.board.locks()
        return do.OpenLock(rng.choice(locks)) if locks and isinstance(action, do.Swap) else action

    return choose


def _is_new_order(event: Event) -> bool:
    return isinstance(event, did.Spoke) and event.reason == "order"


def _places_an_order(step: _Step) -> bool:
    return step.after.phase is Phase.READY and any(map(_is_new_order, step.events))


def _has_no_match(step: _Step) -> bool:
    view = step.after
    return view.heard is not None and not view.board.can_match(view.words.index(view.heard))


def _in_this_order(step: _Step) -> list[Event]:
    return list(takewhile(lambda event: not _is_new_order(event), step.history()))


def _went_unheard(step: _Step) -> bool:
    """Whether the device could not say the word. The design then gives the glow at once."""
    view = step.after
    if view.pair and view.glow is not None and not view.popup:
        return "silent" in view.pair.states and view.words[view.glow] not in view.pair.heard
    return view.heard is None


def _glow_was_earned(step: _Step) -> bool:
    wrong_clears = [event for event in _in_this_order(step) if isinstance(event, did.WrongClear)]
    return len(wrong_clears) >= 3 or _went_unheard(step)


def _marks_no_option(step: _Step) -> bool:
    popup = step.after.popup
    assert popup
    return popup.answer is None and (popup.glow is None or _went_unheard(step))


def _hud_hides_the_word(step: _Step) -> bool:
    """The HUD is drawn once for each word that might have been ordered."""
    pair = step.after.pair
    views = (
        step.after._replace(heard=word, pair=pair and pair._replace(heard=(word,)))
        for word in step.after.words
    )
    first, *others = (
        draw_hud(view, Cues(), holds_hammer=False, muted=False, note=None, covered=False)
        for view in views
    )
    return "pictures/" not in first["order"] and all(hud == first for hud in others)


def _shows_a_delivery(step: _Step) -> bool:
    """Whether the tiles that scored are still on the board; a long wait may have passed them."""
    burst, delivery = step.after.burst, step.after.delivery
    clears = [event for event in step.events if isinstance(event, did.Cleared | Scored)]
    has_one_word = not step.after.pair
    return bool(burst and delivery and has_one_word and clears and isinstance(clears[-1], Scored))


def _scored_for_the_ordered_word(step: _Step) -> bool:
    ordered = next(e.word for e in step.history() if isinstance(e, did.Spoke) and _is_new_order(e))
    view = step.after
    assert view.delivery
    return all(view.words[view.board.cells[cell]] == ordered for cell in view.delivery.cells)


def _scores_a_pair(step: _Step) -> bool:
    return bool(step.before.pair and step.of(Scored))


def _both_words_were_lined_up(step: _Step) -> bool:
    """It looks back from the score, since a wait may have gone on into the next order."""
    since_scored = dropwhile(lambda event: not isinstance(event, Scored), step.history())
    before = list(takewhile(lambda event: not _is_new_order(event), since_scored))
    was_second_said = any(isinstance(e, did.Spoke) and e.reason == "second" for e in before)
    return was_second_said and any(isinstance(event, did.HalfFilled) for event in before)


def _follows_a_special(step: _Step) -> bool:
    """Whether the last thing that the child did to the board was to set off a special tile."""
    deeds = (
        event
        for event in step.history()
        if isinstance(event, did.Swapped)
        or (isinstance(event, did.Cleared) and event.cause != "line")
    )
    deed = next(deeds, None)
    return isinstance(deed, did.Cleared) and deed.cause in ("rocket", "rainbow")


def _filled_nothing(step: _Step) -> bool:
    is_credited = any(isinstance(event, Scored | did.HalfFilled) for event in step.events)
    return not is_credited and step.after.orders_done == step.before.orders_done


def _bounds_on(kind: str) -> Iterator[Invariant]:
    yield measured(
        f"the listener's percentage of wins on {kind} levels",
        lambda spec: percent_won(games(spec, kind, "listener", 80)),
        at_least=85,
    )
    yield measured(
        f"the guesser's percentage of wins on {kind} levels",
        lambda spec: percent_won(games(spec, kind, "guesser", 100)),
        at_most=10,
    )
    yield measured(
        f"the listener's mean quiz share on {kind} levels",
        lambda spec: quiz_share(games(spec, kind, "listener", 15)),
        at_least=67,
        at_most=91,
    )


def _changed_only_the_sound(step: _Step) -> bool:
    before, after = step.before, step.after
    after = after._replace(just_spoke=before.just_spoke, heard=before.heard)
    if before.pair and after.pair:
        after = after._replace(pair=before.pair._replace(states=after.pair.states))
    return after == step.before and all(isinstance(event, did.Spoke) for event in step.events)


def _closes_a_lock(step: _Step) -> bool:
    popup = step.before.popup
    return bool(popup and popup.purpose == "lock" and not step.after.popup)


def _lock_paid_fairly(step: _Step) -> bool:
    right = bool(step.before.popup and step.before.popup.right)
    return step.after.moves_left - step.before.moves_left == (1 if right else -1)


def _locks_waited_four_moves(step: _Step) -> bool:
    """Each lock that has grown back has an opening at least four spent moves behind it."""
    grown = due = spent = 0
    for event in step.history():
        grown += isinstance(event, did.LockGrew)
        spent += isinstance(event, did.MovesChanged) and event.change < 0
        due += isinstance(event, did.Cleared) and event.cause == "blast" and spent >= 4
    return grown <= due


def _counted_once(step: _Step) -> bool:
    before, after = step.before.tally, step.after.tally
    counted = sum(
        getattr(after, f) - getattr(before, f) for f in ("order_ms", "popup_ms", "paused_ms")
    )
    return bool(counted <= after.total_ms - before.total_ms <= step.end_ms - step.start_ms)


def _order_clock_stood_still(step: _Step) -> bool:
    return step.after.tally.order_ms == step.before.tally.order_ms


def _child_cannot_play(step: _Step) -> bool:
    return not step.is_input and (
        step.before.paused or step.before.phase in (Phase.QUESTION, Phase.OFFER)
    )


def _hammer_was_spent_fairly(step: _Step) -> bool:
    assert isinstance(step.action, do.Hammer)
    spent = step.before.hammers - step.after.hammers
    if step.refused:
        return spent == 0
    return spent == 1 and step.before.board.cells[step.action.cell] != LOCK


def _moves_shown_are_true(step: _Step) -> bool:
    changed = sum(event.change for event in step.of(did.MovesChanged))
    return step.after.moves_left == step.before.moves_left + changed


def _continues_given(step: _Step) -> int:
    return sum(isinstance(event, did.ContinueOffered) for event in step.history())


def _clashing_pairs(spec: GameSpec[View]) -> int:
    """Among the words that the game deals for each level, of every category and book."""
    categories, pairs = vocabulary(), 0
    for level in categories.levels:
        words = spec.new(0, {"level": level}).view().words
        pairs += len([*categories.board_faults(words)])
    for book in books().values():
        for dealt in (each for unit in book.units for each in unit.levels):
            # Where a spelling has two senses, the level's own comes last and counts.
            entries = {
                book.entries[e].spoken: book.entries[e] for e in (*book.entries, *dealt.words)
            }
            words = spec.new(0, {"level": dealt.id}).view().words
            pairs += sum(bool(clash(entries[a], entries[b])) for a, b in combinations(words, 2))
    return pairs


def _longest_cut_ms(spec: GameSpec[View]) -> int:
    """How much of a word the game's next word cuts off, at worst, as a listener plays.

    Every level with a long clip is played, and one in twenty of the others.
    """
    worst = 0
    for seed, level in enumerate(level_ids()):
        game = spec.new(seed, {"level": level, "ladder": True})
        if seed % 20 and max(map(length_ms, game.view().words)) <= 1_200:
            continue
        listener, ends_at = spec.bot("listener", seed), 0
        while not game.outcome().over:
            events = game.act(listener(game.view()) or Wait(game.due_in() or 0))
            now = game.outcome().duration_ms
            for spoke in (each for each in events if isinstance(each, did.Spoke)):
                if spoke.reason in ("order", "second", "question", "resume"):
                    worst = max(worst, ends_at - now)
                if spoke.reason in ("echo", "answer") or (
                    spoke.reason == "order" and game.view().pair
                ):
                    ends_at = now + length_ms(spoke.word)
    return worst


def _has_moves_enough(view: View) -> bool:
    """The `moves` option can make a level so short that it is over before any warning could be."""
    return view.tally.moves + view.moves_left >= 4


_MOVES = Readout(
    "moves_left", "#moves-left", warns_of=did.ContinueOffered, lead_ms=3_000, when=_has_moves_enough
)
_BY_EAR = NoReadout("the child hears the word; showing it is what the design forbids")

PROMISES = [
    Promise(
        "not-listening-loses",
        "A child who does not listen loses",
        invariant=[
            beats("guesser", better="listener", by="wins", margin=1.0),
            beats("monotonous", better="lock-lover"),
            # If every order could be matched at once, a swap at random would often fill it.
            sometimes(_has_no_match, when=_places_an_order, text="a new order has no match"),
            always(
                _scored_for_the_ordered_word,
                when=_shows_a_delivery,
                text="only a line of the ordered word scores",
            ),
        ],
        readout=_BY_EAR,
        precheck={"guesser": "dies", "NoInput": "capped"},
    ),
    Promise(
        "every-kind-of-level",
        "On every kind of level listening wins, guessing loses, and most of the time is quiz",
        invariant=[bound for kind in kinds() for bound in _bounds_on(kind)],
        readout=_BY_EAR,
    ),
    Promise(
        "no-order-by-luck",
        "A special tile fills no order, and one word does not fill an order of two",
        invariant=[
            always(
                _filled_nothing,
                when=lambda s: s.events and _follows_a_special(s),
                text="neither a special tile nor what follows it fills an order",
            ),
            always(
                _both_words_were_lined_up,
                when=_scores_a_pair,
                text="an order of two words takes a line of each",
            ),
        ],
        readout=_BY_EAR,
    ),
    Promise(
        "words-are-told-apart",
        "In every level the six words can be told apart, and each is heard to its end",
        invariant=[
            measured("the count of alike words that share a board", _clashing_pairs, at_most=0),
            measured("the most ms by which a word is cut off", _longest_cut_ms, at_most=0),
        ],
        readout=_BY_EAR,
    ),
    Promise(
        "glow-loses",
        "Relying on the glow loses to listening",
        invariant=[
            beats("glow-follower", better="listener", by="wins", margin=1.0),
            sometimes(lambda s: s.after.glow is not None, text="a stuck child gets the glow"),
        ],
        readout=NoReadout("the glow is itself the signal"),
        precheck={"glow-follower": "dies"},
        validation="glow-follower",
    ),
    Promise(
        "wrong-clears-cost",
        "Every clear costs a move, right or wrong",
        invariant=always(
            lambda s: s.before.moves_left - s.after.moves_left == 1,
            when=lambda s: s.of(did.Swapped),
            text="a swap that clears takes one move",
        ),
        readout=NoReadout("the moves are shown under always-on-screen"),
        validation="guesser",
    ),
    Promise(
        "replay-is-free",
        "Replaying the sound is free",
        invariant=[
            always(
                _changed_only_the_sound,
                when=lambda s: isinstance(s.action, do.Listen) and not s.refused,
                text="the speaker changes nothing but the sound",
            ),
            cooldown(220, do.Listen),
        ],
        readout=NoReadout("there is no cost to show"),
        validation="fidget",
    ),
    Promise(
        "locks-cannot-be-farmed",
        "Locks cannot be farmed by guessing",
        invariant=[
            beats("lock-guesser", better="listener", by="wins", margin=1.0),
            always(
                _lock_paid_fairly,
                when=_closes_a_lock,
                text="a lock gives one move if right and takes one if wrong",
            ),
            always(
                _locks_waited_four_moves,
                when=lambda s: s.of(did.LockGrew),
                text="a lock takes four moves to grow back",
            ),
        ],
        pattern="resource-drain",
        readout=Readout("regrowing", "#locks"),
        precheck={"lock-guesser": "dies"},
        validation="lock-guesser",
    ),
    Promise(
        "target-never-shown",
        "The target is never shown, until three wrong clears earn the glow",
        invariant=[
            always(
                _glow_was_earned,
                when=lambda s: s.after.glow is not None and s.after.glow != s.before.glow,
                text="tiles glow only after three wrong clears, or for a word that went unheard",
            ),
            always(
                _marks_no_option,
                when=lambda s: s.after.phase is Phase.QUESTION,
                text="an open question marks no option, unless it went unheard",
            ),
            always(
                _hud_hides_the_word,
                when=_places_an_order,
                text="the bubble has no picture, and the HUD is the same for every word",
            ),
        ],
        readout=_BY_EAR,
    ),
    Promise(
        "time-counts-once",
        "No time is counted twice",
        invariant=[
            always(_counted_once, text="order, pop-up and paused time never overlap"),
            always(
                _order_clock_stood_still,
                when=_child_cannot_play,
                text="the order clock stops behind a pop-up and in the background",
            ),
        ],
        readout=NoReadout("the clocks are for the grown-up, and change no move"),
        validation="fidget",
    ),
    Promise(
        "an-order-scores-once",
        "An order scores once, and a level has eight",
        invariant=[
            scores_once(),
            score_cap(total=8),
            always(
                lambda s: (s.after.orders_done == 8) == (s.after.phase is Phase.WON),
                when=lambda s: s.of(Ended),
                text="a level is won by eight orders",
            ),
        ],
        readout=NoReadout("the orders are shown under always-on-screen"),
    ),
    Promise(
        "one-hammer",
        "The hammer works once, and is kept if it meets a lock",
        invariant=always(
            _hammer_was_spent_fairly,
            when=lambda s: isinstance(s.action, do.Hammer),
            text="a hammer is spent exactly when it removes a tile",
        ),
        readout=NoReadout("it changes once a level, and the button shows it"),
        validation="fidget",
    ),
    Promise(
        "always-on-screen",
        "Moves, continues and order progress are always on screen",
        invariant=[
            always(_moves_shown_are_true, text="the moves shown follow those spent and won"),
            always(
                lambda s: s.after.moves_left > 0,
                when=lambda s: s.after.phase is Phase.READY,
                text="the board is in play only while a move is left",
            ),
            always(
                lambda s: _continues_given(s) <= 3,
                when=lambda s: s.of(did.ContinueOffered),
                text="a level offers at most three continues",
            ),
        ],
        pattern="visible-readout",
        readout=[
            _MOVES,
            Readout("continues.chances", "#chances"),
            # The star lights when the finished order has flown to it.
            Readout("orders_done", "#orders .stars", when="not delivery"),
        ],
        validation="guesser",
    ),
]

PLAN = Plan(
    SPEC,
    PROMISES,
    options={"level": "any", "ladder": True},
    bots={"fidget": _fidget, "lock-guesser": _lock_guesser},
    monotonous=["guesser", "glow-follower", "lock-guesser"],
    buttons=[do.Swap, do.OpenLock, do.Listen],
    outcomes=lambda event: isinstance(event, did.Spoke) and event.reason in ("order", "question"),
    max_steps=500,
)
