// What a pad asks: its title, its card or secret, and the rules to keep at hand.

/** @import { Pad } from "./pad.js" */
import { filledCard } from "./filling.js";
import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";

const LONG_SLIP = 24; // characters

export class Question {
  #isHeld = false;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    for (const name of ["pointerup", "pointercancel", "keyup", "blur"])
      addEventListener(name, () => this.#hold(false));
  }

  /** @param {boolean} isHeld */
  #hold(isHeld) {
    if (this.#isHeld === isHeld) return;
    this.#isHeld = isHeld;
    this.#redraw();
  }

  /** @param {Pad} pad A lent phone shows its secret only while a button is held. */
  isCovered(pad) {
    return pad.covered && !this.#isHeld;
  }

  /** @param {Pad} pad */
  #slip(pad) {
    if (!pad.slip) return nothing;
    const slip = this.isCovered(pad) ? { heading: "", text: "• • •", hint: "" } : pad.slip;
    // Under the slip, so that the finger hides none of it.
    const holding = html`<button
      type="button" class="hold main"
      @pointerdown=${() => this.#hold(true)} @keydown=${() => this.#hold(true)}
      @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
    >${text("hold")}</button>`;
    return html`<div class="slip ${pad.slip.is_card ? "card" : ""}">
        <small>${slip.heading}</small>
        <strong class=${slip.text.length > LONG_SLIP ? "long" : ""}>${slip.text}</strong>
        <span>${slip.hint}</span>
      </div>
      ${pad.covered ? holding : nothing}`;
  }

  /**
   * @param {Pad} pad
   * @param {string} label Of the field, if that is the only way to answer.
   * @param {unknown} lead The buttons that come before the detail.
   */
  shown(pad, label = "", lead = nothing) {
    const rules = pad.crib.map((rule) => html`<li>${rule}</li>`);
    return html`<h1>${pad.title}</h1>
      ${filledCard(pad.filling)}${this.#slip(pad)}${lead}
      <p>${[label && `${label}.`, pad.detail].join(" ").trim()}</p>
      ${rules.length ? html`<ul class="crib">${rules}</ul>` : nothing}`;
  }
}
