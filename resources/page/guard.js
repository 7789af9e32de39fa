// Habit does no harm: for a moment after a tap, a shield lies where it fell, over whatever has come there.

const GUARD_MS = 1500; // as partytable/play/guard.py has it for the laptop

const shield = Object.assign(document.createElement("div"), { className: "shield", hidden: true });
let timer = 0;

/** @param {MouseEvent} event A keyboard's or a screen reader's has no place. */
function cover(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button || !event.detail || button.matches(".quick, .hold, .grid *, .writing form *")) return;
  shield.style.left = `${event.clientX}px`;
  shield.style.top = `${event.clientY}px`;
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shield.hidden = true;
  }, GUARD_MS);
}

/** @param {PointerEvent} event After a tile, the next Send is no slip, however soon it comes. */
function lift({ target }) {
  if (target instanceof Element && target.closest(".grid, .rack")) shield.hidden = true;
}

export function guardTaps() {
  document.documentElement.append(shield);
  addEventListener("click", cover, true);
  addEventListener("pointerdown", lift, true);
}
