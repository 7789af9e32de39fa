// Keeps the screen on. Plain http has no wake lock, but Chromium takes one for a video that is playing.

import { text } from "./language.js";
import { html, nothing } from "./lit-html.js";

// Chrome on iOS is WebKit, and does not say this. There the video would need sound, and stop the music.
const isChromium = navigator.userAgent.includes("Chrome/");

const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
const video = Object.assign(document.createElement("video"), { muted: true, disableRemotePlayback: true });
video.setAttribute("aria-hidden", "true");

/** @param {boolean} isWanted */
export function stayAwake(isWanted) {
  if (!isChromium || isWanted === !video.paused) return;
  if (!isWanted) return video.pause();
  if (!video.srcObject) {
    document.documentElement.append(video);
    video.srcObject = canvas.captureStream();
  }
  canvas.getContext("2d")?.fillRect(0, 0, 1, 1); // its one frame
  video.play().catch(() => {}); // the next drawing tries again
}

let needsAdvice = !isChromium;
try {
  needsAdvice &&= !localStorage.getItem("advised");
} catch {
  needsAdvice = false; // it could not be said only once
}

/** @param {() => void} redraw */
export function autoLockAdvice(redraw) {
  if (!needsAdvice) return nothing;
  const dismiss = () => {
    needsAdvice = false;
    redraw();
    localStorage.setItem("advised", "yes");
  };
  return html`<aside class="advice">
    <p>${text("autoLock")}</p><button type="button" class="main" @click=${dismiss}>${text("ok")}</button>
  </aside>`;
}
