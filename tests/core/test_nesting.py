import json

import pytest

from playproof.core.nesting import MAX_DEPTH, shallow_json


@pytest.mark.parametrize("opening", ["[", '{"]\\"}":'])
def test_deep_nesting_is_refused_before_it_is_parsed(opening):
    with pytest.raises(ValueError, match="nested too deeply"):
        shallow_json(opening * (MAX_DEPTH + 1))


@pytest.mark.parametrize("data", [[[]] * 1000, ["\\", '"' + "[{" * 1000]], ids=["wide", "in text"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_many_brackets_are_no_depth(data, encoding):
    assert shallow_json(json.dumps(data).encode(encoding)) == data
