"""The two innermost loops, in explicit vectors, which the compiler will not find by itself."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from wordgames.kernels.compiled import kernel
from wordgames.kernels.table import TILE, Array

HIT_LANES = 32  # one vector covers most alphabets


@kernel
def count_collisions(codes: Array, rows: Array, width: int, repeats: Array, pairs: Array) -> None:
    """For each guess: how many rows repeat an earlier row's code, and how many pairs are equal.

    At most 255 rows. Comparing all pairs for 64 guesses at once beats 64 histograms.
    """
    for start in range(0, width, TILE):
        _collisions(codes, rows, start, repeats, pairs)


@kernel
def count_hits(codes: Array, rows: Array, width: int, limits: Array, hits: Array) -> None:
    """For each guess: how many rows have a code below its limit, or 0 if all codes are equal."""
    for start in range(0, width, HIT_LANES):
        _hits(codes, rows, start, limits, hits)


class _Lanes:
    """Emits code on the columns from `start` of (codes, rows, start, array, array)."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any, count: int):
        self.builder, self.start, self.count = builder, arguments[2], count
        self.codes, self.rows, *self.arrays = (
            context.make_array(signature.args[i])(context, builder, arguments[i])
            for i in (0, 1, 3, 4)
        )
        self.code = self.of(signature.args[0].dtype.bitwidth)

    def of(self, bits: int) -> Any:
        return ir.VectorType(ir.IntType(bits), self.count)

    def at(self, array: Any, kind: Any, offset: Any = None) -> Any:
        place = self.start if offset is None else self.builder.add(offset, self.start)
        return self.builder.bitcast(self.builder.gep(array.data, [place]), kind.as_pointer())

    def row(self, index: Any) -> Any:
        number = self.builder.load(self.builder.gep(self.rows.data, [index]))
        offset = self.builder.mul(number, self.builder.extract_value(self.codes.shape, 1))
        return self.builder.load(self.at(self.codes, self.code, offset), align=1)

    def zero(self, kind: Any) -> Any:
        return cgutils.alloca_once_value(self.builder, kind(None))

    def add(self, total: Any, amount: Any) -> None:
        before = self.builder.load(total)
        self.builder.store(self.builder.add(before, self.builder.zext(amount, before.type)), total)


@intrinsic  # type: ignore[untyped-decorator]
def _collisions(_: Any, codes: Any, rows: Any, start: Any, repeats: Any, pairs: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        lanes = _Lanes(context, builder, signature, arguments, TILE)
        narrow, wide = lanes.of(8), lanes.of(16)
        totals = lanes.zero(wide), lanes.zero(wide)
        with cgutils.for_range(builder, lanes.rows.nitems) as later:
            mine, equal = lanes.row(later.index), lanes.zero(narrow)
            with cgutils.for_range(builder, later.index) as earlier:
                lanes.add(equal, builder.icmp_unsigned("==", mine, lanes.row(earlier.index)))
            lanes.add(totals[0], builder.icmp_unsigned("!=", builder.load(equal), narrow(None)))
            lanes.add(totals[1], builder.load(equal))
        for array, total in zip(lanes.arrays, totals, strict=True):
            builder.store(builder.load(total), lanes.at(array, wide), align=1)

    return types.void(codes, rows, types.int64, repeats, pairs), emit


@intrinsic  # type: ignore[untyped-decorator]
def _hits(_: Any, codes: Any, rows: Any, start: Any, limits: Any, hits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        lanes = _Lanes(context, builder, signature, arguments, HIT_LANES)
        limit = builder.load(lanes.at(lanes.arrays[0], lanes.code), align=1)
        leader, wide = lanes.row(ir.IntType(64)(0)), lanes.of(32)
        count, differs = lanes.zero(wide), lanes.zero(lanes.code)
        with cgutils.for_range(builder, lanes.rows.nitems) as loop:
            row = lanes.row(loop.index)
            lanes.add(count, builder.icmp_unsigned("<", row, limit))
            builder.store(builder.or_(builder.load(differs), builder.xor(row, leader)), differs)
        splits = builder.icmp_unsigned("!=", builder.load(differs), lanes.code(None))
        found = builder.select(splits, builder.load(count), wide(None))
        builder.store(found, lanes.at(lanes.arrays[1], wide), align=1)

    return types.void(codes, rows, types.int64, limits, hits), emit
