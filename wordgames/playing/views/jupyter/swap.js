// Shows a widget in place of a still picture for as long as the notebook is open and its kernel
// runs. The notebook itself holds only the picture, so that is what is saved.

import { kernelOf, watchKernel } from "./kernel.js";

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
    holder.className = `jp-OutputArea-output ${mark}-live`;
    output.after(holder);
    widget.widget_manager.create_view(widget).then((/** @type {any} */ view) => {
      // Lumino tells a view that it is on the page, but refuses one that has scrolled out of it.
      const lumino = view.luminoWidget ?? view.pWidget; // its name in ipywidgets 7
      if (holder.isConnected) lumino.constructor.attach(lumino, holder);
      else holder.append(view.el);
    });
    return holder;
  }

  function hideStills() {
    for (const still of [...marked]) {
      const output = still.closest(".jp-OutputArea-output");
      if (!(output instanceof HTMLElement)) continue;
      const holder = outputs.get(output)?.holder ?? showBeside(output);
      outputs.set(output, { still, holder });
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

/**
 * JupyterLab writes the notebook as it is when a save begins, and yet marks it as saved whatever
 * happens before the save ends. Mark it as unsaved again if the file lacks the latest move.
 * @param {any} context JupyterLab's context of the notebook
 * @param {any} carrier
 * @param {string} mark
 */
function watchSaves(context, carrier, mark) {
  let written = "";
  let wasBusy = false;
  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ stage) => {
    if (stage === "started") {
      written = carrier.get("value");
      wasBusy = document.querySelector(`.${mark}-live [aria-busy=true]`) !== null;
    } else if (stage === "completed" && (wasBusy || carrier.get("value") !== written)) {
      context.model.dirty = true;
    }
  });
}

/** @type {{initialize: (context: {model: any}) => Promise<() => void>}} */
const swap = {
  async initialize({ model }) {
    const manager = model.widget_manager;
    const mark = model.get("mark");
    const widget = await manager.get_model(model.get("widget"));
    const carrier = await manager.get_model(model.get("carrier"));
    if (!kernelOf(widget) || kernelOf(widget).isDisposed) return () => {};

    function update() {
      const latest = carrier.get("value");
      if (latest) updateOutputs(manager.context?.model, mark, JSON.parse(latest));
    }
    carrier.on("change:value", update);
    update(); // Python may have made moves while the notebook was closed
    if (manager.context) watchSaves(manager.context, carrier, mark);

    let showStills = showWidget(widget, mark);
    watchKernel(widget, (state) => {
      showStills();
      if (state === "running") showStills = showWidget(widget, mark);
    });
    return () => showStills();
  },
};

export default swap;
