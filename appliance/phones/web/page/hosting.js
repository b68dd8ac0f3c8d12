// Becoming the host's phone, and the bar that keeps the host's controls in reach.

import { $, fill, toast } from "./dom.js";
import { request } from "./joining.js";
import { buttonFor } from "./remote.js";

const OWN_SCREENS = { seats: "Join in", pad: "Notepad", card: "Card", words: "My words" };
const MAY_ASK_FROM = ["seats", "home", "waiting", "words"];

let news = "";
let suggestion = null;
let isRemoteInFront = false;

// The box suggests which screen is in front, and a choice on the phone holds until that changes.
export function screenInFront(view) {
  const latest = Boolean(view.remote) && !view.in_front;
  if (latest !== suggestion) isRemoteInFront = suggestion = latest;
  return isRemoteInFront && view.remote ? "remote" : view.screen;
}

export function flip() {
  isRemoteInFront = !isRemoteInFront;
}

export function showBar(view, screen) {
  const controls = (view.remote?.controls ?? []).filter(({ place }) => place === "bar");
  fill($("bar-controls"), controls, () => controls.map(({ id, label }) => buttonFor(id, "", label)));
  $("flip").hidden = !view.remote || (!view.is_host && view.screen !== "words");
  $("flip").textContent = screen === "remote" ? OWN_SCREENS[view.screen] ?? "Me" : "Remote";
  $("ask-to-host").hidden = view.is_host !== false || !MAY_ASK_FROM.includes(view.screen) || !$("flip").hidden;
  $("host-bar").hidden = $("flip").hidden && $("ask-to-host").hidden && !controls.length;
  if (view.host_news && view.host_news !== news) toast(view.host_news);
  news = view.host_news;
}

export function showHostRequest({ number, is_on_the_tv: isOnTheTv }) {
  $("host-number").textContent = number;
  $("host-request-note").textContent = isOnTheTv
    ? "The TV shows this number too. Choose Yes there, with any buzzer, a key or a click."
    : "The TV will ask at its next break. If it has just said no, that takes a little longer.";
}

$("ask-to-host").onclick = () => request({ do: "host" });
$("withdraw").onclick = () => request({ do: "cancel" });
$("stop-hosting").onclick = () => {
  if (confirm("Stop being the host? To take it up again, you must ask at the box.")) request({ do: "stop-hosting" });
};
