import pytest

from tests.support.tables import TableHarness


@pytest.fixture
async def harness():
    harness = TableHarness()
    yield harness
    await harness.registry.close()
