// The secret notepad.

import { $, button, cards, fill, make, onSubmit, toast } from "./dom.js";
import { ask, link } from "./link.js";
import { recall, remember } from "./memory.js";
import { noteMissed } from "./missed.js";
import { isHeldUp, outbox, post, unsent } from "./outbox.js";
import { misspelling, wordsIn } from "./spelling.js";
import { spelled } from "./word_lists.js";

const SHORTEST_WORD = 4;
const URGENT_MS = 10000;
const LONGEST_DRAFT = 400; // so that it fits in a message
const TICK_MS = 100;

let pad = null;
let endsAt = null; // by this phone's clock. The box's decides.
let isOpen = false; // it may be behind the remote
let told = ""; // the field as the box has it, or null if that is in doubt
let isInsistent = false;
let listed = new Set(); // removed words too: they keep their rows, so nothing moves under a finger

export function showPad(view, nowMs) {
  if (view.round !== pad?.round) listed = new Set();
  const hasJustFinished = view.done && !pad?.done;
  pad = view;
  endsAt = view.ends_ms === null ? null : Date.now() + view.ends_ms - nowMs;
  const draft = recall("draft");
  if (draft?.round === view.round && !$("word").value) $("word").value = draft.text;
  if (hasJustFinished) setDraft(wordsIn($("word").value).filter((word) => !has(word)).join(" "));
  tellDraft();
  fill($("pad-tiles"), view.tiles, cards);
  drawWords();
  drawHint();
  tick();
}

// Once a round's pad has closed, whatever the box did not take from its field is named.
export function settleDraft(view) {
  isOpen = view.screen === "pad";
  if (!isOpen) doubtDraft();
  const draft = recall("draft");
  if (!draft || isHeldUp() || (view.screen === "pad" && view.round === draft.round)) return;
  const sent = [...(view.words ?? []), ...unsent()].map(({ word }) => word);
  for (const word of wordsIn(draft.text)) {
    if (!sent.includes(word)) noteMissed(word, "Still being typed when the writing ended:");
  }
  setDraft("");
}

function setDraft(text) {
  if ($("word").value !== text) $("word").value = text;
  remember("draft", text ? { round: pad.round, text } : null);
}

// The box keeps a copy of the field, so that its words count however the writing ends.
async function tellDraft() {
  const words = wordsIn($("word").value).filter((word) => !misspelling(word) && !has(word));
  while (words.join(" ").length > LONGEST_DRAFT) words.pop();
  if (words.join(" ") === told) return;
  told = words.join(" ");
  const reply = await ask({ do: "draft", round: pad.round, text: told });
  if (!reply || reply.refused) told = null;
}

function doubtDraft() {
  if (told) told = null;
}

const waiting = () => unsent().filter(({ round }) => round === pad.round);
const isDone = () => waiting().filter((command) => command.do === "done").pop()?.done ?? pad.done;
const has = (word) => entries().some((entry) => entry.word === word);
const change = (how, word) => post({ do: how, round: pad.round, word });

// The box's words, as they will be once it has heard everything that is waiting here.
function entries() {
  let all = pad.words;
  for (const { do: how, word } of waiting()) {
    if (how === "erase") all = all.filter((entry) => entry.word !== word);
    if (how === "write" && !all.some((entry) => entry.word === word)) all = [...all, { word, isUnsent: true }];
  }
  return all;
}

function drawWords() {
  if (!pad) return;
  const present = new Map(entries().map((entry) => [entry.word, entry]));
  listed = new Set([...listed, ...present.keys()]);
  const rows = [...listed].map((word) => present.get(word) ?? { word, isRemoved: true });
  fill($("pad-words"), rows, () => rows.map(row).reverse());
  $("done").textContent = isDone() ? "Done! Tap to keep writing" : "I'm done";
  $("done").classList.toggle("good", pad.done && isDone());
}

function row({ word, lit, isUnsent, isRemoved }) {
  if (isRemoved) {
    const undo = button("put-back", () => change("write", word), "Put back");
    undo.setAttribute("aria-label", `Put back ${word}`);
    return make("li", "removed", spelled(word), undo);
  }
  const remove = button("remove", () => change("erase", word), "×");
  remove.setAttribute("aria-label", `Remove ${word}`);
  const note = make("small", "", isUnsent ? "sending" : `${word.length} letters`);
  return make("li", isUnsent ? "unsent" : "", spelled(word, lit), note, remove);
}

// Only what anybody could see for themselves. Whether it is a word stays unsaid until the reveal.
function flaw(word) {
  if (misspelling(word)) return misspelling(word);
  const tiles = [...pad.tiles];
  const count = (letters, tile) => [...letters].filter((letter) => letter === tile).length;
  const missing = tiles.find((tile) => count(word, tile) < count(tiles, tile));
  if (missing) return `It needs ${word.includes(missing) ? "another " : ""}${missing.toUpperCase()}`;
  if (!new RegExp(tiles.join(".*")).test(word)) return `Out of order: ${order()}`;
  if (word.length < SHORTEST_WORD) return "It needs four letters or more";
  return has(word) ? "You have that one already" : "";
}

const order = () => [...pad.tiles.toUpperCase()].join(", then ");

// After Add, it is about the first word that was left behind. Until then, about the one being typed.
function drawHint() {
  const words = wordsIn($("word").value);
  const word = isInsistent ? words[0] : words[words.length - 1];
  const problem = word ? flaw(word) : "";
  const which = words.length > 1 ? `${word.toUpperCase()}: ` : "";
  $("hint").textContent = word ? which + (problem || `${word.length} letters`) : `Four letters or more: ${order()}`;
  const isPastMending = problem.startsWith("Out") || Boolean(word && misspelling(word));
  $("hint").classList.toggle("problem", Boolean(problem) && (isInsistent || isPastMending));
}

function tick() {
  $("clock").hidden = $("bar").hidden = endsAt === null;
  if (endsAt === null) return;
  const left = Math.max(0, endsAt - Date.now());
  const seconds = Math.ceil(left / 1000);
  $("clock").textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  $("bar-left").style.width = `${(100 * left) / pad.whole_ms}%`;
  $("pad").classList.toggle("urgent", left <= URGENT_MS);
}

// Words that were typed with spaces between them go in one by one. Returns those with a flaw.
function sendSoundWords() {
  const flawed = [];
  for (const word of wordsIn($("word").value)) {
    if (flaw(word)) flawed.push(word);
    else change("write", word);
  }
  return flawed;
}

function leaveToFix(words) {
  setDraft(words.join(" "));
  tellDraft();
  isInsistent = true;
  drawHint();
  $("pad-words").scrollTop = 0;
}

function add() {
  leaveToFix(sendSoundWords());
  $("word").focus();
}

// It goes through the outbox, so that it cannot overtake a word and end the round without it.
function toggleDone() {
  if (!isDone()) {
    leaveToFix(sendSoundWords().filter((word) => !has(word)));
    if ($("word").value) return toast(`Fix or clear ${$("word").value.toUpperCase()} first.`);
  }
  post({ do: "done", round: pad.round, done: !isDone() });
}

function noteTyping() {
  setDraft($("word").value);
  tellDraft();
  isInsistent = false;
  drawHint();
}

onSubmit("writing", add);
$("word").oninput = noteTyping;
$("add").onmousedown = (event) => event.preventDefault(); // which would close the keyboard
$("done").onclick = toggleDone;
link.addEventListener("connecting", doubtDraft);
outbox.addEventListener("change", drawWords);
setInterval(() => isOpen && tick(), TICK_MS);
