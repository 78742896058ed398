// Whether the Python behind a widget can still answer.

/** @typedef {"running" | "unreachable" | "stopped"} KernelState */

/**
 * JupyterLab's connection to the widget's kernel. Other front ends may have none.
 * @param {any} widget
 */
export function kernelOf(widget) {
  const manager = widget.widget_manager;
  return manager.kernel ?? manager.context?.sessionContext?.session?.kernel; // in ipywidgets 7
}

/**
 * Report each change. A kernel that is unreachable may come back, and a stopped one never does.
 * @param {any} widget
 * @param {(state: KernelState) => void} onChange
 */
export function watchKernel(widget, onChange) {
  /** @type {KernelState} */
  let state = "running";
  /** @param {KernelState} next */
  function report(next) {
    if (state === "stopped" || state === next) return;
    state = next;
    onChange(state);
  }
  const stop = () => report("stopped");

  widget.on("comm:close destroy", stop);
  widget.on("comm_live_update", () => {
    if (!widget.comm_live) stop();
  });
  const kernel = kernelOf(widget);
  if (!kernel?.statusChanged) return;

  // JupyterLab disposes of its connection when the notebook is closed or the kernel is changed.
  kernel.disposed.connect(stop);
  kernel.statusChanged.connect(() => {
    if (["autorestarting", "dead"].includes(kernel.status)) stop();
  });
  kernel.connectionStatusChanged.connect(() => {
    report(kernel.connectionStatus === "connected" ? "running" : "unreachable");
  });
  // Nothing announces a restart that another tab asked for. But the old kernel says that it is
  // shutting down, if it can, and the new one sends its messages under another session.
  let session = "";
  kernel.iopubMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { header }) => {
    if (header.msg_type === "shutdown_reply") stop();
    if (header.msg_type !== "status") return;
    if (session && header.session !== session) stop();
    session = header.session;
  });
}
