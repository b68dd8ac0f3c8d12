// A double tap counts once. Its second half would repeat the first, or land on the next screen.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 44;

let last = null;

function isSecondHalf({ x, y, target }) {
  if (!last || performance.now() - last.at > DOUBLE_TAP_MS) return false;
  const isStepping = target === last.target && target.classList.contains("repeats");
  return Math.hypot(x - last.x, y - last.y) < FINGER_PX && !isStepping;
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("button");
  if (!target || !event.detail) return; // a key makes a click with no detail
  const tap = { x: event.clientX, y: event.clientY, target, at: performance.now() };
  if (isSecondHalf(tap)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = tap;
  }
}, true);
