"""Import paths of released versions, which users' programs and notebooks still hold."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# Each old module, and the modules that now hold its names.
MOVED = {
    "wordgames.interactive": ["playing.interactive"],
    "wordgames.puzzles": ["playing.puzzles"],
    "wordgames.ranking": ["search.ranking", "search.saved_ranking", "search.workers"],
    "wordgames.rerun": ["study.rerun"],
    "wordgames.results": ["study.recipes", "study.results"],
    "wordgames.search.compiled": ["kernels.compiled"],
    "wordgames.search.splits": ["kernels.sums", "scoring"],
    "wordgames.search.table": ["kernels.table"],
    "wordgames.solving": ["search.question", "search.solving"],
    "wordgames.stored": ["storage.documents"],
}


class _Forwarder:
    """Python asks this last, for any module that no file provides."""

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for home in MOVED[module.__name__]:
            names = vars(import_module(f"wordgames.{home}"))
            vars(module).update({name: names[name] for name in names if name[0] != "_"})


sys.meta_path.append(_Forwarder())
