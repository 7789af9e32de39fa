// What is being typed, and where. It outlasts other people's moves, Back and a reload.

/** @type {Map<string, string>} */
let kept = new Map();
try {
  kept = new Map(JSON.parse(sessionStorage.drafts ?? "[]"));
} catch {
  // A browser that stores nothing still keeps them until a reload.
}

export const drafts = {
  /** @param {string} key */
  get: (key, otherwise = "") => kept.get(key) ?? otherwise,

  /**
   * @param {string} key
   * @param {string} [text] Without it, the draft is forgotten.
   */
  set(key, text) {
    if (text === kept.get(key)) return;
    if (text === undefined) kept.delete(key);
    else kept.set(key, text);
    try {
      sessionStorage.drafts = JSON.stringify([...kept]);
    } catch {
      // As above.
    }
  },
};

/** A field is drawn with its draft as `value`, which a browser stops showing once someone has typed in it. */
export function showDraft() {
  const field = document.body.querySelector("input");
  if (field && field.value !== field.defaultValue) field.value = field.defaultValue;
}
