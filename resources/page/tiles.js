// The way that a finger takes over the tiles.

import { drafts } from "./drafts.js";

const PLACES = "tiles";
// Only a tile's middle catches a moving finger, so that a diagonal does not touch its neighbours.
const REACH = 0.42;

/** @type {(from: number, to: number, side: number) => boolean} */
const touches = (from, to, side) =>
  Math.abs(Math.floor(from / side) - Math.floor(to / side)) <= 1 &&
  Math.abs((from % side) - (to % side)) <= 1;

export class Path {
  side = 4; // of the grid, in tiles
  /** @type {{ x: number, y: number, from: number, before: number[], hasMoved: boolean } | null} */
  #finger = null;

  /** @returns {number[]} */
  get places() {
    return JSON.parse(drafts.get(PLACES, "[]"));
  }

  set places(places) {
    drafts.set(PLACES, JSON.stringify(places));
  }

  /** In tiles. */
  get points() {
    return this.places
      .map((place) => `${(place % this.side) + 0.5},${Math.floor(place / this.side) + 0.5}`)
      .join(" ");
  }

  get isDragging() {
    return this.#finger !== null;
  }

  clear() {
    this.places = [];
    this.#finger = null;
  }

  /**
   * A tile that is in the word goes, with all after it.
   * @param {number} place
   * @param {boolean} inGrid
   */
  tap(place, inGrid) {
    const last = this.places.at(-1);
    if (this.places.includes(place)) this.places = this.places.slice(0, this.places.indexOf(place));
    else
      this.places =
        inGrid && last !== undefined && !touches(last, place, this.side) ? [place] : [...this.places, place];
  }

  /** @type {(x: number, y: number) => void} In tiles, from the grid's corner. */
  press(x, y) {
    const [column, row] = [x, y].map((at) => Math.min(this.side - 1, Math.max(0, Math.floor(at))));
    const from = (row ?? 0) * this.side + (column ?? 0);
    this.#finger = { x, y, from, before: this.places, hasMoved: false };
    if (this.places.at(-1) !== from) this.tap(from, true);
    if (this.places.at(-1) !== from) this.places = [...this.places, from];
  }

  /** @type {(x: number, y: number) => void} */
  move(x, y) {
    const finger = this.#finger;
    if (!finger) return;
    const steps = Math.ceil(Math.hypot(x - finger.x, y - finger.y) * 8); // a quick finger skips no tile
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      if (this.#pass(finger.x + (x - finger.x) * share, finger.y + (y - finger.y) * share))
        finger.hasMoved = true;
    }
    Object.assign(finger, { x, y });
  }

  /** @type {(x: number, y: number) => boolean} */
  #pass(x, y) {
    const finger = this.#finger;
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < this.side;
    if (!finger || !isInside || Math.hypot(x - column - 0.5, y - row - 0.5) > REACH) return false;
    const place = row * this.side + column;
    if (place !== finger.from && !finger.hasMoved) this.places = [finger.from]; // a drag starts afresh
    if (place === this.places.at(-2)) this.places = this.places.slice(0, -1);
    else if (this.places.includes(place) || !touches(this.places.at(-1) ?? place, place, this.side))
      return false;
    else this.places = [...this.places, place];
    return true;
  }

  /** Whether that finishes a word, which a drag does and a tap does not. */
  lift() {
    const finger = this.#finger;
    this.#finger = null;
    if (finger && !finger.hasMoved && finger.before.at(-1) === finger.from)
      this.places = this.places.slice(0, -1);
    return Boolean(finger?.hasMoved);
  }
}
