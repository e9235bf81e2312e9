"""Writes an ONNX graph one operation at a time, so that no model needs PyTorch to be exported."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper

MICROSOFT = "com.microsoft"  # the domain of ONNX Runtime's own operations


class GraphBuilder:
    """A value in the graph is known by its name. An array becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def input(self, name: str, rank: int, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def node(self, kind: str, *operands: "str | NDArray[Any] | np.generic", **details: Any) -> str:
        names = []
        for operand in operands:
            if not isinstance(operand, str):
                constant = numpy_helper.from_array(np.asarray(operand), f"c{len(self._constants)}")
                self._constants.append(constant)
            names.append(operand if isinstance(operand, str) else constant.name)
        self._nodes.append(helper.make_node(kind, names, [f"n{len(self._nodes)}"], **details))
        return f"n{len(self._nodes) - 1}"

    def finished(self) -> ModelProto:
        graph = helper.make_graph(
            self._nodes, "graph", self._inputs, self._outputs, self._constants
        )
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(MICROSOFT, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8)
