// The page's few texts of its own. All others come worded from the laptop.

import texts from "./texts.js";

/** The phone's, if it is one of ours. */
export const preferred =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in texts) ?? "";

document.documentElement.lang = preferred || "en";

/** @param {string} name */
export function text(name, value = "") {
  const own = texts[document.documentElement.lang];
  return (own?.[name] ?? own?.failed ?? name).replace(/{\w+}/, () => value);
}
