// What a phone shows until the laptop has let it in.

/** @import { Link } from "./link.js" */
import { drafts } from "./drafts.js";
import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";

const CODE = "code";

/** @param {Link} link */
export function doorPage(link) {
  /** @param {InputEvent & { target: HTMLInputElement }} event */
  const keep = (event) => drafts.set(CODE, event.target.value);
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    link.join(drafts.get(CODE));
  };
  const form = html`<form @submit=${submit}>
    <input
      aria-label=${text("code")} maxlength="12" required value=${drafts.get(CODE)} @input=${keep}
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
