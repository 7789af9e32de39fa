// The picture to take home. Plain http has no Web Share, so it is an image to hold and a link to download.

/** @import { Picture } from "./pad.js" */
import { text } from "./language.js";
import { html } from "./lit-html.js";

const RETRY_MS = 1000;

export class Keepsake {
  // Some browsers on iOS cannot save an image from a blob's address, so only the link has one.
  #held = { id: "", data: "", blob: "" };
  #isFetching = false;
  #fetch;
  #redraw;

  /**
   * @param {(id: string) => Promise<string>} fetchPicture
   * @param {() => void} redraw
   */
  constructor(fetchPicture, redraw) {
    this.#fetch = fetchPicture;
    this.#redraw = redraw;
  }

  /** @param {string} id */
  async #get(id) {
    this.#isFetching = true;
    const jpeg = await this.#fetch(id);
    if (jpeg) {
      URL.revokeObjectURL(this.#held.blob);
      const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
      const blob = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
      this.#held = { id, data: `data:image/jpeg;base64,${jpeg}`, blob };
    } else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    this.#isFetching = false;
    this.#redraw();
  }

  /** @param {Picture} picture */
  shown({ id, name, text: description }) {
    if (this.#held.id !== id) {
      if (!this.#isFetching) this.#get(id);
      return html`<div class="keepsake"><p>${text("fetchingPicture")}</p></div>`;
    }
    return html`<div class="keepsake">
      <img alt=${description} src=${this.#held.data}>
      <a class="button main" href=${this.#held.blob} download="${name}.jpg">${text("savePicture")}</a>
      <p>${text("holdPicture")}</p>
    </div>`;
  }
}
