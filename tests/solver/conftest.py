import pytest

from assistant.solver.engines import wait_for_kernel
from assistant.solver.loading import KERNEL
from tests.solver.examples import ample


@pytest.fixture(scope="session")
def kernel():
    wait_for_kernel(ample())
    assert KERNEL.search
    return KERNEL.search
