import pytest

from tests.support.house import House


@pytest.fixture
async def house():
    house = House()
    yield house
    await house.hall.close()
