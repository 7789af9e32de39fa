// A pad's buttons and fields, and the sheets that some of them open.

/** @import { Offer, Pad } from "./pad.js" */
import { choosePhoto } from "./camera.js";
import { drafts } from "./drafts.js";
import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";

// A tap that was on its way down when someone else moved must not land on a new button.
const SETTLE_MS = 350;
const OPEN_SHEET = "sheet"; // the label of a group, or of an offer with a field
const SUGGESTIONS = 3;
// A camera that is not allowed closes without a word, so the library is offered once it has been tried.
const TRIED_THE_CAMERA = "camera";

/** @param {Offer["seat"]} seat */
function badge(seat) {
  return seat
    ? html`<b class="badge" aria-hidden="true" .style=${`background:${seat.colour}`}>${seat.emblem ? html`<img alt="" src="/art/person-${seat.emblem}.svg">` : nothing}</b>`
    : nothing;
}

/** @param {Pad} pad What a phone shows when it has nothing to pick from. */
function standings(pad) {
  if (pad.art) return html`<div class="emblem medal"><img alt="" src="/art/${pad.art}.svg"></div>`;
  const rows = pad.standings.map(
    ([name, score, seat]) => html`<li>${badge(seat)}<span dir="auto">${name}</span><b>${score}</b></li>`,
  );
  return rows.length
    ? html`<ul class="standings">${rows}</ul>`
    : html`<div class="emblem"><img alt="" src="/art/${pad.emblem}.svg"></div>`;
}

/** @param {Offer[]} offers Those of a group become one button. */
function folded(offers) {
  const firsts = offers.filter(
    (offer, at) => !offer.group || offers.findIndex((o) => o.group === offer.group) === at,
  );
  return firsts.map((offer) => {
    if (!offer.group) return offer;
    const chosen = offers.find((o) => o.group === offer.group && o.chosen && o.place === "bar");
    const plain = { seat: null, art: "", link: "", main: false, quick: false, chosen: false, field: null };
    return { ...offer, ...plain, label: offer.group, note: chosen?.label ?? "" };
  });
}

/** @param {Offer[]} offers A field that is the only choice lies open. */
function loneField([only, ...others]) {
  return only?.field && !only.field.photo && !others.length ? only : null;
}

/** @param {Offer[]} offers */
function layout(offers) {
  const count = offers.length;
  if (offers.every((offer) => /^\d$/.test(offer.label) && !offer.seat))
    return { kind: "numbers", columns: 3 };
  if (count === 3 && offers.every((offer) => offer.art)) return { kind: "cards", columns: 1 };
  if (count <= 5) return { kind: count <= 3 ? "few" : "some", columns: 1 };
  return { kind: count <= 10 ? "many" : "most", columns: count > 10 && innerWidth > innerHeight ? 3 : 2 };
}

/**
 * The known texts that hold every word that is typed.
 * @param {Offer} offer
 * @param {string} typed
 */
function suggestions(offer, typed) {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (/** @type {string} */ known) => words.every((word) => known.toLowerCase().includes(word));
  return words.length ? (offer.field?.known ?? []).filter(fits).slice(0, SUGGESTIONS) : [];
}

export class Controls {
  #typist = ""; // so that a lent phone keeps its two people's drafts apart
  #question = "";
  #isSettling = false;
  #isSending = false;
  #timer = 0;
  #send;
  #sendPhoto;
  #redraw;

  /**
   * @param {(offer: Offer, typed?: string, thanks?: string) => Promise<boolean>} send
   * @param {(offer: Offer, file: File) => void} sendPhoto
   * @param {() => void} redraw
   */
  constructor(send, sendPhoto, redraw) {
    this.#sendPhoto = sendPhoto;
    this.#send = send;
    this.#redraw = redraw;
  }

  #settle() {
    this.#isSettling = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isSettling = false;
      this.#redraw();
    }, SETTLE_MS);
  }

  get #sheet() {
    return drafts.get(OPEN_SHEET);
  }

  /** @param {string} sheet */
  #open(sheet) {
    drafts.set(OPEN_SHEET, sheet);
    this.#redraw();
    if (sheet) document.body.querySelector("input")?.focus();
  }

  /** Whether one was open. What is typed in it is kept. */
  closeSheet() {
    const wasOpen = this.#sheet !== "";
    this.#open("");
    return wasOpen;
  }

  /** @param {Offer} offer */
  #takePhoto(offer, fromLibrary = false) {
    drafts.set(TRIED_THE_CAMERA, offer.id);
    choosePhoto(fromLibrary, (file) => {
      drafts.set(TRIED_THE_CAMERA);
      this.#sendPhoto(offer, file);
    });
    this.#open("");
  }

  /** @param {Offer[]} offers */
  #library(offers) {
    const tried = offers.find((offer) => offer.id === drafts.get(TRIED_THE_CAMERA));
    if (!tried) return nothing;
    return html`<button type="button" @click=${() => this.#takePhoto(tried, true)}>${text("fromLibrary")}</button>`;
  }

  /** @param {Offer} offer */
  #tap(offer) {
    if (offer.field?.photo) return this.#takePhoto(offer);
    if (offer.group || offer.field) return this.#open(offer.group || offer.label);
    this.#send(offer);
    this.#open("");
  }

  /** @param {Offer} offer */
  button(offer) {
    if (offer.link)
      return html`<a class="button" href=${offer.link} target="_blank" rel="noreferrer">${offer.label}</a>`;
    const kinds = [
      offer.main && "main",
      offer.place === "lead" && "lead",
      offer.chosen && "chosen",
      offer.quick && "quick",
      !offer.enabled && "off",
      offer.seat && "seat",
      !offer.seat && /\S{12}/.test(offer.label) && "long",
      /\S{20}/.test(offer.label) && "unbroken",
    ];
    return html`<button
      type="button"
      class=${kinds.filter(Boolean).join(" ")}
      .style=${`--letters:${offer.label.length}`}
      aria-pressed=${offer.chosen || nothing}
      ?disabled=${this.#isSettling || !offer.enabled}
      @click=${() => this.#tap(offer)}
    >
      ${badge(offer.seat)}${offer.art ? html`<img alt="" src="/art/${offer.art}.svg">` : nothing}
      <span><span dir="auto">${offer.label}</span>${offer.note ? html`<small>${offer.note}</small>` : nothing}</span>
    </button>`;
  }

  /** @param {Offer} offer */
  #form(offer) {
    const sheet = this.#sheet;
    const key = JSON.stringify([this.#typist, offer.label, offer.field?.text]);
    const draft = drafts.get(key, offer.field?.text);
    /** @param {InputEvent & { target: HTMLInputElement }} event */
    const keep = (event) => {
      drafts.set(key, event.target.value);
      this.#redraw();
    };
    /** @param {SubmitEvent & { submitter: HTMLButtonElement | null }} event */
    const submit = async (event) => {
      event.preventDefault();
      if (this.#isSettling || this.#isSending) return;
      this.#isSending = true;
      const typed = event.submitter?.value || draft;
      const isTaken = await this.#send(offer, typed, sheet && typed.trim() ? text("sent") : "");
      this.#isSending = false;
      if (!isTaken) return;
      drafts.set(key);
      if (this.#sheet === sheet) drafts.set(OPEN_SHEET);
      this.#redraw();
    };
    return html`<form @submit=${submit}>
      <input
        aria-label=${offer.label}
        value=${draft}
        @input=${keep}
        maxlength=${offer.field?.limit ?? nothing}
        inputmode=${offer.field?.digits ? "numeric" : "text"}
        autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="send"
      >
      <button class="main" ?disabled=${this.#isSettling}>${text("send")}</button>
      ${suggestions(offer, draft).map((known) => html`<button class="known" value=${known}><span><span dir="auto">${known.replaceAll("_", "____")}</span></span></button>`)}
    </form>`;
  }

  /** @param {Offer[]} offers */
  #choices(offers, isHand = false) {
    if (isHand) return html`<div class="hand">${offers.map((offer) => this.button(offer))}</div>`;
    const field = loneField(offers);
    if (field) return this.#form(field);
    const { kind, columns } = layout(offers);
    const shape = `--columns:${columns};--rows:${Math.ceil(offers.length / columns)}`;
    return html`<div class="choices ${kind}" .style=${shape}>${offers.map((offer) => this.button(offer))}</div>`;
  }

  /** @param {Pad} pad */
  parts(pad) {
    this.#typist = pad.offers.find((offer) => offer.place === "toolbar")?.label ?? "";
    const shown = pad.offers.filter((offer) => ["lead", "choice", "bar"].includes(offer.place));
    const question = JSON.stringify([pad.title, pad.slip, shown.map((o) => o.place === "choice" && o.label)]);
    const inSheet = shown.filter(
      (offer) => this.#sheet && [offer.group, offer.field && offer.label].includes(this.#sheet),
    );
    const [first] = inSheet;
    if (question !== this.#question && !first) this.#settle();
    this.#question = question;
    if (first) {
      return {
        title:
          first.group === this.#sheet && !loneField(inSheet)
            ? first.group
            : [first.field?.prompt || first.label, first.note].filter(Boolean).join(": "),
        isTyping: !first.group,
        choices: this.#choices(inSheet.map((offer) => ({ ...offer, group: "" }))),
        extras: html`<button type="button" @click=${() => this.closeSheet()}>${text("back")}</button>`,
      };
    }
    drafts.set(OPEN_SHEET);
    const choices = folded(shown.filter((offer) => offer.place === "choice"));
    const [foremost] = choices;
    const label = loneField(choices)?.label;
    return {
      title: "",
      lead: shown.filter((offer) => offer.place === "lead").map((offer) => this.button(offer)),
      label: label === pad.title ? "" : label,
      choices: foremost ? this.#choices(choices, Boolean(pad.filling) && !foremost.main) : standings(pad),
      extras: [
        ...folded(shown.filter((offer) => offer.place === "bar")).map((offer) => this.button(offer)),
        this.#library(shown),
      ],
    };
  }
}
