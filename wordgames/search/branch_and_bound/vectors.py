"""The innermost loops, in explicit vectors, which the compiler will not find by itself."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from wordgames.kernels.compiled import step
from wordgames.kernels.table import TILE, Array

HIT_LANES = 32  # one vector covers most alphabets
PLANES = 8  # vectors of bits that stay in registers, each for eight codes


@step
def count_collisions(
    codes: Array, rows: Array, first: int, stop: int, repeats: Array, pairs: Array
) -> None:
    """Count, for each guess, the rows that repeat an earlier code and the equal pairs.

    At most 255 rows. Comparing all pairs for 64 guesses at once beats 64 histograms.
    """
    for start in range(first, stop, TILE):
        _collisions(codes, rows, start, repeats, pairs)


@step
def count_hits(codes: Array, rows: Array, width: int, limits: Array, hits: Array) -> None:
    """Count, for each guess, the rows whose code is below its limit; 0 if all are equal."""
    for start in range(0, width, HIT_LANES):
        _hits(codes, rows, start, limits, hits)


@step
def count_classes(codes: Array, rows: Array, width: int, classes: Array) -> None:
    """Count, for each guess, the different codes in the rows. All must be below 256."""
    for start in range(0, width, HIT_LANES):
        plane = 0
        while _classes(codes, rows, start, classes, plane):
            plane += PLANES


class _Lanes:
    """Emits code on the columns from `start` of (codes, rows, start, arrays...)."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any, count: int):
        self.builder = builder
        self.start = arguments[2]
        self.count = count
        self.codes, self.rows, *self.arrays = (
            context.make_array(signature.args[i])(context, builder, arguments[i])
            for i, kind in enumerate(signature.args)
            if isinstance(kind, types.Array)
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

    def everywhere(self, byte: Any) -> Any:
        first = self.builder.insert_element(self.of(8)(None), byte, ir.IntType(32)(0))
        return self.builder.shuffle_vector(first, first, self.of(32)(None))

    def zero(self, kind: Any) -> Any:
        return cgutils.alloca_once_value(self.builder, kind(None))

    def add(self, total: Any, amount: Any) -> None:
        before = self.builder.load(total)
        self.builder.store(self.builder.add(before, self.builder.zext(amount, before.type)), total)


@intrinsic  # type: ignore[untyped-decorator]
def _collisions(_: Any, codes: Any, rows: Any, start: Any, repeats: Any, pairs: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        lanes = _Lanes(context, builder, signature, arguments, TILE)
        narrow = lanes.of(8)
        wide = lanes.of(16)
        totals = lanes.zero(wide), lanes.zero(wide)
        with cgutils.for_range(builder, lanes.rows.nitems) as later:
            mine = lanes.row(later.index)
            equal = lanes.zero(narrow)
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
        leader = lanes.row(ir.IntType(64)(0))
        wide = lanes.of(32)
        count = lanes.zero(wide)
        differs = lanes.zero(lanes.code)
        with cgutils.for_range(builder, lanes.rows.nitems) as loop:
            row = lanes.row(loop.index)
            lanes.add(count, builder.icmp_unsigned("<", row, limit))
            builder.store(builder.or_(builder.load(differs), builder.xor(row, leader)), differs)
        splits = builder.icmp_unsigned("!=", builder.load(differs), lanes.code(None))
        found = builder.select(splits, builder.load(count), wide(None))
        builder.store(found, lanes.at(lanes.arrays[1], wide), align=1)

    return types.void(codes, rows, types.int64, limits, hits), emit


@intrinsic  # type: ignore[untyped-decorator]
def _classes(_: Any, codes: Any, rows: Any, start: Any, classes: Any, plane: Any) -> Any:
    """Count the codes of PLANES planes from `plane`, a bit each. True if any code lies beyond."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _Lanes(context, builder, signature, arguments, HIT_LANES)
        byte = lanes.of(8)
        wide = lanes.of(16)
        first = lanes.everywhere(builder.trunc(arguments[4], byte.element))
        planes = [lanes.zero(byte) for _ in range(PLANES)]
        highest = lanes.zero(byte)
        with cgutils.for_range(builder, lanes.rows.nitems) as loop:
            code = lanes.row(loop.index)
            code = code if lanes.code == byte else builder.trunc(code, byte)
            bit = builder.shl(byte(1), builder.and_(code, byte(7)))
            own = builder.sub(builder.lshr(code, byte(3)), first)
            for number, bits in enumerate(planes):
                here = builder.select(builder.icmp_signed("==", own, byte(number)), bit, byte(None))
                builder.store(builder.or_(builder.load(bits), here), bits)
            before = builder.load(highest)
            builder.store(
                builder.select(builder.icmp_signed(">", own, before), own, before), highest
            )
        popcount = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(byte, [byte]), f"llvm.ctpop.v{HIT_LANES}i8"
        )
        count = lanes.zero(byte)
        for bits in planes:
            lanes.add(count, builder.call(popcount, [builder.load(bits)]))
        out = lanes.at(lanes.arrays[0], wide)
        begun = builder.icmp_signed("!=", first, byte(None))
        earlier = builder.select(begun, builder.load(out, align=1), wide(None))
        builder.store(builder.add(earlier, builder.zext(builder.load(count), wide)), out, align=1)
        beyond = builder.icmp_signed(">=", builder.load(highest), byte(PLANES))
        mask = builder.bitcast(beyond, ir.IntType(HIT_LANES))
        return builder.icmp_unsigned("!=", mask, mask.type(0))

    return types.boolean(codes, rows, types.int64, classes, types.int64), emit
