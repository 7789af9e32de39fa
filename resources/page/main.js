// Draws whatever pad the laptop sends. The page knows no game.

/** @import { Hourglass, Offer, Pad, Writing } from "./pad.js" */
import { autoLockAdvice, stayAwake } from "./awake.js";
import { catchBack } from "./back.js";
import { shrunk } from "./camera.js";
import { Controls } from "./controls.js";
import { doorPage } from "./door.js";
import { showDraft } from "./drafts.js";
import { filledCard, foresee } from "./filling.js";
import { guardTaps } from "./guard.js";
import { Keepsake } from "./keepsake.js";
import { text } from "./language.js";
import { Link } from "./link.js";
import { html, nothing, render } from "./lit-html.js";
import { Question } from "./question.js";
import { fitViewport, holdStill } from "./viewport.js";
import { Words } from "./words.js";
import { Writer } from "./writer.js";

const MESSAGE_MS = 4000;
const BUZZ_MS = 200;
const LOOKING_MS = 1000; // after a tap of one's own

const link = new Link(draw);
const question = new Question(draw);
const controls = new Controls(tap, sendPhoto, draw);
const keepsake = new Keepsake((id) => link.fetchPicture(id), draw);
const words = new Words(link, tell, draw);
const writer = new Writer((word) => words.send(word), tell, draw);
/** @type {Writing | null} */
let latestWriting = null;
let reported = "";
let wasAwaited = true; // so that the first pad is no news
let tappedAt = -LOOKING_MS;
let message = { said: "", isTrouble: false };
let messageTimer = 0;
let frameTimer = 0;

/** @param {string} said */
function tell(said, isTrouble = true) {
  message = { said, isTrouble };
  clearTimeout(messageTimer);
  if (said) messageTimer = setTimeout(() => tell(""), MESSAGE_MS);
  draw();
}

/** @param {Offer} offer */
async function tap(offer, typed = "", thanks = "") {
  tappedAt = performance.now();
  foresee(link.pad, offer);
  const isFilling = Boolean(link.pad?.filling?.takes_taps) && !offer.group; // the card shows what came of it
  const refusal = await link.send(offer.id, typed);
  if (refusal) foresee(null, null);
  tell(refusal || (isFilling ? "" : thanks), Boolean(refusal));
  return !refusal;
}

/**
 * @param {Offer} offer
 * @param {File} file
 */
async function sendPhoto(offer, file) {
  tell(text("sendingPhoto"), false);
  const picture = await shrunk(file);
  const refusal = picture
    ? await link.sendPhoto(offer.id, offer.field?.photo ?? "", picture)
    : text("no_picture");
  tell(refusal || text("sent"), Boolean(refusal));
}

/** Whether there was a sheet or a page to leave. */
function stepBack() {
  if (controls.closeSheet()) return true;
  const way = link.pad?.offers.filter((offer) => offer.closes).pop();
  if (way) tap(way);
  else tell(text("backAgain"), false);
  return Boolean(way);
}

/** @type {(pad: Pad, isOver: boolean) => Writing | null} A pause takes no half-made word away. */
function writingOn(pad, isOver) {
  if (isOver) {
    writer.timeOut();
    return writer.awaitsJoker ? latestWriting : null;
  }
  if (pad.writing && words.beginsAnew(pad)) writer.clear();
  latestWriting = pad.writing ?? latestWriting;
  return pad.writing;
}

/** @param {Hourglass} hourglass Gives the seconds that are left of it, and of the count before it. */
function sand({ seconds, held, deadline }) {
  const most = held ?? seconds;
  const ahead = deadline === null ? most : deadline - link.now;
  const left = Math.max(0, Math.min(most, ahead));
  return { left, share: left / seconds, count: Math.max(0, Math.ceil(ahead - most)) };
}

/** @param {number} seconds */
const onTheClock = (seconds) =>
  seconds < 60 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Pad} pad */
function padPage(pad) {
  const time = pad.hourglass && sand(pad.hourglass);
  const isOver = !time?.left;
  const writing = writingOn(pad, isOver);
  const own = controls.parts(pad);
  const written = writing && writer.parts(writing, words.removal(pad));
  const [me, ...tabs] = pad.offers
    .filter((offer) => offer.place === "toolbar")
    .map((o) => controls.button(o));
  const clock = time
    ? html`<b class="seconds" role="timer">${onTheClock(Math.ceil(time.left))}</b>`
    : nothing;
  const bar = time ? html`<div class="sand"><i .style=${`width:${100 * time.share}%`}></i></div>` : nothing;
  const asked = own.title
    ? html`<h1>${own.title}</h1>${own.isTyping ? filledCard(pad.filling) : nothing}`
    : question.shown(pad, own.label, own.lead);
  const answers = pad.picture && !own.title ? keepsake.shown(pad.picture) : (written ?? own).choices;
  return html`<main class=${writing ? "writing" : ""}>
    <header>${me}${clock}${tabs}</header>
    <section class="question" aria-live=${writing ? "off" : "polite"}>
      ${bar}${writing ? nothing : asked}${own.title ? nothing : words.list(pad, isOver)}${written?.word}
    </section>
    <section class="answers">
      ${time?.count && !writing ? html`<b class="count">${time.count}</b>` : answers}
    </section>
    <footer><nav>${(written ?? own).extras}</nav><p>${pad.status}</p></footer>
  </main>`;
}

/** @param {Pad} pad The table may be waiting until the secret has really been before someone's eyes. */
async function reportSeen(pad) {
  const offer = pad.offers.find((one) => one.place === "seen");
  if (!offer) reported = "";
  if (!offer || offer.id === reported || document.hidden || question.isCovered(pad)) return;
  reported = offer.id;
  if (await link.send(offer.id)) reported = "";
}

/** @param {Pad} pad When the table starts to wait for this phone. iOS has no way to. */
function buzz({ awaited }) {
  const isLooking = performance.now() - tappedAt < LOOKING_MS;
  if (awaited && !wasAwaited && !isLooking) navigator.vibrate?.(BUZZ_MS);
  wasAwaited = awaited;
}

function draw() {
  const { pad, isLost } = link;
  const root = document.documentElement;
  if (pad) {
    reportSeen(pad);
    buzz(pad);
    root.lang = pad.language;
    for (const [name, colour] of Object.entries(pad.palette)) root.style.setProperty(`--${name}`, colour);
  }
  const { said, isTrouble } = isLost ? { said: text("lost"), isTrouble: true } : message;
  render(
    html`${pad ? padPage(pad) : doorPage(link)}
      ${pad && !pad.awaited ? autoLockAdvice(draw) : nothing}
      <p class="alert ${isTrouble ? "" : "good"}" role="alert">${said}</p>`,
    document.body,
  );
  showDraft();
  fitViewport();
  stayAwake(Boolean(pad) && !isLost && !document.hidden);
  clearTimeout(frameTimer);
  if (pad?.hourglass?.deadline && sand(pad.hourglass).left) frameTimer = setTimeout(draw, 100);
}

visualViewport?.addEventListener("resize", draw);
visualViewport?.addEventListener("scroll", fitViewport);
catchBack(stepBack);
holdStill();
guardTaps();
draw();
