// Shows whichever screen the box says that this phone is on.

import { settleSearch, showCard } from "./card.js";
import { followControls } from "./controls.js";
import { $, badge, dropToast, fill } from "./dom.js";
import { flip, screenInFront, showBar, showHostRequest } from "./hosting.js";
import { showAsking, showHome, showPrompt, showSeats } from "./joining.js";
import { connect, link } from "./link.js";
import { recall } from "./memory.js";
import * as outbox from "./outbox.js";
import { settleDraft, showPad } from "./pad.js";
import { showRemote } from "./remote.js";
import "./taps.js";
import { showWords } from "./word_lists.js";

const SCREENS = {
  seats: showSeats,
  prompt: showPrompt,
  asking: showAsking,
  home: showHome,
  pad: showPad,
  words: showWords,
  card: showCard,
  "host-request": showHostRequest,
};

let shown = null;

function show(view, nowMs) {
  shown = view;
  followControls(view);
  SCREENS[view.screen]?.(view, nowMs);
  if (view.remote) showRemote(view);
  bringToFront();
  fill($("you"), view.you ?? null, (you) => (you ? badge(you) : []));
  $("brand").hidden = Boolean(view.you || view.heading) || view.screen === "enter-code";
  $("you").hidden = !view.you;
  $("heading").textContent = view.heading ?? "";
  $("offline").hidden = true;
}

function bringToFront() {
  const screen = screenInFront(shown);
  if ($(screen).hidden) dropToast(); // it was about the last screen
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== screen;
  showBar(shown, screen);
}

function enter() {
  const secret = location.hash.slice(1, 65);
  history.replaceState(null, "", "/"); // so that a shared link or a screenshot does not carry it
  if (secret || recall("token")) connect(secret);
  else show({ screen: "enter-code" });
}

link.addEventListener("view", ({ detail }) => {
  outbox.follow(detail.view);
  settleDraft(detail.view);
  settleSearch(detail.view);
  show(detail.view, detail.now_ms);
});
link.addEventListener("online", outbox.send);
link.addEventListener("connecting", outbox.noteReconnection);
link.addEventListener("offline", () => { $("offline").hidden = false; });
link.addEventListener("replaced", () => show({ screen: "elsewhere" }));
link.addEventListener("shut-out", ({ detail }) => {
  $("code-problem").textContent = detail;
  show({ screen: "enter-code" });
});
$("flip").onclick = () => {
  flip();
  bringToFront();
};
window.addEventListener("hashchange", enter);
enter();
