// Posts sealed messages. partytable/phones/sealing.py is the other end, and describes them.

import "./nacl.js";

const TO_LAPTOP = 0;
const TO_PHONE = 1;
const LEAST_BYTES = 1024;
const END = 0x80;
const STALE = 409;

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomId = () => hex(nacl.randomBytes(16));

/** It is what makes this the same phone in every tab, and it never leaves the browser. */
function ownSecret() {
  const fresh = nacl.randomBytes(nacl.box.secretKeyLength);
  try {
    const stored = localStorage.getItem("secret")?.match(/[0-9a-f]{2}/g);
    if (stored?.length === fresh.length) return Uint8Array.from(stored, (pair) => Number.parseInt(pair, 16));
    localStorage.setItem("secret", hex(fresh));
  } catch {
    // The browser keeps nothing, so a reload is a new phone.
  }
  return fresh;
}

const own = nacl.box.keyPair.fromSecretKey(ownSecret());
/** @type {Uint8Array | null} */
let shared = null;

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** @param {Uint8Array} plain */
function padded(plain) {
  let size = LEAST_BYTES;
  while (size <= plain.length) size *= 2;
  const whole = new Uint8Array(size);
  whole.set(plain);
  whole[plain.length] = END;
  return whole;
}

/**
 * Gives null if the laptop has a new key, as after a restart, or if the browser sent the request twice.
 * @param {string} path
 * @param {Uint8Array} plain
 * @param {AbortSignal} signal
 */
async function attempt(path, plain, signal) {
  shared ??= nacl.box.before(await bytesOf(await fetch("/key", { signal })), own.secretKey);
  const key = shared;
  const stamp = nacl.randomBytes(nacl.box.nonceLength - 1);
  const box = nacl.box.after(padded(plain), Uint8Array.of(...stamp, TO_LAPTOP), key);
  const body = new Uint8Array(own.publicKey.length + stamp.length + box.length);
  body.set([...own.publicKey, ...stamp]);
  body.set(box, body.length - box.length);
  const response = await fetch(path, { method: "POST", body, signal });
  const reply = await bytesOf(response);
  if (response.status === STALE) {
    shared = null;
    return null;
  }
  // What the laptop refuses unopened, such as a request that is too large, it refuses in clear.
  if (!response.ok && response.headers.get("Content-Type") === "application/json") return reply;
  const opened = nacl.box.open.after(reply, Uint8Array.of(...stamp, TO_PHONE), key);
  return opened?.subarray(0, opened.lastIndexOf(END));
}

/**
 * @param {string} path
 * @param {Uint8Array} plain
 * @param {AbortSignal} signal
 */
export async function exchange(path, plain, signal) {
  const reply = (await attempt(path, plain, signal)) ?? (await attempt(path, plain, signal));
  if (!reply) throw new Error("no sealed reply");
  return reply;
}
