// Fits the page to what the keyboard leaves of the screen, and holds it still.

const LOW = 440; // pixels: less than an upright phone has with no keyboard
const FLAT = 240; // the same, on its side
const WIDE = 480; // as in style.css

const root = document.documentElement;

/** A keyboard changes only the visual viewport, which no unit or media query in CSS follows. */
export function fitViewport() {
  if (!visualViewport) return;
  const { scale, offsetTop } = visualViewport;
  const height = Math.round(visualViewport.height * scale); // zooming in must not shrink the page
  root.style.setProperty("--height", `${height}px`);
  root.style.setProperty("--top", `${scale > 1.01 ? 0 : offsetTop}px`);
  const main = document.querySelector("main");
  const hasField = Boolean(main?.querySelector("form"));
  root.classList.toggle("cramped", hasField && height < (root.clientWidth < WIDE ? LOW : FLAT));
  // Container units would do this, from Safari 16.
  const board = document.querySelector(".board");
  if (board) root.style.setProperty("--board", `${Math.min(board.clientWidth, board.clientHeight)}px`);
}

/**
 * @param {Element | null} element
 * @param {boolean} isPulledDown
 * @returns {boolean}
 */
function scrolls(element, isPulledDown) {
  if (!element) return false;
  const room = isPulledDown ? element.scrollTop : element.scrollHeight - element.clientHeight;
  const isList = room > 0 && getComputedStyle(element).overflowY === "auto";
  return isList || scrolls(element.parentElement, isPulledDown);
}

/**
 * Or Safari takes a drag for a pull to refresh, whatever the CSS says, and Chrome takes a quick one over the
 * grid for a fling, and the next tap only for its end.
 */
export function holdStill() {
  let from = 0;
  // It is also for this listener's sake that iOS shows `:active`.
  document.addEventListener("touchstart", ({ touches }) => {
    from = touches[0]?.clientY ?? 0;
  });
  /** @param {TouchEvent} event */
  const stop = (event) => {
    const { target, touches } = event;
    if (!(target instanceof Element) || target.matches("input") || !event.cancelable) return;
    const isZooming = touches.length > 1 || (visualViewport?.scale ?? 1) > 1.01;
    if (!isZooming && !scrolls(target, (touches[0]?.clientY ?? 0) > from)) event.preventDefault();
  };
  document.addEventListener("touchmove", stop, { passive: false });
}
