"""Running one notebook in a fresh kernel."""

import asyncio
import os
import tempfile
import threading
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from wordgames.errors import SettingsError, WordGamesError

WIDGET = "application/vnd.jupyter.widget-view+json"
_one_request = threading.Lock()


class CellError(WordGamesError):
    """A cell raised an error, or its kernel died."""


def execute(
    notebook: Any,
    folder: Path,
    environment: dict[str, str],
    stop: threading.Event,
    fork_server: Connection | None = None,
) -> None:
    """Fill in the notebook's outputs, as Run All does in `folder`, unless `stop` is set first.

    A `SettingsError` ends the run, and stays as the notebook's last output. Any other error in a
    cell is raised as a `CellError`.
    """
    # With no kernel folders, "python3" is this interpreter and not some other installed kernel.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    if fork_server:
        manager.provisioner = _ForkingProvisioner(
            kernel_spec=manager.kernel_spec, parent=manager, server=fork_server
        )
    client = NotebookClient(
        notebook,
        manager,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        extra_arguments=["--log-level=ERROR"],
    )
    client.reset_execution_trackers()
    with (
        # zmq warns about the event loop that Windows would otherwise choose.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
        tempfile.TemporaryDirectory() as home,
    ):
        if os.name == "posix":  # another program can take a free port before the kernel binds it
            manager.transport = "ipc"
            manager.ip = f"{home}/k"
        runner.run(_run_cells(client, folder, environment | {"IPYTHONDIR": home}, stop))


async def _run_cells(
    client: NotebookClient, folder: Path, environment: dict[str, str], stop: threading.Event
) -> None:
    async with client.async_setup_kernel(env=environment, cwd=folder, cleanup_kc=True):
        for index, cell in enumerate(client.nb.cells):
            if cell.cell_type != "code" or stop.is_set():
                continue
            try:
                await client.async_execute_cell(cell, index, client.code_cells_executed + 1)
            except CellExecutionError as error:
                if error.ename == SettingsError.__name__:
                    return
                cause = f"{error.ename}: {error.evalue}".removesuffix(": ")
                raise CellError(f"cell {index + 1} ({cause}):\n{cell.source}") from None
            except DeadKernelError:
                raise CellError(f"cell {index + 1} (the kernel died):\n{cell.source}") from None
            for output in cell.outputs:  # a saved widget is dead, so keep only its still form
                output.get("data", {}).pop(WIDGET, None)


class _ForkingProvisioner(LocalProvisioner):
    """Asks the fork server for a kernel, where Jupyter would start a new Python."""

    def __init__(self, server: Connection, **options: Any) -> None:
        super().__init__(**options)
        self.server = server

    async def launch_kernel(self, cmd: list[str], **options: Any) -> Any:
        with _one_request:
            self.server.send((cmd[cmd.index("-f") :], options["cwd"], options["env"]))
            self.process = _ForkedProcess(self.server.recv())  # type: ignore[assignment]
        return self.connection_info


class _ForkedProcess(psutil.Process):
    """The parts of `subprocess.Popen` that Jupyter uses, for a child of the fork server."""

    stdin = None
    stdout = None
    stderr = None

    def poll(self) -> int | None:
        try:
            return 0 if self.status() == psutil.STATUS_ZOMBIE else None
        except psutil.NoSuchProcess:
            return 0

    def wait(self, timeout: float | None = None) -> int:
        return 0  # Jupyter calls this once `poll` has said that the process is gone
