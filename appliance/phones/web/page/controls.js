// Works the table's controls. Nothing is kept for later, when it might reach the wrong claim.

import { toast } from "./dom.js";
import { request } from "./joining.js";
import { ask } from "./link.js";

let remote = null;
let touchedAt = null; // the step on the screen when the finger came down
let isEntering = false;

export function followControls(view) {
  remote = view.remote ?? null;
}

export const control = (id) => remote?.controls.find((each) => each.id === id);
export const isReady = (id) => Boolean(control(id)?.ready);
export const use = (id) => aim({ do: "use", control: id });

// Neither waits for the one before. The box still takes a player's words in order.
export const typeText = (text) => ask({ do: "type", step: remote?.step ?? "", text });
export const enterOwnWord = (text) => aim({ do: "enter", text });

export async function enterText(text) {
  if (isEntering) return false;
  isEntering = true;
  const wasTaken = await aim({ do: "enter", text });
  isEntering = false;
  return wasTaken;
}

// A dead connection can hold a message and deliver it later. So the tap is dated by the box's own
// clock, which takes a ping, and the box refuses one that is old.
async function aim(command) {
  const [step, tappedAt] = [touchedAt ?? remote?.step ?? "", performance.now()];
  const pong = await ask({ do: "ping" });
  if (!pong) {
    toast("Not sent: the connection was lost.");
    return false;
  }
  const delay = Math.round(performance.now() - tappedAt);
  return request({ ...command, step, tapped_ms: Math.max(0, pong.clock_ms - delay) });
}

document.addEventListener("pointerdown", () => { touchedAt = remote?.step; }, true);
document.addEventListener("keydown", () => { touchedAt = null; }, true);
