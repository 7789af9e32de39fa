// Words while the sand runs: dragged or tapped on the tiles, or typed.

/** @import { Writing } from "./pad.js" */
import { drafts } from "./drafts.js";
import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";
import { Path } from "./tiles.js";

const JOKER = "?";

/** @param {Event} event Or Chrome takes a quick drag for a fling, and the next tap only for its end. */
const keepStill = (event) => event.preventDefault();

export class Writer {
  #path = new Path();
  #unspelled = ""; // a finished word whose jokers need letters
  #letters = "";
  #prefersTyping = false;
  #send;
  #redraw;

  /**
   * @param {(word: string) => void} send
   * @param {() => void} redraw
   */
  constructor(send, redraw) {
    this.#send = send;
    this.#redraw = redraw;
  }

  get #typed() {
    return drafts.get(text("word"));
  }

  set #typed(word) {
    drafts.set(text("word"), word);
  }

  /** Its question stays up when the sand is out. */
  get awaitsJoker() {
    return this.#unspelled !== "";
  }

  /** For other tiles. */
  clear() {
    this.#typed = "";
    this.#take("");
  }

  /** A word that stands ready was written in time. */
  timeOut() {
    const typed = this.#typed.trim();
    this.#typed = "";
    if (typed.length > 1) this.#send(typed);
    else if (this.#path.places.length) this.#take(this.#word());
  }

  /** @param {string} word */
  #take(word) {
    this.#path.clear();
    this.#unspelled = word.length > 1 && word.includes(JOKER) ? word : "";
    if (word.length > 1 && !this.#unspelled) this.#send(word);
  }

  /** @param {string} word */
  #finish(word) {
    this.#take(word);
    this.#redraw();
  }

  #word() {
    return this.#path.places.map((place) => this.#letters[place]).join("");
  }

  /** @param {Writing} writing */
  #tiles(writing) {
    return [...writing.tiles].map((letter, place) => {
      /** @param {MouseEvent} event In the grid, only a keyboard or a screen reader clicks. */
      const click = (event) => {
        if (!writing.is_grid || event.detail === 0) this.#path.tap(place, writing.is_grid);
        this.#redraw();
      };
      const isLit = this.#path.places.includes(place);
      return html`<button
        type="button"
        class="tile quick ${isLit ? "lit" : ""}"
        aria-pressed=${isLit}
        aria-label=${letter === JOKER ? text("joker") : letter}
        @click=${click}
      >${letter === JOKER ? "★" : letter}</button>`;
    });
  }

  /** @param {Writing} writing */
  #grid(writing) {
    const side = Math.sqrt(writing.tiles.length);
    this.#path.side = side;
    /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
    const follow = (event) => {
      if (!event.isPrimary) return;
      const box = event.currentTarget.getBoundingClientRect();
      const x = (side * (event.clientX - box.left)) / box.width;
      const y = (side * (event.clientY - box.top)) / box.height;
      if (event.type === "pointerdown") {
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#path.press(x, y);
      } else if (event.type === "pointermove") this.#path.move(x, y);
      else if (event.type === "pointercancel") this.#path.clear();
      else if (this.#path.lift()) this.#finish(this.#word());
      this.#redraw();
    };
    return html`<div class="board">
      <div
        class="grid" .style=${`--side:${side}`} @touchmove=${keepStill}
        @pointerdown=${follow} @pointermove=${follow} @pointerup=${follow} @pointercancel=${follow}
      >
        ${this.#tiles(writing)}
        <svg viewBox="0 0 ${side} ${side}" aria-hidden="true"><polyline points=${this.#path.points}></polyline></svg>
      </div>
    </div>`;
  }

  #field() {
    /** @type {(input: HTMLInputElement, typed: string) => void} Gliding puts the space before a word. */
    const take = (input, typed) => {
      const words = typed.split(/\s+/);
      this.#typed = words.pop() ?? "";
      if (words.length) input.value = this.#typed;
      for (const word of words) if (word) this.#send(word);
      input.focus();
    };
    /** @param {InputEvent & { target: HTMLInputElement }} event */
    const edit = (event) => take(event.target, event.target.value);
    /** @param {SubmitEvent & { target: HTMLFormElement }} event */
    const submit = (event) => {
      event.preventDefault();
      const input = event.target.querySelector("input");
      if (input) take(input, `${input.value} `);
    };
    return html`<form @submit=${submit}>
      <input
        aria-label=${text("word")} placeholder=${text("word")} maxlength="200" .value=${this.#typed} @input=${edit}
        autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
      >
      <button class="main" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>${text("send")}</button>
    </form>`;
  }

  /**
   * @param {Writing} writing
   * @param {unknown} removal A button for a word that has been sent.
   */
  parts(writing, removal) {
    this.#letters = writing.tiles;
    /** @type {(label: string, act: () => void, kind?: string) => unknown} */
    const button = (label, act, kind = "") =>
      html`<button type="button" class=${kind} @click=${act}>${label}</button>`;
    const swap = () => {
      this.#prefersTyping = !this.#prefersTyping;
      this.#typed = "";
      this.#finish("");
      document.querySelector("input")?.focus();
    };
    if (!writing.tiles || this.#prefersTyping) {
      const letters = html`<p class="letters ${writing.is_grid ? "square" : ""}" .style=${`--side:${Math.sqrt(writing.tiles.length)}`}>
        ${[...writing.tiles.replaceAll(JOKER, "★")].map((letter) => html`<b>${letter}</b>`)}
      </p>`;
      const extras = [writing.tiles ? button(text("useTiles"), swap) : nothing, removal];
      return {
        word: "",
        hint: "",
        choices: html`${writing.tiles ? letters : nothing}${this.#field()}`,
        extras,
      };
    }
    const clear = button(text("clear"), () => this.#finish(""));
    if (this.#unspelled) {
      const spell = (/** @type {string} */ letter) => () =>
        this.#finish(this.#unspelled.replace(JOKER, letter));
      const letters = [...writing.alphabet].map((letter) => button(letter, spell(letter), "tile"));
      const word = this.#unspelled.replaceAll(JOKER, "★");
      return {
        word,
        hint: text("whichLetter"),
        choices: html`<div class="rack">${letters}</div>`,
        extras: clear,
      };
    }
    const word = this.#word();
    const send = button(text("send"), () => this.#finish(word), "main");
    return {
      word: word.replaceAll(JOKER, "★"),
      hint: word ? "" : text(writing.is_grid ? "dragHint" : "tapHint"),
      choices: writing.is_grid ? this.#grid(writing) : html`<div class="rack">${this.#tiles(writing)}</div>`,
      extras: word && !this.#path.isDragging ? [clear, send] : [button(text("typeInstead"), swap), removal],
    };
  }
}
