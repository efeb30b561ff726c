import pytest

from spacetable.app import App
from spacetable.store.key_value import KeyValueStore
from spacetable.store.memory import MemoryStorage
from tests.support.grown_up import GrownUp
from tests.support.hosts import InProcess


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
async def ours(storage):
    async with App(KeyValueStore(storage)) as app:
        yield await GrownUp.at(InProcess(app))


@pytest.fixture
async def theirs():
    """At another host."""
    async with App(KeyValueStore(MemoryStorage())) as app:
        yield await GrownUp.at(InProcess(app))
