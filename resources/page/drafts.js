// What is being typed, by its field's label. It outlasts other people's moves, and a reload.

/** @type {Map<string, string>} */
const typed = new Map();
try {
  for (const [label, text] of JSON.parse(sessionStorage.drafts ?? "[]")) typed.set(label, text);
} catch {
  // A browser that stores nothing still keeps them until a reload.
}

export const drafts = {
  /** @param {string} label */
  get: (label) => typed.get(label) ?? "",

  /**
   * @param {string} label
   * @param {string} text
   */
  set(label, text) {
    if (text === this.get(label)) return;
    if (text) typed.set(label, text);
    else typed.delete(label);
    try {
      sessionStorage.drafts = JSON.stringify([...typed]);
    } catch {
      // As above.
    }
  },
};
