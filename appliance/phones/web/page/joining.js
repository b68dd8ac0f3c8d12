// From entering the code to taking a seat, and the screen between turns.

import { $, badge, button, emblem, fill, make, onSubmit, standings, toast } from "./dom.js";
import { ask, connect } from "./link.js";
import { judged } from "./word_lists.js";

// For what must happen now or not at all.
export async function request(command) {
  const reply = await ask(command);
  if (!reply) toast("The connection was lost. Check the TV before you try again.");
  else if (reply.refused) toast(reply.refused);
  return Boolean(reply && !reply.refused);
}

export function showSeats(view) {
  $("seats-note").textContent = view.why_not_seated;
  $("setback").textContent = view.setback;
  $("unseated-note").textContent = view.why_not_unseated || "A phone is enough for a game with no races.";
  for (const control of $("unseated").elements) control.disabled = Boolean(view.why_not_unseated);
  $("unseated").hidden = Boolean(view.you);
  $("moving").hidden = !view.you;
  $("leave").hidden = !view.in_lobby;
  $("no-buzzer").hidden = !view.seats.some((seat) => seat.number === view.you?.number);
  fill($("absent"), view.absent, (players) => players.map(comebackButton));
  fill($("seat-list"), [view.seats, view.why_not_seated, view.you], () =>
    view.seats.map((seat) => seatButton(seat, seat.number === view.you?.number, !view.why_not_seated)));
}

function comebackButton(player) {
  const comeBack = () => request({ do: "join", name: player.name });
  return button("", comeBack, emblem(player), make("span", "name", `I'm ${player.name}`));
}

// A seat that has a phone can be tapped, so that the box can say what to do about it.
function seatButton(seat, isYours, isOpen) {
  const about = seat.phone ? (isYours ? "you" : "has a phone") : seat.key && `key ${seat.key}`;
  const note = about ? [make("small", "", about)] : [];
  const label = badge(seat.free ? { ...seat, name: "Free" } : seat);
  const sit = () => request(isYours ? { do: "cancel" } : { do: "sit", seat: seat.number });
  const element = button(seat.free ? "free" : seat.phone && !isYours ? "taken" : "", sit, ...label, ...note);
  element.disabled = !isOpen;
  return element;
}

export function showAsking({ player, caption }) {
  fill($("asking-emblem"), player, () => [emblem(player)]);
  $("asking-title").textContent = `Coming back as ${player.name}`;
  $("asking-caption").textContent = caption;
}

export function showPrompt({ seat, buzzer, pattern, answer, warning }) {
  $("prompt-note").textContent = warning || "For a hold, count one second and let go.";
  $("prompt-note").classList.toggle("problem", Boolean(warning));
  fill($("prompt-seat"), seat, () => [emblem(seat)]);
  $("prompt-title").textContent = `Play this on ${buzzer}`;
  $("pattern").replaceChildren(...pattern.map((gesture, place) => {
    const heard = answer[place] === gesture ? "right" : "wrong";
    const state = place < answer.length ? heard : place === answer.length ? "next" : "";
    return make("li", `${gesture.toLowerCase()} ${state}`, gesture);
  }));
}

export function showHome(view) {
  fill($("home-emblem"), view.you, () => [emblem(view.you)]);
  $("home-emblem").hidden = view.standings.length > 0;
  $("home-title").textContent = view.title;
  $("home-caption").textContent = view.caption;
  $("recap").replaceChildren(...(view.words ?? []).map(judged));
  $("standings").replaceChildren(...standings(view.standings, view.you));
  $("name").placeholder = view.you.name;
  $("naming").hidden = !view.in_lobby && !view.paused;
  $("move").hidden = !view.may_move;
  $("move").textContent = view.in_lobby ? "Change seat, or leave" : "Take a buzzer";
}

async function rename() {
  if (!(await request({ do: "rename", name: $("name").value }))) return;
  $("name").value = "";
  $("name").blur();
}

onSubmit("code-form", () => connect($("code").value));
onSubmit("unseated", () => request({ do: "join", name: $("guest-name").value }));
onSubmit("naming", rename);
$("not-mine").onclick = $("stop-asking").onclick = $("stay").onclick = () => request({ do: "cancel" });
$("move").onclick = () => request({ do: "move" });
$("no-buzzer").onclick = () => request({ do: "join", name: "" });
$("leave").onclick = () => request({ do: "leave" });
$("come-back").onclick = () => connect();
