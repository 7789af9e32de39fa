// The phone's own Back, which would close the tab. The page stands on a spare history entry, and returns to it.

const [FIRST, SPARE] = ["first", "spare"];
const LEAVING_MS = 4000; // for as long as the page says that another Back leaves

/** @param {() => boolean} stepBack Whether it had anything to close. */
export function catchBack(stepBack) {
  let timer = 0;
  // Only at a touch: an entry that is added with none makes the browser's Back skip all of the page's.
  addEventListener("pointerup", ({ button }) => {
    if (button !== 0 || history.state === SPARE) return; // a mouse has a button for Back
    history.replaceState(FIRST, "");
    history.pushState(SPARE, "");
  });
  addEventListener("popstate", ({ state }) => {
    clearTimeout(timer);
    if (state === FIRST) timer = setTimeout(() => history.forward(), stepBack() ? 0 : LEAVING_MS);
  });
}
