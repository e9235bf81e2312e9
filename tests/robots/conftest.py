import pytest

from tests.robots.family import Family


@pytest.fixture
def table() -> Family:
    """Anna and Ben, before the first chip."""
    return Family()


@pytest.fixture
def bidding(table: Family) -> Family:
    """The red hexagon is up, on N11. Red is on F5, and the shortest route has seven moves."""
    table.do("the chip is the red hexagon")
    return table
