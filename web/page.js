// Shows and hides what the engine has drawn. Every distance, sentence and verdict is in the page already.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function find(parent, selector, kind) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @param {Element} cell */
function isGuessed(cell) {
  return cell.getAttribute("aria-checked") === "true";
}

/** @param {Element} cell */
function markOf(cell) {
  const isRight = cell.hasAttribute("data-right");
  if (isGuessed(cell)) return isRight ? "right" : "wrong";
  return isRight ? "missed" : "";
}

/** The cells that a student may mark, and the list of how that went. */
class Prediction {
  #grid;
  #cells;
  #panel;
  #isOpen = false;

  /**
   * @param {SVGElement} grid
   * @param {HTMLElement} panel
   */
  constructor(grid, panel) {
    this.#grid = grid;
    this.#cells = [...grid.querySelectorAll("g")];
    this.#panel = panel;
    for (const [index, cell] of this.#cells.entries()) {
      cell.addEventListener("click", () => this.#toggle(cell));
      cell.addEventListener("keydown", (event) => this.#press(event, index));
    }
  }

  focus() {
    find(this.#grid, "[tabindex='0']", SVGElement).focus({ preventScroll: true });
  }

  /** @param {"asking" | "answered" | "away"} state */
  show(state) {
    // A class that answers aloud marks nothing, and has then missed nothing.
    const isMarked = state === "answered" && this.#cells.some(isGuessed);
    this.#isOpen = state === "asking";
    for (const part of [this.#grid, this.#panel]) {
      part.toggleAttribute("hidden", !this.#isOpen && !isMarked);
      part.classList.toggle("marked", isMarked);
    }
    for (const cell of this.#cells) this.#sign(cell, "", "?");
    if (isMarked) this.#review();
  }

  #review() {
    const tally = [];
    for (const list of this.#panel.querySelectorAll("ul")) {
      const { mark = "", sign = "", word = "" } = list.dataset;
      const cells = this.#cells.filter((cell) => markOf(cell) === mark);
      list.replaceChildren();
      for (const cell of cells) {
        this.#sign(cell, mark, sign);
        const item = list.appendChild(document.createElement("li"));
        item.dataset.sign = sign;
        item.textContent = `${cell.getAttribute("aria-label")} ${word}: ${cell.dataset.reason}`;
      }
      tally.unshift(`${cells.length} ${word}`);
    }
    find(this.#panel, ".tally", HTMLElement).textContent = `${tally.join(", ")}.`;
  }

  /**
   * @param {SVGElement} cell
   * @param {string} mark
   * @param {string} sign
   */
  #sign(cell, mark, sign) {
    cell.dataset.mark = mark;
    find(cell, "text", SVGElement).textContent = mark || isGuessed(cell) ? sign : "";
  }

  /** @param {SVGElement} cell */
  #toggle(cell) {
    if (!this.#isOpen) return;
    const wasGuessed = isGuessed(cell);
    if ("single" in this.#grid.dataset) {
      for (const other of this.#cells) other.setAttribute("aria-checked", "false");
    }
    cell.setAttribute("aria-checked", String(!wasGuessed));
    this.#moveTo(cell);
    this.show("asking");
  }

  /** @param {SVGElement} cell */
  #moveTo(cell) {
    for (const other of this.#cells) other.tabIndex = other === cell ? 0 : -1;
    this.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  #press(event, index) {
    const columns = Number(this.#grid.dataset.columns);
    /** @type {Record<string, number>} */
    const strides = {
      ArrowLeft: index % columns > 0 ? -1 : 0,
      ArrowRight: index % columns < columns - 1 ? 1 : 0,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    const [cell, stride] = [this.#cells[index], strides[event.key]];
    if (!cell || !this.#isOpen || event.altKey) return;
    if (stride !== undefined) this.#moveTo(this.#cells[index + stride] ?? cell);
    else if (event.key === " ") this.#toggle(cell);
    else if (event.key === "Escape") cell.blur();
    else return;
    event.preventDefault();
  }
}

/** One page, at one of its frames. */
class Page {
  #section;
  #parts;
  #prediction;
  #frame = 0;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.#section = section;
    this.#parts = [...section.querySelectorAll("[data-in]")].map((element) => {
      const runs = (element.getAttribute("data-in") ?? "").split(" ");
      return { element, runs: runs.map((run) => run.split("-").map(Number)) };
    });
    const grid = section.querySelector(".cells");
    this.#prediction =
      grid instanceof SVGElement ? new Prediction(grid, find(section, ".prediction", HTMLElement)) : null;
  }

  /**
   * Undefined if the page has no such setting.
   * @param {"last" | "opening" | "answered" | "playFrom" | "pace"} name
   */
  setting(name) {
    const value = this.#section.dataset[name];
    return value === undefined ? undefined : Number(value);
  }

  get frame() {
    return this.#frame;
  }

  get isAsking() {
    return this.#frame < (this.setting("answered") ?? 0);
  }

  open() {
    this.#section.hidden = false;
    this.show(this.setting("opening") ?? 0);
    this.#prediction?.focus();
  }

  close() {
    this.#section.hidden = true;
  }

  /** @param {number} wanted */
  show(wanted) {
    const frame = Math.max(0, Math.min(wanted, this.setting("last") ?? 0));
    this.#frame = frame;
    for (const { element, runs } of this.#parts) {
      element.toggleAttribute("hidden", !runs.some(([from = 0, to = from]) => from <= frame && frame <= to));
    }
    if (frame === this.setting("opening")) this.#prediction?.show("asking");
    else this.#prediction?.show(frame === this.setting("answered") ? "answered" : "away");
  }
}

/** The controls, and the clock that plays the open page. */
class Player {
  #pages = [...document.querySelectorAll("section")].map((section) => new Page(section));
  #index = 0;
  #speed = 1;
  /** The clock's timer, or 0 while it is paused. */
  #timer = 0;
  #time = find(document, "#time", HTMLInputElement);

  constructor() {
    /** @type {Record<string, () => void>} */
    const clicks = {
      back: () => this.#seek(this.#page.frame - 1),
      forward: () => this.#seek(this.#page.frame + 1),
      play: () => this.#toggle(),
      speed: () => this.#setSpeed(this.#speed < 4 ? this.#speed * 2 : 0.25),
      previous: () => this.#turnTo(this.#index - 1),
      next: () => this.#advance(),
    };
    for (const button of document.querySelectorAll("button")) {
      button.addEventListener("click", (event) => {
        // After a click, Space is to play, and not to press this button again.
        if (event.detail > 0) button.blur();
        clicks[button.id]?.();
      });
    }
    this.#time.addEventListener("input", () => this.#seek(this.#time.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#press(event));
    find(document, "nav", HTMLElement).hidden = false;
    this.#turnTo(0);
  }

  get #page() {
    const page = this.#pages[this.#index];
    if (!page) throw new Error("There are no pages.");
    return page;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, () => void>} */
    const keys = {
      " ": () => this.#toggle(),
      ArrowLeft: () => this.#seek(this.#page.frame - 1),
      ArrowRight: () => this.#seek(this.#page.frame + 1),
      Home: () => this.#seek(0),
      End: () => this.#seek(Infinity),
      "+": () => this.#setSpeed(Math.min(this.#speed * 2, 4)),
      "-": () => this.#setSpeed(Math.max(this.#speed / 2, 0.25)),
      PageUp: () => this.#turnTo(this.#index - 1),
      PageDown: () => this.#advance(),
      Enter: () => this.#advance(),
    };
    const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const isTaken = event.defaultPrevented || pressesButton || event.ctrlKey || event.metaKey || event.altKey;
    const action = keys[event.key];
    if (!action || isTaken) return;
    event.preventDefault();
    action();
  }

  #advance() {
    if (this.#page.isAsking) this.#seek(this.#page.setting("answered") ?? 0);
    else this.#turnTo(this.#index + 1);
  }

  /** @param {number} index */
  #turnTo(index) {
    if (!this.#pages[index]) return;
    for (const page of this.#pages) page.close();
    this.#index = index;
    const page = this.#page;
    page.open();
    scrollTo(0, 0);
    this.#pause();
    const playFrom = page.setting("playFrom");
    if (playFrom !== undefined && !matchMedia("(prefers-reduced-motion)").matches) {
      page.show(playFrom);
      this.#playTo(page.setting("opening") ?? 0);
    }
  }

  /** @param {number} frame */
  #seek(frame) {
    this.#page.show(frame);
    this.#pause();
  }

  #toggle() {
    const last = this.#page.setting("last");
    if (this.#timer || !last) {
      this.#pause();
      return;
    }
    if (this.#page.frame === last) this.#page.show(0);
    this.#playTo(last);
  }

  /** @param {number} end */
  #playTo(end) {
    const FRAMES_A_SECOND = 30;
    const pace = (this.#page.setting("pace") ?? 1) * this.#speed;
    const stride = Math.ceil(pace / FRAMES_A_SECOND);
    this.#timer = window.setTimeout(
      () => {
        this.#page.show(Math.min(this.#page.frame + stride, end));
        if (this.#page.frame < end) this.#playTo(end);
        else this.#pause();
      },
      (1000 * stride) / pace,
    );
    this.#showControls();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showControls();
  }

  /** @param {number} speed */
  #setSpeed(speed) {
    this.#speed = speed;
    this.#showControls();
  }

  #showControls() {
    const page = this.#page;
    const button = (/** @type {string} */ id) => find(document, id, HTMLButtonElement);
    this.#time.max = String(page.setting("last") ?? 0);
    this.#time.value = String(page.frame);
    find(document, ".transport", HTMLElement).classList.toggle("idle", !page.setting("last"));
    find(document, ".pager", HTMLElement).hidden = this.#pages.length === 1 && !page.setting("answered");
    button("#play").setAttribute("aria-pressed", String(this.#timer > 0));
    button("#speed").textContent = `${this.#speed}×`;
    button("#previous").disabled = this.#index === 0;
    button("#next").disabled = !page.isAsking && this.#index === this.#pages.length - 1;
    button("#next").textContent = page.isAsking ? "Reveal" : "Next";
  }
}

new Player();
