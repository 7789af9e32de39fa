// A card with blanks, and the answers that stand in them.

/** @import { Filling, Offer, Pad } from "./pad.js" */
import { html, nothing } from "./lit-html.js";

const BLANK = "_";
const LONG_CARD = 110; // characters

/** @type {{ offer: Offer, over: string } | null} */
let onItsWay = null;

/**
 * It is shown in the sentence until the laptop's own wording comes, or `null` takes it back.
 * @param {Pad | null} pad
 * @param {Offer | null} offer
 */
export function foresee(pad, offer) {
  const fills = pad?.filling?.takes_taps && offer?.place === "choice" && !offer.chosen;
  onItsWay = fills ? { offer, over: JSON.stringify(pad.filling) } : null;
}

/** @param {Filling} filling */
function pieces(filling) {
  const all = filling.parts.flatMap(([text, isAnswer]) =>
    isAnswer
      ? [{ text, kind: "answer" }]
      : text.split(/(_)/).map((piece) => ({ text: piece, kind: piece === BLANK ? "blank" : "" })),
  );
  if (onItsWay?.over !== JSON.stringify(filling)) {
    onItsWay = null;
    return all;
  }
  const kinds = all.map((piece) => piece.kind);
  const at = kinds.includes("blank") ? kinds.indexOf("blank") : kinds.lastIndexOf("answer");
  const { label } = onItsWay.offer;
  const goesOn = /[^\s.!?]\s*$/.test(all[at - 1]?.text ?? "");
  if (at < 0) all.push({ text: " ", kind: "" }, { text: label, kind: "answer" });
  else
    all[at] = { text: goesOn ? label.replace(/^./, (first) => first.toLowerCase()) : label, kind: "answer" };
  return all;
}

/** @param {Filling | null} filling */
export function filledCard(filling) {
  if (!filling?.parts.length) return nothing;
  const all = pieces(filling);
  const isLong = all.reduce((sum, piece) => sum + piece.text.length, 0) > LONG_CARD;
  const words = all.map(({ text, kind }) =>
    kind === "answer" ? html`<mark>${text}</mark>` : kind ? "______" : text,
  );
  return html`<div class="slip filling">
    <small>${filling.heading}</small>
    <strong class=${isLong ? "long" : ""}>${words}</strong>
  </div>`;
}
