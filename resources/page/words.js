// A phone's words in a round: those that the laptop has, and those that are on their way.

/** @import { Link } from "./link.js" */
/** @import { Pad } from "./pad.js" */
import { drafts } from "./drafts.js";
import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";

const PATIENCE_MS = 600_000; // it is the laptop that says when a word is late
const ARRIVAL_MS = 200; // by when the pad has a word that the laptop took
const MISSED_MS = 30_000; // a word that came after the count stays in view, so that its writer can tell the table
const ENTRY = "entry"; // the id of the offer that takes words, which outlasts the sand

export class Words {
  /** @type {Set<string>} */
  #onTheirWay = new Set();
  #picked = "";
  #link;
  #tell;
  #redraw;

  /**
   * @param {Link} link
   * @param {(refusal: string) => void} tell
   * @param {() => void} redraw
   */
  constructor(link, tell, redraw) {
    this.#link = link;
    this.#tell = tell;
    this.#redraw = redraw;
  }

  /** @param {Pad} pad One that takes words. Gives whether they are for other tiles than the latest were. */
  beginsAnew(pad) {
    const entry = pad.offers.find((offer) => offer.place === "hidden")?.id;
    if (entry === drafts.get(ENTRY)) return false;
    drafts.set(ENTRY, entry);
    this.#onTheirWay.clear();
    return true;
  }

  /** @param {string} typed */
  async send(typed) {
    const word = typed.toUpperCase();
    this.#picked = "";
    this.#onTheirWay.add(word);
    queueMicrotask(this.#redraw);
    const refusal = await this.#link.send(drafts.get(ENTRY), typed, PATIENCE_MS);
    if (refusal) this.#tell(refusal);
    const forget = () => {
      this.#onTheirWay.delete(word);
      this.#redraw();
    };
    setTimeout(forget, refusal && !this.#link.pad?.writing ? MISSED_MS : ARRIVAL_MS);
  }

  /** @param {Pad} pad A button for the word that was tapped, or else the latest. */
  removal(pad) {
    const words = pad.words.map(([word]) => word);
    const word = words.includes(this.#picked) ? this.#picked : words.at(-1);
    const [, erase] = pad.offers.filter((offer) => offer.place === "hidden");
    if (!word || !erase) return nothing;
    const remove = async () => this.#tell(await this.#link.send(erase.id, word));
    return html`<button type="button" class="removal" @click=${remove}>${text("remove", word)}</button>`;
  }

  /**
   * While the sand runs the latest is first, so that a single row shows what matters.
   * @param {Pad} pad
   * @param {boolean} isOver
   */
  list(pad, isOver) {
    const pick = (/** @type {string} */ word) => () => {
      this.#picked = word;
      this.#redraw();
    };
    const arrived = pad.words.map(
      ([word, colour]) =>
        html`<li .style=${colour ? `color:${colour}` : ""} @click=${pick(word)}>${word}</li>`,
    );
    const waiting = [...this.#onTheirWay]
      .filter((word) => pad.words.every(([known]) => known !== word))
      .map((word) => html`<li class="waiting">${isOver ? text("late", word) : word}</li>`);
    const items = [...arrived, ...waiting];
    if (pad.writing) items.reverse();
    return items.length || pad.writing ? html`<ul class="words">${items}</ul>` : nothing;
  }
}
