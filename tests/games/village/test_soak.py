import pytest

from playproof.games.village.promises import stranded
from playproof.games.village.spec import SPEC
from tests.soak import SOAK

pytestmark = pytest.mark.soak

BATCHES, SIZE = (20, 50) if SOAK else (1, 5)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_random_playthrough_is_stranded(batch):
    first = 100 + batch * SIZE
    assert stranded(SPEC, range(first, first + SIZE)) == 0
