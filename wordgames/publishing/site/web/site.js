// What `wordgames site` adds to the book: a way to play each still board, and the Play page.

import { onNewDay, today } from "./days.js";
import { make } from "./elements.js";
import { gameIn, isBegun, migrate, putGameIn, savedGame, unfinishedGames } from "./games.js";
import { linkTo, query, readLink } from "./links.js";
import { LiveBoard, problem } from "./live.js";

/** @typedef {import("./links.js").Recipe} Recipe */

const MOST_LISTED = 20; // unfinished games

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const action = (label, onclick) => make("button", { className: "wg-action", onclick }, label);

/**
 * Offer to play a chapter's still board. The picture holds a position, and the board can always go
 * back to it. It opens anywhere else only if the reader asks to resume a game.
 * @param {HTMLElement} still
 * @param {number} number
 */
function offer(still, number) {
  /** @type {Recipe} */
  const recipe = JSON.parse(still.dataset.board ?? "{}");
  const pictured = { recipe, moves: JSON.parse(still.dataset.moves ?? "[]") };
  const slot = `${location.pathname.split("/").at(-1)}:${number}`;
  const begun = [gameIn(slot, recipe), recipe].find((game) => isBegun(savedGame(game)));
  const place = make("div", { className: "wg-place" });

  /** @param {Recipe} [resumed] */
  function start(resumed) {
    still.onclick = null;
    const board = new LiveBoard(place, resumed ?? recipe, (dealt) => {
      putGameIn(slot, recipe, dealt);
    });
    /** @param {import("./board.js").Board} view */
    function onShow(view) {
      const back = action("Back to the chapter's position", () => {
        const goBack = () => board.goTo(pictured);
        if (view.questions.new) view.ask(view.questions.new, back, goBack);
        else goBack();
      });
      place.append(back);
      still.remove();
      view.focus();
    }
    board.start(onShow, resumed ? undefined : pictured);
  }

  const first = action(begun ? "Resume your game" : "Play here", () => start(begun));
  first.classList.add("wg-start");
  place.append(first);
  if (begun) place.append(" ", action("Start again from the picture", () => start()));
  still.parentElement?.querySelector(".wg-still-note")?.remove();
  still.closest(".wg-picture")?.replaceWith(still);
  still.before(place);
  still.onclick = () => first.click();
}

/** @param {import("./board.js").Board} view */
function focusIfIdle(view) {
  if (!document.activeElement?.closest(".wg-board, input") && !view.typing?.boxed) view.focus();
}

/** The board of the link in the address. The address follows each new game that it deals. */
function linkedBoard() {
  let address = location.href;
  const recipe = readLink(location.hash ? location.hash.slice(1) : location.search);
  if (typeof recipe === "string") return problem(`This game cannot be opened. ${recipe}`);
  const place = make("div", { className: "wg-place" });
  const board = new LiveBoard(place, recipe, (dealt) => {
    // The browser changes the address before it says so, and a late answer must not undo that.
    if (location.href !== address || !place.isConnected) return;
    history.replaceState(null, "", `${location.pathname}#${query(dealt)}`);
    address = location.href;
  });
  board.start(focusIfIdle);
  return place;
}

/** @type {Map<string, HTMLElement>} */
const openTabs = new Map();

/**
 * The boards of a tab. Each comes back to the game that it last dealt.
 * @param {HTMLAnchorElement} tab
 */
function tabBoards(tab) {
  /** @type {Recipe[]} */
  const recipes = JSON.parse(tab.dataset.boards ?? "[]");
  const dated = recipes.map((recipe) => (recipe.day ? { ...recipe, day: today() } : recipe));
  const key = JSON.stringify(dated);
  const known = openTabs.get(key);
  if (known) return known;
  const places = dated.map((recipe, number) => {
    const place = make("div", { className: "wg-place" });
    const slot = `${tab.hash}:${number}`;
    const board = new LiveBoard(place, gameIn(slot, recipe), (dealt) => {
      putGameIn(slot, recipe, dealt);
    });
    board.start(number === 0 ? focusIfIdle : () => {});
    return place;
  });
  const boards = make("div", {}, ...places);
  openTabs.set(key, boards);
  return boards;
}

/** Links to the games that were left unfinished, so that none is out of reach. */
function unfinishedList() {
  const list = make("ul", {});
  const details = make("details", { className: "wg-unfinished" });
  details.append(make("summary", {}, "Unfinished games"), list);
  details.ontoggle = () => {
    const items = unfinishedGames().map(({ recipe, title, time }) => {
      const played = `, last played ${new Date(time).toLocaleString()}`;
      return make("li", {}, make("a", { href: linkTo(recipe) }, title), played);
    });
    list.replaceChildren(...(items.length ? items.slice(0, MOST_LISTED) : ["There are none."]));
  };
  return details;
}

/** Without https, or in some private windows, there is no service worker and no offline copy. */
function keepOffline() {
  navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(console.warn);
}

/** @param {HTMLElement} page */
function play(page) {
  const tabs = [...page.querySelectorAll("a")];
  const daily = /** @type {HTMLAnchorElement} */ (tabs[0]);
  const stage = make("div", {});
  const unfinished = unfinishedList();
  const newDay = make("button", { className: "wg-action wg-start wg-new-day", hidden: true });
  newDay.textContent = "It is a new day. Play today's puzzle";
  page.querySelector("p")?.replaceWith(newDay, stage, unfinished);

  function show() {
    const name = location.hash.slice(1);
    const isLink = name ? name.includes("=") : location.search.includes("game=");
    let tab = tabs.find(({ hash }) => hash === location.hash);
    if (!tab && !isLink && (!name || document.getElementById(name))) {
      if (name && stage.hasChildNodes()) return; // a jump within the page, such as Skip to content
      tab = daily;
    }
    for (const other of tabs) other.ariaCurrent = other === tab ? "page" : null;
    tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (tab) stage.replaceChildren(tabBoards(tab));
    else if (isLink) stage.replaceChildren(linkedBoard());
    else stage.replaceChildren(problem(`There is no game called ${name}. Choose one above.`));
    if (tab === daily) newDay.hidden = true;
    unfinished.open = false;
    dispatchEvent(new Event("wg-shown"));
    const input = stage.querySelector("input");
    if (input?.inputMode === "none") input.focus({ preventScroll: true });
  }

  newDay.onclick = () => {
    // On a daily tab, stay there. From anywhere else, go to the first tab.
    const isDaily = page.querySelector("[aria-current][data-boards*=today]");
    if (!isDaily) history.pushState(null, "", daily.hash);
    newDay.hidden = true;
    show();
  };
  for (const tab of tabs) {
    tab.onclick = () => {
      if (tab.hash === location.hash) show(); // the address stays, so there is no hashchange
    };
  }
  onNewDay(() => {
    newDay.hidden = false;
  });
  addEventListener("hashchange", show);
  show();
}

migrate();
addEventListener("wg-loading", keepOffline, { once: true });
const page = document.getElementById("wg-play");
if (page) play(page);
document.querySelectorAll(".wg-still[data-board]").forEach((still, number) => {
  if (still instanceof HTMLElement) offer(still, number);
});
