// A board as a widget.

import { Board } from "./board.js";
import { watchKernel } from "./kernel.js";

const NOTICES = {
  running: "",
  unreachable: "This board cannot reach Python. It will go on if the connection comes back.",
  stopped: "This board has stopped. Run its cell again to play.",
};

/** @type {{render: (context: {model: any, el: HTMLElement}) => Promise<() => void>}} */
const view = {
  async render({ model, el }) {
    const carrier = await model.widget_manager.get_model(model.get("carrier_id"));
    const board = new Board(el, (move) => model.send(move));
    const show = () => board.show(JSON.parse(carrier.get("value")));
    carrier.on("change:value", show);
    // Inside a layout, and outside JupyterLab, no still picture takes a dead board's place.
    watchKernel(carrier, (state) => board.stop(NOTICES[state]));
    show();
    return () => carrier.off("change:value", show);
  },
};

export default view;
