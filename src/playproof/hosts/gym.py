"""Runs a Gymnasium environment: `python -m playproof.hosts.gym ID`."""

import copy
import json
import random
import sys
import traceback
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Any

from playproof.hosts.serving import PROTOCOL, Refusal, serve

Message = dict[str, Any]

_REGISTRARS = ("ale_py", "flappy_bird_gymnasium")
"""Packages that register their environments when imported, and are tried for an unknown id."""
_UNLIMITED_STEPS = 2_500
_LARGEST_OBSERVATION = 256
_TRIAL_STEPS, _ATARI_FPS = 60, 60


def _make(name: str, options: Message) -> Any:
    try:
        import gymnasium
    except ImportError:
        raise Refusal(
            'it needs Gymnasium: in the Playproof checkout, run pip install ".[gym]"'
        ) from None
    if ":" not in name and name not in gymnasium.registry:
        for package in _REGISTRARS:
            with suppress(ImportError):
                import_module(package)
    try:
        return gymnasium.make(name, **{"disable_env_checker": True, **options})
    except gymnasium.error.UnregisteredEnv as error:
        advice = "Install its package, and name that as in gym:MODULE:ID; Atari needs ale-py."
        raise Refusal(f"{error} {advice}") from None


def _plain(value: Any) -> Any:
    """As JSON data. A list becomes an object, so that a promise can name `observation.0`."""
    if isinstance(size := getattr(value, "size", 0), int) and size > _LARGEST_OBSERVATION:
        return None
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    return value if isinstance(value, int | float | str) else None


def _points(reward: Any) -> float:
    if type(reward) in (int, float) and abs(reward) < 1e100:
        return float(reward)
    import numpy as np

    parts = np.ravel(reward)
    if parts.size != 1 or parts.dtype.kind not in "biuf" or not abs(float(parts[0])) < 1e100:
        raise Refusal(
            f"its reward is {reward!r}, and a score needs one finite number at each step; "
            "wrap the environment to add up the parts of a vector reward"
        )
    return float(parts[0])


def _stepped(env: Any, action: Any) -> tuple[Any, ...]:
    result = tuple(env.step(action))
    if len(result) != 5 or any(getattr(flag, "size", 1) != 1 for flag in result[2:4]):
        raise Refusal(
            "its step() must return an observation, a reward, one terminated flag, "
            "one truncated flag and the info"
        )
    return result


def _view(observation: Any, info: Any) -> Message:
    view = {**_plain(info or {}), "observation": _plain(observation)}
    if isinstance(view.get("episode"), dict):
        view["episode"].pop("t", None)  # `RecordEpisodeStatistics` reads the wall clock.
    return view


def _mask(env: Any, observation: Any, info: Any) -> Any:
    """The legal actions, in any of the three places where environments publish them."""
    for holder in (info, observation):
        if isinstance(holder, dict) and "action_mask" in holder:
            return holder["action_mask"]
    return env.get_wrapper_attr("action_masks")() if env.has_wrapper_attr("action_masks") else None


def _tick_ms(env: Any) -> int:
    """A step lasts for every frame that the environment and its wrappers skip."""
    frames = 1.0
    for layer in _layers(env):
        skips = (vars(layer).get(name) for name in ("_frameskip", "frame_skip", "_skip"))
        # MuJoCo's `render_fps` allows for its own `frame_skip`.
        skip = None if hasattr(layer, "dt") else next(filter(None, skips), None)
        frames *= (sum(skip) - 1) / 2 if isinstance(skip, tuple) else skip or 1
    rate = _ATARI_FPS if hasattr(env.unwrapped, "ale") else env.metadata.get("render_fps") or 50
    return max(1, round(1000 * frames / rate))


def _layers(env: Any) -> list[Any]:
    return [env, *_layers(env.env)] if "env" in vars(env) else [env]


class Host:
    def __init__(self, name: str) -> None:
        self._name = name
        self._env: Any = None
        self._slots: dict[int, Any] = {}
        self._step = 0
        self._mask: Any = None
        self._seen: Any = None
        self._samples_actions = False

    def _copy(self, value: Any, *kept: Any) -> Any:
        """Specs and spaces seldom change, and are most of a small environment."""
        env = self._env
        actions = () if self._samples_actions else (env.action_space,)
        fixed = (env.observation_space, env.spec, env.unwrapped.spec, *actions, *kept)
        return copy.deepcopy(value, {id(each): each for each in fixed})

    def _save(self) -> Any:
        if not hasattr(self._env.unwrapped, "clone_state"):
            return self._copy((self._env, self._mask))
        # A deep copy of an Atari game is a new game, and says nothing.
        *wrappers, core = layers = _layers(self._env)
        states = self._copy([*map(vars, wrappers)], *layers)
        return core.clone_state(include_rng=True), states

    def _restore(self, saved: Any) -> None:
        if not hasattr(self._env.unwrapped, "clone_state"):
            self._env, self._mask = self._copy(saved)
            return
        *wrappers, core = layers = _layers(self._env)
        core.restore_state(saved[0])
        for wrapper, state in zip(wrappers, self._copy(saved[1], *layers), strict=True):
            vars(wrapper).update(state)

    def _refuse_if_unseeded(self) -> None:
        """An image is in no view, so nothing else would notice that it ignores the seed."""
        import numpy as np

        images = []
        for _ in range(3):
            if self.reset({"seed": 0})["view"]["observation"] is not None:
                return
            images.append(np.array(self._seen))
        if not all(np.array_equal(images[0], each) for each in images):
            raise Refusal("its reset() ignores the seed: one seed gave two different observations")

    def _can_save(self, buttons: int) -> bool:
        """Some environments cannot be copied, and some copies quietly play differently."""
        rng, original = random.Random(0), self._env
        inputs = [1 << rng.randrange(buttons + 1) >> 1 for _ in range(_TRIAL_STEPS)]
        rest = {"inputs": inputs[1:], "views": True}
        try:
            self.reset({"seed": 0})
            if self.step({"inputs": inputs[:1], "save": 0})["over"]:
                return False
            return json.dumps(self.step(rest)) == json.dumps(self.step({**rest, "from": 0}))
        except Exception:
            return False
        finally:
            self._env = original

    def hello(self, request: Message) -> Message:
        self._env = env = _make(self._name, request["options"])
        from playproof.hosts.gym_spaces import Keyboard

        meanings: list[str] = getattr(env.unwrapped, "get_action_meanings", list)()
        self._keyboard = Keyboard(env.action_space, meanings)
        groups = [list(axis.buttons) for axis in self._keyboard.axes]
        buttons = [name for group in groups for name in group]
        self._refuse_if_unseeded()
        if not (saves := self._can_save(len(buttons))):
            self._samples_actions = True  # Then a copy needs the generator of its action space.
            saves = self._can_save(len(buttons))
        return {
            "protocol": PROTOCOL,
            "buttons": buttons,
            "exclusive": groups,
            "tick_ms": _tick_ms(env),
            "max_steps": env.spec.max_episode_steps or _UNLIMITED_STEPS,
            "bounded": bool(env.spec.max_episode_steps),
            "saves": saves,
        }

    def reset(self, request: Message) -> Message:
        import numpy as np

        # Some environments draw from the global generators.
        random.seed(request["seed"])
        np.random.seed(request["seed"] % 2**32)
        self._env.action_space.seed(request["seed"])
        self._env.unwrapped.action_space.seed(request["seed"])
        self._seen, info = self._env.reset(seed=request["seed"])
        self._mask = _mask(self._env, self._seen, info)
        return {"view": _view(self._seen, info)}

    def step(self, request: Message) -> Message:
        if "from" in request:
            self._restore(self._slots[request["from"]])
        events, views, ended, cut, info = [], [], False, False, {}
        self._step = 0
        for held in request["inputs"]:
            self._step += 1
            action = self._keyboard.action(held, self._mask)
            observation, reward, ended, cut, info = _stepped(self._env, action)
            if self._mask is not None:
                self._mask = _mask(self._env, observation, info)
            if points := _points(reward):
                points = int(points) if points.is_integer() else points
                events.append({"step": self._step, "type": "scored", "points": points})
            if request.get("views"):
                views.append(_view(observation, info))
            if ended or cut:
                break
        if "save" in request:
            self._slots[request["save"]] = self._save()
        return {
            "steps": self._step,
            "over": bool(ended or cut),
            "truncated": bool(cut and not ended),
            "won": bool(info.get("is_success")),
            "events": events,
            "views": views,
        }

    def _reply(self, request: Message) -> Message:
        self._step = 0
        try:
            reply: Message = getattr(self, request["op"])(request)
        except Refusal:
            raise
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{frame.filename}, line {frame.lineno}"
            return {"error": f"{type(error).__name__}: {error} ({place})", "steps": self._step}
        return reply

    def answer(self, requests: str) -> str:
        return "\n".join(json.dumps(self._reply(json.loads(each))) for each in requests.split("\n"))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    serve(Host(sys.argv[1]).answer)
