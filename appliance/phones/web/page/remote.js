// The remote: what the TV is asking, a button for each answer, and the scores.

import { control, enterText, isReady, use } from "./controls.js";
import { $, badge, button, cards, emblem, fill, make, onSubmit, showClock, standings } from "./dom.js";
import { chooseFile, report } from "./upload.js";

const SHARES_A_ROW = /^(letter-.|volume-[1-9]\d*)$/;
const ONWARD = ["ask", "carry-on", "admit", "move-on", "check"];

let step = null;

export function showRemote({ remote, you, is_host: isHost }) {
  const steppers = remote.steppers.filter(({ ids }) => ids.every(control));
  const inSteppers = steppers.flatMap(({ ids }) => ids);
  const placed = (place) => remote.controls.filter((each) => each.place === place && !inSteppers.includes(each.id));
  const looks = (controls) => controls.map((each) => ({ ...each, ready: null }));
  const notes = remote.is_for_the_box_only ? ["Answer this at the box, by buzzer, key or click."] : remote.notes;

  $("remote-part").textContent = remote.part;
  $("remote-title").textContent = remote.title;
  $("remote-answer").textContent = remote.answer;
  $("remote-news").textContent = remote.news ?? "";
  showClock($("remote-clock"), remote.clock);
  fill($("remote-speaker"), remote.speaker ?? null, (speaker) => (speaker ? [emblem(speaker)] : []));
  fill($("remote-letters"), remote.letters ?? "", cards);
  fill($("remote-notes"), notes, () => notes.map((note) => make("p", "note", note)));
  fill($("steppers"), steppers, () => steppers.map(stepper));
  fill($("options"), [looks(placed("list")), remote.selected], () => placed("list").map((each) => option(each, remote.selected)));
  fill($("dock"), looks(placed("dock")), () => placed("dock").map(docked));
  fill($("remote-players"), [remote.players, you], () => standings(remote.players, you));
  for (const answer of $("steppers").querySelectorAll(".answer b")) answer.textContent = control(answer.parentNode.dataset.control).value;
  for (const each of $("remote").querySelectorAll("[data-control]")) each.disabled = !isReady(each.dataset.control);
  $("typing").hidden = !control("typing");
  $("send-text").disabled = !isReady("typing");
  $("stop-hosting").hidden = !isHost;
  if (remote.step !== step) {
    step = remote.step;
    $("text").value = "";
    report("");
    $("remote-body").scrollTop = 0;
  }
}

export function buttonFor(id, className, ...children) {
  const element = button(className, id === "upload" ? chooseFile : () => use(id), ...children);
  element.dataset.control = id;
  return element;
}

function option({ id, label, value, caption }, selected) {
  const details = [value && make("small", "value", value), caption && make("small", "caption", caption)];
  const classes = [id === selected && id !== "back" && "honey", SHARES_A_ROW.test(id) && "short"];
  return buttonFor(id, classes.filter(Boolean).join(" "), make("span", "", label), ...details.filter(Boolean));
}

function docked({ id, label, caption }) {
  const colour = id.startsWith("accept") ? "good" : id === "refuse" ? "bad" : ONWARD.includes(id) ? "honey" : "";
  return buttonFor(id, colour, label, ...(caption ? [make("small", "caption", caption)] : []));
}

function stepper({ ids: [before, confirm, after], confirmed, ...player }) {
  const arrow = (id, sign) => Object.assign(buttonFor(id, "repeats", sign), { ariaLabel: control(id).label });
  const answer = buttonFor(confirm, confirmed ? "answer good" : "answer honey", make("b", ""), make("small", "", control(confirm).label));
  return make("li", "", make("div", "who", ...badge(player)), arrow(before, "‹"), answer, arrow(after, "›"));
}

onSubmit("typing", async () => {
  if (await enterText($("text").value)) $("text").value = "";
});
