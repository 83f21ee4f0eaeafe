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
_TRIAL_STEPS = 60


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
    return {**_plain(info or {}), "observation": _plain(observation)}


def _layers(env: Any) -> list[Any]:
    return [env, *_layers(env.env)] if "env" in vars(env) else [env]


def _copied(env: Any) -> Any:
    """Spaces and specs never change, and are most of a small environment."""
    fixed = (env.action_space, env.observation_space, env.spec, env.unwrapped.spec)
    return copy.deepcopy(env, {id(each): each for each in fixed})


class Host:
    def __init__(self, name: str) -> None:
        self._name = name
        self._env: Any = None
        self._slots: dict[int, Any] = {}
        self._step = 0

    def _save(self) -> Any:
        if not hasattr(self._env.unwrapped, "clone_state"):
            return _copied(self._env)
        # A deep copy of an Atari game is a new game, and says nothing.
        *wrappers, core = _layers(self._env)
        return core.clone_state(include_rng=True), [dict(vars(each)) for each in wrappers]

    def _restore(self, saved: Any) -> None:
        if not isinstance(saved, tuple):
            self._env = _copied(saved)
            return
        *wrappers, core = _layers(self._env)
        core.restore_state(saved[0])
        for wrapper, state in zip(wrappers, saved[1], strict=True):
            vars(wrapper).update(state)

    def _can_save(self, buttons: int) -> bool:
        """Some environments cannot be copied, and some copies quietly play differently."""
        rng, original = random.Random(0), self._env
        inputs = [1 << rng.randrange(buttons + 1) >> 1 for _ in range(_TRIAL_STEPS)]
        rest = {"inputs": inputs[3:], "views": True}
        try:
            self.reset({"seed": 0})
            if self.step({"inputs": inputs[:3], "save": 0})["over"]:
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
        return {
            "protocol": PROTOCOL,
            "buttons": buttons,
            "exclusive": groups,
            "tick_ms": max(1, round(1000 / (env.metadata.get("render_fps") or 50))),
            "max_steps": env.spec.max_episode_steps or _UNLIMITED_STEPS,
            "bounded": bool(env.spec.max_episode_steps),
            "saves": self._can_save(len(buttons)),
        }

    def reset(self, request: Message) -> Message:
        import numpy as np

        # Some environments draw from the global generators.
        random.seed(request["seed"])
        np.random.seed(request["seed"] % 2**32)
        return {"view": _view(*self._env.reset(seed=request["seed"]))}

    def step(self, request: Message) -> Message:
        if "from" in request:
            self._restore(self._slots[request["from"]])
        events, views, ended, cut, info = [], [], False, False, {}
        self._step = 0
        for held in request["inputs"]:
            self._step += 1
            observation, reward, ended, cut, info = _stepped(self._env, self._keyboard.action(held))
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
