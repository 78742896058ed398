// Shows a widget in place of a still picture for as long as the notebook is open and its kernel
// runs. The notebook itself holds only the picture, so that is what is saved.

/**
 * Put the latest picture into the notebook's outputs. The kernel could do that with
 * `update_display`, but JupyterLab forgets where such an update belongs when it is reloaded.
 * @param {any} notebook JupyterLab's model of the notebook
 * @param {string} mark
 * @param {Record<string, string>} data
 */
function updateOutputs(notebook, mark, data) {
  for (const { outputs } of notebook?.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const output = outputs.get(index);
      const html = String(output.data["text/html"]);
      if (html.startsWith(`<div class="${mark}">`) && html !== data["text/html"]) {
        outputs.set(index, { ...output.toJSON(), data });
      }
    }
  }
}

/**
 * Keep a view of the widget in place of each still picture of class `mark`.
 * @param {any} widget
 * @param {string} mark
 * @returns {() => void} a function that puts the pictures back
 */
function showWidget(widget, mark) {
  const marked = document.getElementsByClassName(mark);
  /** @type {Map<HTMLElement, {still: Element, holder: HTMLElement}>} */
  const outputs = new Map();

  /** @param {HTMLElement} output */
  function showBeside(output) {
    const holder = document.createElement("div");
    holder.className = "jp-OutputArea-output";
    output.after(holder);
    widget.widget_manager.create_view(widget).then((/** @type {any} */ view) => {
      // Lumino tells a view that it is on the page, but refuses one that has scrolled out of it.
      if (holder.isConnected) view.luminoWidget.constructor.attach(view.luminoWidget, holder);
      else holder.append(view.el);
    });
    return holder;
  }

  function hideStills() {
    for (const still of [...marked]) {
      const output = still.closest(".jp-OutputArea-output");
      if (!(output instanceof HTMLElement)) continue;
      outputs.set(output, { still, holder: outputs.get(output)?.holder ?? showBeside(output) });
      output.style.display = "none";
      still.remove();
    }
  }

  const observer = new MutationObserver(hideStills);
  observer.observe(document.body, { childList: true, subtree: true });
  hideStills();
  return () => {
    observer.disconnect();
    for (const [output, { still, holder }] of outputs) {
      holder.remove();
      if (!output.querySelector(`.${mark}`)) output.replaceChildren(still);
      output.style.display = "";
    }
    outputs.clear();
  };
}

/** @type {{initialize: (context: {model: any}) => Promise<() => void>}} */
const swap = {
  async initialize({ model }) {
    const [manager, mark] = [model.widget_manager, model.get("mark")];
    const widget = await manager.get_model(model.get("widget"));
    const carrier = await manager.get_model(model.get("carrier"));
    const { kernel, context } = manager;
    if (!kernel || kernel.isDisposed) return () => {};

    function update() {
      const latest = carrier.get("value");
      if (latest) updateOutputs(context?.model, mark, JSON.parse(latest));
    }
    carrier.on("change:value", update);
    update(); // Python may have made moves while the notebook was closed

    const stop = showWidget(widget, mark);
    widget.on("comm:close destroy", stop);
    widget.on("comm_live_update", () => widget.comm_live || stop());
    // JupyterLab tells widgets only of a restart that was asked for. It disposes of its connection
    // when the tab is closed or the kernel is shut down or changed.
    kernel.disposed.connect(stop);
    kernel.statusChanged.connect(() => {
      if (["autorestarting", "dead"].includes(kernel.status)) stop();
    });
    return stop;
  },
};

export default swap;
