// The line to the laptop: joins, polls for the pad, and sends taps until they are answered.

/** @import { Pad } from "./pad.js" */
import { preferred, text } from "./language.js";
import { exchange, randomId } from "./seal.js";

const POLL_MS = 14_000; // the laptop answers within ten seconds
const ANSWER_MS = 3000; // at first: after each silence it waits twice as long
const SLOWEST_ANSWER_MS = 12_000;
// A phone's Wi-Fi wakes a moment after its screen, so it then tries often, and is not yet called lost.
const WAKING_MS = 2000;
const WAKING_ANSWER_MS = 400;
const WAKING_RETRY_MS = 100;
const PHOTO_MS = 25_000;
const PHOTO_TRIES = 3;
const RETRY_MS = 700;

class Rejection extends Error {}

/** @param {unknown} error Gives the reason, unless it is worth trying again. */
const refusalIn = (error) =>
  error instanceof Rejection && error.message !== "slow_down" ? text(error.message) : "";

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * @param {string} path
 * @param {object} message
 * @param {number} patience in milliseconds
 * @param {Uint8Array} [picture]
 */
async function post(path, message, patience, controller = new AbortController(), picture = undefined) {
  const timer = setTimeout(() => controller.abort("silence"), patience);
  try {
    const line = new TextEncoder().encode(JSON.stringify(message) + (picture ? "\n" : ""));
    const plain = new Uint8Array(line.length + (picture?.length ?? 0));
    plain.set(line);
    plain.set(picture ?? [], line.length);
    const answer = JSON.parse(new TextDecoder().decode(await exchange(path, plain, controller.signal)));
    if (answer.error) throw new Rejection(answer.error);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

export class Link {
  /** @type {Pad | null} */
  pad = null;
  isLost = false;
  /** @type {{ why: string, mayRejoin: boolean } | null} Set while the laptop does not know this phone. */
  outside = null;
  /** @type {{ key: string } | { code: string } | null} */
  #proof = null;
  #version = "";
  #clockLead = 0;
  #patience = ANSWER_MS;
  #wokeAt = -WAKING_MS;
  #poll = new AbortController();
  #resume = () => {};
  #sending = Promise.resolve("");
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    // After a sleep, the connection may be dead and still look open.
    for (const name of ["pageshow", "online", "visibilitychange"]) addEventListener(name, () => this.#wake());
    addEventListener("offline", () => this.#pollAnew());
    addEventListener("hashchange", () => this.join());
    this.join();
    this.#run();
  }

  /** In seconds, by the laptop's clock. */
  get now() {
    return performance.now() / 1000 + this.#clockLead;
  }

  /** With the short code, or else with the link's key. */
  join(code = "") {
    const key = location.hash.slice(1, 65);
    this.#proof = code ? { code } : key ? { key } : null;
    this.#pollAnew();
  }

  get #isWaking() {
    return performance.now() - this.#wokeAt < WAKING_MS;
  }

  #wake() {
    if (this.pad) this.#wokeAt = performance.now();
    this.#pollAnew();
  }

  #pollAnew() {
    this.#version = "";
    this.#poll.abort("anew");
    this.#resume();
  }

  /** @param {number} [milliseconds] Without them, until there is reason to poll. */
  #rest(milliseconds) {
    return new Promise((resolve) => {
      this.#resume = () => resolve(null);
      if (milliseconds) setTimeout(resolve, milliseconds);
    });
  }

  async #run() {
    for (;;) {
      this.#poll = new AbortController();
      const isSteady = await this.#listen();
      this.#onChange();
      // A browser allows few connections, so a tab that nobody sees holds none.
      if (document.hidden || (this.outside && !this.isLost && !this.#proof)) await this.#rest();
      else if (!isSteady) await this.#rest(this.#isWaking ? WAKING_RETRY_MS : RETRY_MS);
    }
  }

  /** Gives the reason if the phone is not let in. */
  async #knock() {
    const proof = this.#proof;
    let why = "";
    try {
      if (proof) await post("/join", { ...proof, language: preferred }, this.#patience);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      why = text(error.message);
    }
    if (this.#proof === proof) this.#proof = null;
    return why;
  }

  async #listen() {
    const isWaking = this.#isWaking;
    let why = "";
    try {
      why = await this.#knock();
      const patience = this.#version ? POLL_MS : isWaking ? WAKING_ANSWER_MS : this.#patience;
      const answer = await post("/poll", { seen: this.#version }, patience, this.#poll);
      this.#clockLead = answer.now - performance.now() / 1000;
      this.#version = answer.version;
      this.pad = answer.pad;
      this.outside = null;
    } catch (error) {
      this.#version = "";
      if (this.#poll.signal.reason === "anew") return true;
      if (!(error instanceof Rejection && error.message === "unknown_phone")) {
        if (isWaking) return false;
        if (this.#poll.signal.reason === "silence")
          this.#patience = Math.min(2 * this.#patience, SLOWEST_ANSWER_MS);
        this.isLost = true;
        return false;
      }
      if (why) this.outside = { why, mayRejoin: false };
      this.outside ??= { why: this.pad ? text("removed") : "", mayRejoin: location.hash.length > 1 };
      this.pad = null;
    }
    this.isLost = false;
    return true;
  }

  /**
   * Beside the taps, none of which waits for it. Gives the reason if it is refused.
   * @param {string} offer
   * @param {string} kind
   * @param {Uint8Array} picture
   */
  async sendPhoto(offer, kind, picture) {
    const tap = { id: randomId(), offer, kind };
    for (let tries = 0; tries < PHOTO_TRIES; tries++) {
      try {
        return (await post("/photo", tap, PHOTO_MS, undefined, picture)).said;
      } catch (error) {
        if (refusalIn(error)) return refusalIn(error);
        await pause();
      }
    }
    return text("unanswered");
  }

  /**
   * Gives the JPEG in base 64, or nothing if it did not come.
   * @param {string} picture
   * @returns {Promise<string>}
   */
  fetchPicture(picture) {
    return post("/picture", { picture }, PHOTO_MS).then(
      (answer) => answer.jpeg,
      () => "",
    );
  }

  /**
   * Taps arrive in order, and each counts once. Gives the reason if it is refused.
   * @param {string} offer
   * @param {number} patience For how many milliseconds it is still worth trying.
   */
  send(offer, typed = "", patience = 8000) {
    const tap = { id: randomId(), offer, text: typed };
    const giveUp = performance.now() + patience;
    this.#sending = this.#sending.then(async () => {
      for (let wait = ANSWER_MS; performance.now() < giveUp; wait = Math.min(2 * wait, SLOWEST_ANSWER_MS)) {
        try {
          return (await post("/tap", tap, wait)).said;
        } catch (error) {
          if (refusalIn(error)) return refusalIn(error);
          if (!this.isLost) this.#pollAnew();
          await pause();
        }
      }
      return text("unanswered");
    });
    return this.#sending;
  }
}
