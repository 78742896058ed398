"""How Run All gets past what cannot be computed.

When the library refuses a job, the cell shows one sentence in place of a traceback. The names
that it would have defined are then missing, and a later cell that needs one is left out. This
happens in the kernel, so it is the same in JupyterLab as in a rerun.
"""

import ast
import os
from typing import Any

from IPython.core.getipython import get_ipython

from wordgames.errors import StoredFileError, WordGamesError
from wordgames.study.claims import STRICT
from wordgames.study.prose import remark, without_markup


def require(condition: object, reason: str) -> None:
    """Go on only if the condition holds; otherwise give the reason, as a sentence."""
    if not condition:
        raise WordGamesError(reason)


def start_skipping() -> None:
    shell: Any = get_ipython()
    if shell is not None and STRICT not in os.environ:
        skipper = _Skipper(shell)
        shell.ast_transformers.append(skipper)
        shell.events.register("pre_run_cell", skipper.before_cell)
        shell.events.register("post_run_cell", skipper.after_cell)
        shell.set_custom_exc((WordGamesError,), _explain)


def stop_skipping() -> None:
    shell: Any = get_ipython()
    for skipper in list(getattr(shell, "ast_transformers", [])):
        if isinstance(skipper, _Skipper):
            shell.ast_transformers.remove(skipper)
            shell.events.unregister("pre_run_cell", skipper.before_cell)
            shell.events.unregister("post_run_cell", skipper.after_cell)
            shell.set_custom_exc((), None)


class _Skipper(ast.NodeTransformer):
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.missing: set[str] = set()
        self.skip = False

    def parse(self, info: Any) -> ast.Module:
        try:
            source: str = self.shell.transform_cell(info.raw_cell)
            return ast.parse(source)
        except SyntaxError:  # which the shell reports
            return ast.Module([], [])

    def before_cell(self, info: Any) -> None:
        self.skip = self.lacks(self.parse(info))

    def lacks(self, cell: ast.Module) -> bool:
        """Whether the cell reads a missing name before it has defined that name itself."""
        missing = set(self.missing)
        for statement in cell.body:
            missing -= _bound(statement)
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            if missing & ({name.id for name in names} - _local(statement)):
                return True
        return False

    def visit_Module(self, node: ast.Module) -> ast.Module:
        return ast.Module([], []) if self.skip else node

    def after_cell(self, result: Any) -> None:
        """This also follows the cell that makes the study, which `before_cell` never sees."""
        skipped, self.skip = self.skip, False
        if result is None:
            return
        defines, refused = _bound(self.parse(result.info)), _is_refusal(result.error_in_exec)
        if refused:
            result.error_in_exec = None  # which lets Run All go on
        if refused or skipped:
            self.missing |= defines
        else:
            self.missing -= defines


def _is_refusal(error: BaseException | None) -> bool:
    return isinstance(error, WordGamesError) and not isinstance(error, StoredFileError)


def _explain(
    shell: Any, kind: Any, error: BaseException, trace: Any, tb_offset: Any = None
) -> None:
    if _is_refusal(error):
        remark(f"*This part cannot be computed: {without_markup(str(error))}*", "skipped")
    else:
        shell.showtraceback((kind, error, trace), tb_offset=tb_offset)


def _bound(node: ast.AST) -> set[str]:
    """The notebook's own names that this code defines."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    if isinstance(node, ast.comprehension):
        return set()
    return set().union(*map(_bound, ast.iter_child_nodes(node)))


def _local(statement: ast.AST) -> set[str]:
    """The names that it defines in any scope: in a function or a comprehension too."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names
