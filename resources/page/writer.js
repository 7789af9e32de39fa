// Words while the sand runs: dragged or tapped on the tiles, or typed.

/** @import { Writing } from "./pad.js" */
import { drafts } from "./drafts.js";
import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";
import { Path } from "./tiles.js";

/** @typedef {{ word: unknown, choices: unknown, extras: unknown }} Parts */

const JOKER = "?";
const [TYPED, PREFERS_TYPING] = ["word", "typing"];
const UNSPELLED = "joker"; // a finished word whose jokers need letters

/** @param {string} letters */
const starred = (letters) => letters.replaceAll(JOKER, "★");

/** @type {(label: string, act: () => void, kind?: string) => unknown} */
const button = (label, act, kind = "") =>
  html`<button type="button" class=${kind} @click=${act}>${label}</button>`;

export class Writer {
  #path = new Path();
  #letters = "";
  #shortest = 2;
  #send;
  #tell;
  #redraw;

  /**
   * @param {(word: string) => void} send
   * @param {(refusal: string) => void} tell
   * @param {() => void} redraw
   */
  constructor(send, tell, redraw) {
    this.#send = send;
    this.#tell = tell;
    this.#redraw = redraw;
  }

  /** Its question stays up when the sand is out. */
  get awaitsJoker() {
    return drafts.get(UNSPELLED) !== "";
  }

  /** For other tiles. */
  clear() {
    drafts.set(TYPED);
    this.#take("");
  }

  /** A word that stands ready was written in time. */
  timeOut() {
    if (drafts.get(TYPED).trim()) this.#type(`${drafts.get(TYPED)} `);
    else if (this.#path.places.length >= this.#shortest) this.#take(this.#word());
    drafts.set(TYPED);
  }

  /** @param {string} typed A space ends a word. Gliding puts it before the next, and tapping after. */
  #type(typed) {
    const words = typed.split(/\s+/);
    drafts.set(TYPED, words.pop());
    for (const word of words) if (this.#isLongEnough(word)) this.#send(word);
  }

  /** @param {string} word The limit is no secret, so it is told at once. */
  #isLongEnough(word) {
    const isShort = word.length < this.#shortest;
    if (word) queueMicrotask(() => this.#tell(isShort ? text("tooShort", `${this.#shortest}`) : ""));
    return !isShort;
  }

  /** @param {string} word */
  #take(word) {
    this.#path.clear();
    drafts.set(UNSPELLED);
    if (!this.#isLongEnough(word)) return;
    if (word.includes(JOKER)) drafts.set(UNSPELLED, word);
    else this.#send(word);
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
      >${starred(letter)}</button>`;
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
        class="grid" .style=${`--side:${side}`}
        @pointerdown=${follow} @pointermove=${follow} @pointerup=${follow} @pointercancel=${follow}
      >
        ${this.#tiles(writing)}
        <svg viewBox="0 0 ${side} ${side}" aria-hidden="true"><polyline points=${this.#path.points}></polyline></svg>
      </div>
    </div>`;
  }

  #field() {
    /** @param {InputEvent & { target: HTMLInputElement }} event */
    const edit = ({ target, isComposing }) => {
      // A keyboard that still holds its word would put it back into a field that was emptied.
      if (isComposing) drafts.set(TYPED, target.value);
      else this.#type(target.value);
      this.#redraw();
    };
    /** @param {SubmitEvent & { target: HTMLFormElement }} event */
    const submit = (event) => {
      event.preventDefault();
      this.#type(`${drafts.get(TYPED)} `);
      this.#redraw();
      event.target.querySelector("input")?.focus();
    };
    const keepTheKeyboard = (/** @type {Event} */ event) => event.preventDefault();
    return html`<form @submit=${submit}>
      <input
        aria-label=${text("word")} placeholder=${text("word")} maxlength="200"
        value=${drafts.get(TYPED)} @input=${edit} @compositionend=${edit}
        autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
      >
      <button class="main" @mousedown=${keepTheKeyboard}>${text("send")}</button>
    </form>`;
  }

  /** @param {boolean} prefersTyping */
  #swap(prefersTyping) {
    drafts.set(PREFERS_TYPING, prefersTyping ? "yes" : "");
    this.clear();
    this.#redraw();
    document.body.querySelector("input")?.focus();
  }

  /** @type {(writing: Writing, removal: unknown) => Parts} */
  #typing({ tiles, is_grid }, removal) {
    const letters = html`<p class="letters ${is_grid ? "square" : ""}" .style=${`--side:${Math.sqrt(tiles.length)}`}>
      ${[...starred(tiles)].map((letter) => html`<b>${letter}</b>`)}
    </p>`;
    return {
      word: nothing,
      choices: html`${tiles ? letters : nothing}${this.#field()}`,
      extras: [tiles ? button(text("useTiles"), () => this.#swap(false)) : nothing, removal],
    };
  }

  /** @type {(writing: Writing) => Parts} */
  #spelling({ alphabet }) {
    const unspelled = drafts.get(UNSPELLED);
    const letters = [...alphabet].map((letter) =>
      button(letter, () => this.#finish(unspelled.replace(JOKER, letter)), "tile"),
    );
    return {
      word: html`<div class="word asks"><strong>${starred(unspelled)}</strong><p>${text("whichLetter")}</p></div>`,
      choices: html`<div class="rack">${letters}</div>`,
      extras: button(text("clear"), () => this.#finish("")),
    };
  }

  /** @type {(writing: Writing, removal: unknown) => Parts} `removal` is a button for a word that is sent. */
  parts(writing, removal) {
    this.#letters = writing.tiles;
    this.#shortest = writing.shortest;
    if (!writing.tiles || drafts.get(PREFERS_TYPING)) return this.#typing(writing, removal);
    if (this.awaitsJoker) return this.#spelling(writing);
    const word = this.#word();
    const hint = word ? "" : text(writing.is_grid ? "dragHint" : "tapHint");
    return {
      word: html`<div class="word"><strong>${starred(word)}</strong><p>${hint}</p></div>`,
      choices: writing.is_grid ? this.#grid(writing) : html`<div class="rack">${this.#tiles(writing)}</div>`,
      extras:
        word && !this.#path.isDragging
          ? [
              button(text("clear"), () => this.#finish("")),
              button(text("send"), () => this.#finish(word), "main"),
            ]
          : [button(text("typeInstead"), () => this.#swap(true)), removal],
    };
  }
}
