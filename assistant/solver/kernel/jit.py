"""How kernel functions are compiled, and the machine operations that they are built from."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.cpython.unsafe import numbers
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
# The kernel allocates nothing, so it does without reference counts, which are atomic and slow.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCE_CHECKSUM = zlib.crc32(
    b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
)

leading_zeros = cast(Callable[[int], int], numbers.leading_zeros)
trailing_zeros = cast(Callable[[int], int], numbers.trailing_zeros)


def compiled(function: F) -> F:
    """For functions that Python calls. They release the GIL, and are cached if that can be."""
    # numba would renew its cache when this function's own file changed, but not its parts' files.
    function.__qualname__ += f"_{_SOURCE_CHECKSUM:08x}"
    try:
        return cast(F, _njit(nogil=True, cache=True, **_OPTIONS)(function))
    except RuntimeError:  # neither the package's folder nor the user's cache is writable
        return cast(F, _njit(nogil=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """For the parts of a compiled function."""
    return cast(F, _njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function))


def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
        flags = [cgutils.int32_t(flag) for flag in (0, 3, 1)]  # to read, keep close, data
        kind = ir.FunctionType(ir.VoidType(), [address.type, *(flag.type for flag in flags)])
        hint = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(hint, [address, *flags])
        return context.get_dummy_value()

    return numba.void(array, index), emit


# Asks the processor to fetch `array[index]` into its cache, without waiting for it.
prefetch = cast(Callable[[Any, int], None], intrinsic(_prefetch))


@inlined
def get(array: Any, index: int) -> int:
    """An unsigned index spares numba its test for counting from the end."""
    return np.int64(array[np.uint64(index)])  # type: ignore[return-value]


@inlined
def put(array: Any, index: int, value: int) -> None:
    array[np.uint64(index)] = value
