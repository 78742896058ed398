// The view of a board. It shows the state that Python sends, and sends moves back. All that it
// keeps for itself is the guess that is being typed, the step that is being read, and the moves
// that Python has not yet answered.

import { button, make } from "./elements.js";
import { addMarking, cycled, moveByArrow, paintMarks } from "./marks.js";
import { lesson, lessonSeen, Stepper } from "./steps.js";

/**
 * @typedef {object} Typing
 * @property {number} tiles how many tiles a guess fills
 * @property {number} perTile characters in a tile
 * @property {boolean} boxed whether the text is typed into a visible box
 * @property {boolean} instant whether each key is a move
 * @property {boolean} empty whether Enter alone is a move
 * @property {Record<string, string>} capitals how each letter is shown
 *
 * @typedef {object} State
 * @property {string} html the whole board, escaped by Python
 * @property {Typing} [typing]
 * @property {string | null} [draft] a refused guess, or a row to correct, to put back in the box
 * @property {boolean} [study] whether the move `study` would add remarks or a review
 * @property {Record<string, string>} [ask] for some moves, a question that must get a yes first
 * @property {string} [marks] as marks.js writes them
 * @property {import("./steps.js").Thinking} [thinking]
 *
 * @typedef {{do: string, text?: string, menu?: string}} Move
 */

const STUDY_AFTER_MS = 120; // long enough that a run of taps is not held up
const BUSY_AFTER_MS = 300; // long enough that the sign does not flicker at every move
const UNMARK = "Clear all your marks?";
const SEPARATORS = /[\s,;{}()[\]]/gu;
const RESTARTS = ["new", "choose", "spell"]; // after these, a guess may have another length
const UNSEEN = ["marks", "study"]; // moves whose answer the player is not waiting for

/**
 * Make `old` like `fresh` while keeping its elements, so that no focus or half-made tap is lost.
 * @param {Element} old
 * @param {ParentNode} fresh
 */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present.nodeName !== node.nodeName) present.replaceWith(node);
    else if (present instanceof Element && node instanceof Element) {
      for (const name of present.getAttributeNames()) {
        if (!node.hasAttribute(name)) present.removeAttribute(name);
      }
      for (const { name, value } of node.attributes) {
        if (present.getAttribute(name) !== value) present.setAttribute(name, value);
      }
      morph(present, node);
    } else if (present.nodeValue !== node.nodeValue) present.nodeValue = node.nodeValue;
  });
}

/**
 * Copy text, and show it too, because a browser may refuse the clipboard.
 * @param {Element} place
 * @param {string} text
 */
async function copy(place, text) {
  const label = document.createElement("div");
  const shown = document.createElement("pre");
  shown.textContent = text;
  try {
    await navigator.clipboard.writeText(text);
    label.textContent = "Copied:";
  } catch {
    label.textContent = "Select and copy this:";
  }
  place.replaceChildren(label, shown);
  place.scrollIntoView({ block: "nearest" });
}

export class Board {
  /**
   * @param {HTMLElement} parent
   * @param {(move: Move) => void} send
   */
  constructor(parent, send) {
    this.send = send;
    /** @type {((recipe: any) => string) | undefined} gives the link for a shared result */
    this.linkTo = undefined;
    /** @type {Typing | undefined} */
    this.typing = undefined;
    /** @type {Record<string, string>} */
    this.questions = {};
    /** @type {Move[]} those that have been sent and not yet answered */
    this.pending = [];
    this.loading = false; // whether Python itself has yet to arrive
    this.restarting = false;
    this.lastMove = "";
    this.marks = "";
    this.markedWord = "";
    this.enterPlaysMarks = true;
    this.stepper = new Stepper();
    this.studyTimer = 0;
    this.busyTimer = 0;
    this.listId = `wg-list-${Math.random().toString(36).slice(2)}`;
    this.notice = make("div", { className: "wg-notice", role: "status" });
    this.content = make("div", {});
    this.question = make("div", { className: "wg-ask", role: "alertdialog", hidden: true });
    this.copied = make("div", { className: "wg-copied", role: "status" });
    this.root = make("div", { className: "wg-board", tabIndex: -1 });
    this.root.dataset.lmSuppressShortcuts = ""; // or JupyterLab takes letters as commands
    this.root.append(this.content, this.question, this.copied, this.notice);
    this.root.addEventListener("click", (event) => this.clicked(event));
    this.root.addEventListener("keydown", (event) => this.pressed(event));
    this.root.addEventListener("paste", (event) => this.pasted(event));
    this.root.addEventListener("change", (event) => this.chose(event));
    this.root.addEventListener("compositionend", () => this.typed());
    this.root.addEventListener("input", (event) => {
      if (event instanceof InputEvent && !event.isComposing) this.typed();
    });
    parent.append(this.root);
  }

  get input() {
    return this.root.querySelector("input");
  }

  /**
   * @param {State} state
   * @param {Move[]} [pending] the moves that are still unanswered; by default, all but the oldest
   */
  show(state, pending = this.pending.slice(1)) {
    const hadFocus = this.root.contains(document.activeElement);
    const keysWere = this.root.querySelector(".wg-keys")?.getBoundingClientRect().top ?? NaN;
    this.stop("");
    // The marks that are on their way to Python are newer than those in this state.
    const marking = pending.some((move) => ["marks", ...RESTARTS].includes(move.do));
    if (!marking) this.marks = state.marks ?? "";
    this.draw(state);
    this.typing = state.typing;
    this.questions = state.ask ?? {};
    if (!pending.length) this.catchUp(state);
    this.paint();
    this.awaitOnly(pending);

    if (hadFocus && !this.root.contains(document.activeElement)) this.focus();
    const keys = this.root.querySelector(".wg-keys");
    const pushed = keys && keysWere < innerHeight && keys.getBoundingClientRect().top > keysWere;
    if (hadFocus && pushed && this.lastMove === "submit") keys.scrollIntoView({ block: "nearest" });
    if (!pending.length) this.revealAnswer();

    clearTimeout(this.studyTimer);
    if (state.study) this.studyTimer = setTimeout(() => this.post({ do: "study" }), STUDY_AFTER_MS);
  }

  /** @param {State} state */
  draw({ html, thinking }) {
    const fresh = make("template", { innerHTML: html }).content;
    const half = this.input?.value ?? "";
    fresh.querySelector("datalist")?.setAttribute("id", this.listId);
    if (fresh.querySelector("datalist option")) {
      fresh.querySelector("input")?.setAttribute("list", this.listId);
    }
    if (thinking) addMarking(fresh, thinking);
    if (thinking && !thinking.making) {
      const open = this.root.querySelector("details")?.open ?? !lessonSeen(false);
      fresh.querySelector(".wg-rules")?.after(lesson(open));
    }
    const keepsMarks = this.marks !== "" && this.lastMove !== "hint";
    this.stepper.draw(fresh, thinking, keepsMarks);
    this.root.classList.toggle("wg-over", thinking?.over === true);
    morph(this.content, fresh);
    if (this.input && this.input.value !== half) this.input.value = half; // it is a new element
    this.resetMenus();
  }

  resetMenus() {
    for (const menu of this.root.querySelectorAll("select")) {
      menu.selectedIndex = [...menu.options].findIndex((option) => option.defaultSelected);
    }
  }

  /**
   * Take over what only the answer to the latest move can tell.
   * @param {State} state
   */
  catchUp(state) {
    const input = this.input;
    if (input && state.draft && !input.value) {
      input.value = state.draft;
      // Selected, a refused guess gives way to the next one that is typed.
      if (this.root.querySelector(".wg-error")) input.setSelectionRange(0, input.value.length);
    }
    if (this.restarting || (this.typing?.instant && input?.value)) {
      this.restarting = false;
      this.typed();
    }
  }

  /** Scroll to what the latest move asked for. */
  revealAnswer() {
    const advice = this.root.querySelector(".wg-advice:not(:empty)");
    const hint = advice ?? this.root.querySelector(".wg-steps");
    if (this.lastMove === "hint") hint?.scrollIntoView({ block: "nearest" });
    if (this.lastMove === "edit") this.input?.scrollIntoView({ block: "center" });
    this.lastMove = "";
  }

  /**
   * Take no moves, and say why. An empty message, or the next state, ends that.
   * @param {string} message
   */
  stop(message) {
    this.notice.textContent = message;
    this.content.inert = message !== "";
    this.root.classList.toggle("wg-stopped", message !== "");
    if (!message) return;
    clearTimeout(this.studyTimer);
    this.dismiss();
    this.awaitOnly([]);
  }

  /** @param {Move[]} moves those that may still be answered */
  awaitOnly(moves) {
    this.pending = [...moves];
    this.showBusy();
  }

  /** Say which moves are waiting for their answers, unless the answers come at once. */
  showBusy() {
    const awaited = this.pending.filter((move) => !UNSEEN.includes(move.do));
    this.root.ariaBusy = String(awaited.length > 0);
    clearTimeout(this.busyTimer);
    if (!awaited.length) {
      this.root.querySelector(".wg-busy")?.remove();
      return;
    }
    const guesses = awaited.filter((move) => move.do === "submit" && move.text);
    const named = guesses.map((move) => this.capitalised(move.text ?? "")).join(", ");
    let text = named ? `Working on ${named}…` : "Working…";
    if (this.loading) text = `${named || "Your move"}: waiting for the games to load…`;
    const sign = make("div", { className: "wg-busy" }, text);
    const show = () => this.root.querySelector(".wg-say")?.replaceChildren(sign);
    this.busyTimer = setTimeout(show, this.loading ? 0 : BUSY_AFTER_MS);
  }

  /** @param {string} text */
  capitalised(text) {
    const capitals = this.typing?.capitals ?? {};
    return [...text].map((letter) => capitals[letter] ?? letter).join("");
  }

  focus() {
    (this.input ?? this.root).focus({ preventScroll: true });
  }

  /** The characters typed so far that belong in tiles. */
  letters() {
    const text = (this.input?.value ?? "").normalize("NFC").split("=")[0] ?? "";
    return [...text.replace(SEPARATORS, "")];
  }

  paint() {
    const deduced = this.stepper.paint(this.root);
    const word = paintMarks(this.root, deduced ?? this.marks);
    this.markedWord = deduced === undefined && !this.typing?.boxed ? word : "";
    this.root.classList.toggle("wg-marked", this.marks !== "");
    this.root.classList.toggle("wg-has-links", this.linkTo !== undefined);
    if (!this.typing) return;
    const { perTile } = this.typing;
    const letters = this.letters().map((letter) => this.capitalised(letter));
    for (const row of this.root.querySelectorAll(".wg-typing")) {
      row.querySelectorAll(".wg-tile").forEach((tile, place) => {
        const text = letters.slice(place * perTile, (place + 1) * perTile).join("");
        tile.querySelector(".wg-letter")?.replaceChildren(text === "" ? "_" : text);
        tile.classList.toggle("wg-empty", text === "");
        tile.classList.toggle("wg-next", place === Math.floor(letters.length / perTile));
      });
    }
  }

  typed() {
    const { input, typing } = this;
    this.dismiss();
    if (!input || !typing || this.restarting) return; // the new game will say what fits
    if (typing.instant) {
      for (const letter of this.letters()) this.move({ do: "submit", text: letter });
      input.value = "";
    } else if (!typing.boxed) {
      const kept = this.letters().slice(0, typing.tiles * typing.perTile).join("");
      if (kept !== input.value) input.value = kept;
    }
    this.paint();
  }

  /** @param {string} text */
  fill(text) {
    if (this.input) this.input.value = text;
    this.typed();
  }

  /**
   * A key on the board types a whole tile, and its Delete removes one.
   * @param {string} [text] what to type; without it, delete
   */
  pressKey(text) {
    const { input, typing } = this;
    if (!input || !typing) return;
    const perTile = input.value.includes("=") ? 1 : typing.perTile;
    const unfinished = this.letters().length % perTile;
    if (!text) {
      const count = unfinished > 0 ? unfinished : perTile;
      this.fill([...input.value.trimEnd()].slice(0, -count).join(""));
    } else if (input.selectionStart !== input.selectionEnd) {
      this.fill(text);
    } else {
      const characters = [...input.value];
      this.fill(characters.slice(0, characters.length - unfinished).join("") + text);
    }
  }

  /** @param {string} [reply] */
  enter(reply) {
    const { input, typing } = this;
    if (!input || !typing) return;
    if (!input.value && this.markedWord) {
      this.fill(this.markedWord);
      // After a guess, Enter only offers the marked word, or a double tap would play both.
      if (!this.enterPlaysMarks) return input.select();
    }
    if (!input.value.trim() && !typing.empty) return;
    this.enterPlaysMarks = false;
    const text = reply ? `${input.value.split("=")[0]}=${reply}` : input.value;
    // A guess that is too short stays, to be finished. Any other is cleared at once, so that the
    // next can be typed before this one is answered.
    const whole = this.letters().length === typing.tiles * typing.perTile;
    if (typing.boxed || whole || this.restarting) this.fill("");
    this.move({ do: "submit", text });
  }

  /** @param {string} marks */
  mark(marks) {
    this.marks = marks;
    this.lastMove = "marks";
    this.enterPlaysMarks = true;
    this.stepper.showsMarks = false;
    this.paint();
    this.post({ do: "marks", text: marks });
    lessonSeen(true);
  }

  /**
   * Make a move, but ask first if it would throw something away.
   * @param {Move} move
   * @param {Element} control what was pressed
   */
  request(move, control) {
    const question = this.questions[move.do];
    if (question) this.ask(question, control, () => this.move(move));
    else this.move(move);
  }

  /**
   * @param {string} question
   * @param {Element} control what was pressed
   * @param {() => void} act what to do if the answer is yes
   */
  ask(question, control, act) {
    const yes = button("Yes", "yes");
    const no = button("No", "no");
    this.question.onclick = (event) => {
      event.stopPropagation();
      if (event.target === yes || event.target === no) this.dismiss();
      if (event.target === yes) act();
    };
    this.question.replaceChildren(make("span", {}, question), yes, no);
    this.question.hidden = false;
    this.question.ariaLabel = question;
    // It stands beside the control, so that a second stray tap cannot answer it.
    const { top, bottom } = control.getBoundingClientRect();
    const isMenu = control instanceof HTMLSelectElement;
    const edge = isMenu ? bottom + 8 : top - this.question.offsetHeight - 8;
    this.question.style.top = `${edge - this.root.getBoundingClientRect().top}px`;
    no.focus({ preventScroll: true });
  }

  dismiss() {
    if (this.question.hidden) return;
    if (this.question.contains(document.activeElement)) this.focus();
    this.question.hidden = true;
    this.resetMenus();
  }

  /** @param {Move} move */
  move(move) {
    clearTimeout(this.studyTimer);
    this.copied.replaceChildren();
    if ([...RESTARTS, "give_up", "edit"].includes(move.do)) this.fill("");
    if (RESTARTS.includes(move.do)) {
      this.restarting = true;
      this.marks = "";
    }
    if (move.do === "submit" && this.root.querySelector(".wg-lesson")) lessonSeen(true);
    this.lastMove = move.do;
    this.post(move);
  }

  /** @param {Move} move */
  post(move) {
    this.pending.push(move);
    this.showBusy();
    this.send(move);
  }

  /**
   * @param {string} text
   * @param {string} [recipe] as JSON
   */
  share(text, recipe) {
    const lines = [text];
    if (recipe && this.linkTo) lines.push(this.linkTo(JSON.parse(recipe)));
    copy(this.copied, lines.join("\n"));
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    if (!(event.target instanceof Element) || event.target.closest("label, input")) return;
    const control = event.target.closest("button");
    const step = event.target.closest("li")?.dataset.number;
    const { do: name, text = "", recipe } = control?.dataset ?? {};
    this.dismiss();
    if (event.target.closest(".wg-lesson summary")) lessonSeen(true);
    if (name === "type") this.pressKey(text);
    else if (name === "delete") this.pressKey();
    else if (name === "fill") this.fill(text);
    else if (name === "enter") this.enter();
    else if (name === "reply") this.enter(text);
    else if (name === "mark") this.mark(cycled(this.marks, text));
    else if (name === "step") this.stepper.goTo(this.stepper.current + Number(text));
    else if (step) this.stepper.goTo(Number(step));
    else if (name === "all_steps") this.stepper.showsAll = !this.stepper.showsAll;
    else if (name === "share") this.share(text, recipe);
    else if (name === "unmark" && control) this.ask(UNMARK, control, () => this.mark(""));
    else if (name && control) this.request({ do: name, text }, control);
    this.paint();
    if (!this.question.hidden) return;

    const byKeyboard = event.detail === 0;
    const touched = event instanceof PointerEvent && event.pointerType === "touch";
    const raisesKeyboard = touched && this.typing?.boxed;
    const selecting = !control && !getSelection()?.isCollapsed;
    if (name === "edit" || (name === "fill" && byKeyboard)) this.focus();
    else if (!byKeyboard && !raisesKeyboard && !selecting) this.focus();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    // Saving is the one shortcut that JupyterLab is to hear.
    this.root.toggleAttribute("data-lm-suppress-shortcuts", !(shortcut && event.key === "s"));
    if (shortcut || event.isComposing) return;
    event.stopPropagation();
    if (event.key === "Escape") {
      if (this.question.hidden) this.leave();
      else this.dismiss();
      return;
    }
    const input = this.input;
    if (!input) return;
    if (!this.typing?.boxed || event.target !== input) moveByArrow(this.root, event);
    const letter = [...event.key].length === 1 && event.key !== " ";
    if (event.key === "Backspace" && !this.typing?.boxed) input.selectionStart = input.value.length;
    if (letter || event.key === "Dead" || event.key === "Backspace") this.focus();
    else if (event.key === "Enter" && (event.target === input || event.target === this.root)) {
      event.preventDefault();
      if (!event.repeat || this.typing?.empty) this.enter();
    }
  }

  /** Give the keyboard back to the notebook's cell, or to the page. */
  leave() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const cell = this.root.closest(".jp-Cell");
    if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
  }

  /** @param {ClipboardEvent} event */
  pasted(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (this.typing?.boxed && text.includes("\n")) {
      event.preventDefault(); // a text box would join the lines
      this.move({ do: "submit", text });
    }
  }

  /** @param {Event} event */
  chose({ target }) {
    if (target instanceof HTMLSelectElement) {
      this.request({ do: "choose", menu: target.dataset.menu ?? "", text: target.value }, target);
    }
  }
}
