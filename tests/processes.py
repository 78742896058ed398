"""Commands for a Python whose limits or signals are set before it starts.

subprocess's `preexec_fn` would do that, but it can deadlock where there are threads, as here.
"""

import sys


def python_after(statement):
    become = "os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
    return [sys.executable, "-c", f"import os, resource, signal, sys; {statement}; {become}"]


def python_within(kind, most):
    return python_after(f"resource.setrlimit({kind}, ({most}, {most}))")
