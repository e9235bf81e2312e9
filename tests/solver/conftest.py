import pytest

from assistant.solver.engines import wait_for_kernel
from assistant.solver.loading import KERNEL
from tests.solver.examples import ample


@pytest.fixture(scope="session")
def kernel():
    pytest.importorskip("numba", reason="numba has no build for this Python")
    wait_for_kernel(ample())
    assert KERNEL.search
    return KERNEL.search
