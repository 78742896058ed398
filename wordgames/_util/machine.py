"""The cores and the memory that this process may use, which in a container is not all of them."""

import os
import sys
from collections.abc import Iterator
from math import ceil
from pathlib import Path

GROUPS = Path("/sys/fs/cgroup")
MEMBERSHIP = Path("/proc/self/cgroup")
# The limit, the use, and the part of the use that is only cached files: cgroup v2, then v1.
MEMORY_FILES = (
    ("memory.max", "memory.current", "inactive_file"),
    ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
)


def cores() -> int:
    """Count the cores that this process may use, within any quota of its control groups."""
    counts = [os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        counts.append(len(os.sched_getaffinity(0)))
    for group in _groups("cpu"):
        match _numbers(group, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"):
            case [quota, period] if quota and period:
                counts.append(ceil(quota / period))
    return min(counts)


def memory() -> int:
    """Count the bytes still free, within the limits of the machine, a container and `ulimit`."""
    import psutil

    free = [psutil.virtual_memory().available]
    for group in _groups("memory"):
        statistics = _text(group / "memory.stat").split()
        amounts = dict(zip(statistics[::2], statistics[1::2], strict=False))
        for limit_file, use_file, cached in MEMORY_FILES:
            match _numbers(group, limit_file, use_file):
                case [limit, used]:
                    free.append(limit - used + int(amounts.get(cached, 0)))
    if sys.platform == "linux":
        process = psutil.Process()
        held = process.memory_info()
        for kind, used in ((psutil.RLIMIT_AS, held.vms), (psutil.RLIMIT_DATA, held.data)):
            limit, _ = process.rlimit(kind)
            if limit != psutil.RLIM_INFINITY:
                free.append(limit - used)
    return max(int(min(free)), 0)


def _groups(controller: str) -> Iterator[Path]:
    """Yield the folders of this process's control group and of those above it."""
    for line in _text(MEMBERSHIP).splitlines():
        _, controllers, name = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            top = GROUPS / controller if controllers else GROUPS
            own = Path(name.lstrip("/"))
            yield from (top / folder for folder in (own, *own.parents))


def _numbers(group: Path, *names: str) -> list[int]:
    """Read the numbers in these files, if they exist. No limit is written as `max` or -1."""
    return [int(n) for name in names for n in _text(group / name).split() if n.isdecimal()]


def _text(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""
