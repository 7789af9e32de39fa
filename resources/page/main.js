// Draws whatever pad the laptop sends. The page knows no game.

/** @import { Hourglass, Offer, Pad, Writing } from "./pad.js" */
import { shrunk } from "./camera.js";
import { Controls } from "./controls.js";
import { filledCard, foresee } from "./filling.js";
import { guardTaps } from "./guard.js";
import { Keepsake } from "./keepsake.js";
import { text } from "./language.js";
import { Link } from "./link.js";
import { html, nothing, render } from "./lit-html.js";
import { Writer } from "./writer.js";

const MESSAGE_MS = 4000;
const WORD_PATIENCE_MS = 600_000; // it is the laptop that says when a word is late

const link = new Link(draw);
const controls = new Controls(tap, sendPhoto, draw);
const keepsake = new Keepsake((id) => link.fetchPicture(id), draw);
const writer = new Writer(sendWord, draw);
/** @type {Set<string>} */
const wordsOnTheirWay = new Set();
let isHolding = false;
let reported = "";
let wordOffer = "";
/** @type {Writing | null} */
let latestWriting = null;
let pickedWord = "";
let message = "";
let messageTimer = 0;
let frameTimer = 0;

/** @param {string} said */
function tell(said) {
  message = said;
  clearTimeout(messageTimer);
  if (said) messageTimer = setTimeout(() => tell(""), MESSAGE_MS);
  draw();
}

/** @param {Offer} offer */
async function tap(offer, typed = "", thanks = "") {
  foresee(link.pad, offer);
  const isFilling = Boolean(link.pad?.filling?.takes_taps) && !offer.group; // the card shows what came of it
  const said = await link.send(offer.id, typed);
  if (said) foresee(null, null);
  tell(said || (isFilling ? "" : thanks));
  return !said;
}

/**
 * @param {Offer} offer
 * @param {File} file
 */
async function sendPhoto(offer, file) {
  tell(text("sendingPhoto"));
  const picture = await shrunk(file);
  const said = picture
    ? await link.sendPhoto(offer.id, offer.field?.photo ?? "", picture)
    : text("no_picture");
  tell(said || text("sent"));
}

/** @param {string} typed */
async function sendWord(typed) {
  const word = typed.trim().toUpperCase();
  pickedWord = "";
  wordsOnTheirWay.add(word);
  queueMicrotask(draw);
  const said = await link.send(wordOffer, typed, WORD_PATIENCE_MS);
  if (!said || link.pad?.writing) wordsOnTheirWay.delete(word); // one that missed the count stays in view
  if (said) tell(said);
  else setTimeout(draw, 200); // by when the pad has it
}

/** @param {Pad} pad For the word that was tapped, or else the latest. */
function removal(pad) {
  const words = pad.words.map(([word]) => word);
  const word = words.includes(pickedWord) ? pickedWord : words.at(-1);
  const [, erase] = pad.offers.filter((offer) => offer.place === "hidden");
  if (!word || !erase) return nothing;
  const label = text("remove").replace("{word}", () => word);
  return html`<button type="button" class="removal" @click=${() => tap(erase, word)}>${label}</button>`;
}

/** @type {(pad: Pad, isOver: boolean) => Writing | null} A pause takes no half-made word away. */
function writingOn(pad, isOver) {
  if (isOver) writer.timeOut();
  if (isOver || !pad.writing) return isOver && writer.awaitsJoker ? latestWriting : null;
  const id = pad.offers.find((offer) => offer.place === "hidden")?.id ?? "";
  if (wordOffer && id !== wordOffer) {
    writer.clear();
    wordsOnTheirWay.clear();
  }
  wordOffer = id;
  latestWriting = pad.writing;
  return pad.writing;
}

/** @param {Hourglass} hourglass */
function sand({ seconds, held, deadline }) {
  const most = held ?? seconds;
  const ahead = deadline === null ? most : deadline - link.now;
  return { seconds, left: Math.max(0, Math.min(most, ahead)), count: Math.max(0, Math.ceil(ahead - most)) };
}

/** @param {number} seconds */
const onTheClock = (seconds) =>
  seconds < 60 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Pad} pad The latest first, so that a single row shows what matters. */
function wordList(pad, isOver = false) {
  const waiting = [...wordsOnTheirWay].filter((word) => pad.words.every(([known]) => known !== word));
  const pick = (/** @type {string} */ word) => () => {
    pickedWord = word;
    draw();
  };
  const items = [
    ...pad.words.map(
      ([word, colour]) =>
        html`<li .style=${colour ? `color:${colour}` : ""} @click=${pick(word)}>${word}</li>`,
    ),
    ...waiting.map(
      (word) => html`<li class="waiting">${isOver ? text("late").replace("{word}", () => word) : word}</li>`,
    ),
  ];
  return items.length || pad.writing
    ? html`<ul class="words">${pad.writing ? items.reverse() : items}</ul>`
    : nothing;
}

/** @param {boolean} held */
function hold(held) {
  if (isHolding === held) return;
  isHolding = held;
  draw();
}

/** On a lent phone. It stands under the slip, so that the finger hides none of it. */
const holdButton = () =>
  html`<button
    type="button" class="hold main"
    @pointerdown=${() => hold(true)} @keydown=${() => hold(true)}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
  >${text("hold")}</button>`;

/**
 * @param {Pad} pad
 * @param {unknown} lead The buttons that come before the question's detail.
 */
function question({ title, detail, slip: secret, filling, covered, crib }, label = "", lead = nothing) {
  const slip = secret && covered && !isHolding ? { heading: "", text: "• • •", hint: "" } : secret;
  const card = html`<div class="slip ${secret?.is_card ? "card" : ""}">
    <small>${slip?.heading}</small>
    <strong class=${(slip?.text.length ?? 0) > 24 ? "long" : ""}>${slip?.text}</strong>
    <span>${slip?.hint}</span>
  </div>`;
  return html`<h1>${title}</h1>${filledCard(filling)}${slip ? card : nothing}${slip && covered ? holdButton() : nothing}${lead}<p>${[label && `${label}.`, detail].join(" ").trim()}</p>${crib.length ? html`<ul class="crib">${crib.map((rule) => html`<li>${rule}</li>`)}</ul>` : nothing}`;
}

/** @param {Pad} pad */
function padPage(pad) {
  const time = pad.hourglass && sand(pad.hourglass);
  const writing = writingOn(pad, !time?.left);
  const own = controls.parts(pad);
  const parts = writing ? writer.parts(writing, removal(pad)) : null;
  const [me, ...others] = pad.offers
    .filter((offer) => offer.place === "toolbar")
    .map((o) => controls.button(o));
  const bar = html`<div class="sand"><i .style=${`width:${time ? (100 * time.left) / time.seconds : 0}%`}></i></div>`;
  const word = html`<div class="word ${parts?.word && parts.hint ? "asks" : ""}"><strong>${parts?.word}</strong><p>${parts?.hint}</p></div>`;
  const asked = own.title
    ? html`<h1>${own.title}</h1>${own.isTyping ? filledCard(pad.filling) : nothing}`
    : question(pad, own.label, own.lead);
  const answers = pad.picture && !own.title ? keepsake.shown(pad.picture) : (parts ?? own).choices;
  return html`<main class=${writing ? "writing" : ""}>
    <header>${me}${time ? html`<b class="seconds" role="timer">${onTheClock(Math.ceil(time.left))}</b>` : nothing}${others}</header>
    <section class="question" aria-live=${writing ? "off" : "polite"}>
      ${time ? bar : nothing}${writing ? nothing : asked}${own.title ? nothing : wordList(pad, !time?.left)}${parts ? word : nothing}
    </section>
    <section class="answers">
      ${time?.count && !writing ? html`<b class="count">${time.count}</b>` : answers}
    </section>
    <footer><nav>${(parts ?? own).extras}</nav><p>${pad.status}</p></footer>
  </main>`;
}

function doorPage() {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const submit = (event) => {
    event.preventDefault();
    link.join(String(new FormData(event.target).get("code")));
  };
  const form = html`<form @submit=${submit}>
    <input
      name="code" aria-label=${text("code")} maxlength="12" required
      autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false"
    >
    <button class="main">${text("join")}</button>
  </form>`;
  const again = html`<button type="button" class="main" @click=${() => link.join()}>${text("joinAgain")}</button>`;
  const { outside } = link;
  return html`<main class="door">
    <img alt="" src="/art/partytable.svg">
    <h1>${outside?.mayRejoin ? "Partytable" : text(outside ? "askCode" : "connecting")}</h1>
    <p role="status">${outside?.why}</p>
    ${outside?.mayRejoin ? again : outside ? form : nothing}
  </main>`;
}

/** @param {Pad} pad The table may be waiting until the secret has really been before someone's eyes. */
async function reportSeen(pad) {
  const offer = pad.offers.find((one) => one.place === "seen");
  if (!offer) reported = "";
  if (!offer || offer.id === reported || document.hidden || (pad.covered && !isHolding)) return;
  reported = offer.id;
  if (await link.send(offer.id)) reported = "";
}

function draw() {
  const { pad } = link;
  const root = document.documentElement;
  if (pad) {
    reportSeen(pad);
    root.lang = pad.language;
    for (const [name, colour] of Object.entries(pad.palette)) root.style.setProperty(`--${name}`, colour);
  }
  const alert = link.isLost ? text("lost") : message;
  const kind = [text("sent"), text("sendingPhoto")].includes(alert) ? "alert good" : "alert";
  render(html`${pad ? padPage(pad) : doorPage()}<p class=${kind} role="alert">${alert}</p>`, document.body);
  clearTimeout(frameTimer);
  if (pad?.hourglass?.deadline && sand(pad.hourglass).left) frameTimer = setTimeout(draw, 100);
}

for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, () => hold(false));
addEventListener("resize", draw);
guardTaps();
draw();
