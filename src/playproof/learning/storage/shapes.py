"""Reading JSON data into the types that describe it. Every stored format is checked by this alone.

A dataclass is an object. It keeps the fields that it does not know, so a later release may add one.
A named tuple is a list, whose last items may be left out if they have defaults. A class with a
`check` method has it called. Messages are for the page, in Chinese.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from playproof.core.errors import quote

_T = TypeVar("_T")
_Reader = Callable[[Any], Any]


class Rule(NamedTuple):
    """What a value must also be, as in `Annotated[int, Rule(...)]`."""

    test: Callable[[Any], object]
    complaint: str


def between(low: float, high: float) -> Rule:
    return Rule(lambda value: low <= value <= high, "超出了范围")


def sized(least: int, most: int) -> Rule:
    return Rule(lambda value: least <= len(value) <= most, "是空的，或者太长")


Count = Annotated[int, between(0, 10**12)]


def _wrong(value: object, complaint: str = "不完整") -> ValueError:
    return ValueError(f"{quote(value)} {complaint}")


def _plain(*kinds: type) -> _Reader:
    def read(value: Any) -> Any:
        if type(value) not in kinds:
            raise _wrong(value, "不是合适的文字" if str in kinds else "不完整")
        return value

    return read


def _ruled(inner: _Reader, rules: Sequence[Rule]) -> _Reader:
    def read(value: Any) -> Any:
        value = inner(value)
        for test, complaint in rules:
            if not test(value):
                raise _wrong(value, complaint)
        return value

    return read


def _checked(value: _T) -> _T:
    if check := getattr(value, "check", None):
        check()
    return value


def _row(make: Callable[..., Any], readers: Sequence[_Reader], least: int) -> _Reader:
    def read(value: Any) -> Any:
        if type(value) is not list or not least <= len(value) <= len(readers):
            raise _wrong(value)
        return _checked(make(*[each(item) for each, item in zip(readers, value, strict=False)]))

    return read


def _object(kind: Any) -> _Reader:
    hints, is_object = get_type_hints(kind, include_extras=True), _plain(dict)
    readers = {each.name: _reader(hints[each.name]) for each in fields(kind)}
    needed = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}

    def read(value: Any) -> Any:
        if missing := needed - is_object(value).keys():
            raise ValueError(f"缺少 {quote(min(missing))}")
        made = kind(**{name: each(value[name]) for name, each in readers.items() if name in value})
        unknown = value.keys() - readers.keys()
        vars(made).update({name: value[name] for name in unknown if not hasattr(kind, name)})
        return _checked(made)

    return read


def _whole(text: str) -> int:
    if str(number := int(text)) != text:
        raise _wrong(text)
    return number


def _table(keys: Any, values: Any) -> _Reader:
    is_numbered = int in (keys, *get_args(keys))
    key, item, is_object = _reader(keys), _reader(values), _plain(dict)
    return lambda value: {
        key(_whole(name) if is_numbered else name): item(each)
        for name, each in is_object(value).items()
    }


def _reader(hint: Any) -> _Reader:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _ruled(_reader(inner[0]), inner[1:])
    if origin is Literal:
        return _ruled(_plain(type(inner[0])), [Rule(inner.__contains__, "不认识")])
    if origin in (Union, UnionType):
        (present,) = (_reader(each) for each in inner if each is not NoneType)
        return lambda value: None if value is None else present(value)
    if origin in (dict, Mapping):
        return _table(*inner)
    if origin is tuple and ... not in inner:
        return _row(lambda *items: items, list(map(_reader, inner)), len(inner))
    if origin in (tuple, list, Sequence):
        item, is_list, make = _reader(inner[0]), _plain(list), list if origin is list else tuple
        return lambda value: make(map(item, is_list(value)))
    if hint is Any:
        return lambda value: value
    return _of_class(hint)


@cache
def _of_class(kind: Any) -> _Reader:
    if is_dataclass(kind):
        return _object(kind)
    if hasattr(kind, "_fields"):
        readers = list(map(_reader, get_type_hints(kind, include_extras=True).values()))
        return _row(kind, readers, len(readers) - len(kind._field_defaults))
    return _plain(int, float) if kind is float else _plain(kind)


def decode(kind: type[_T], data: object) -> _T:
    """It raises `ValueError` if the data has another shape."""
    return cast("_T", _of_class(cast("Any", kind))(data))
