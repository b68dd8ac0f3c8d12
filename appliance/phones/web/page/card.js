// The gamemaster's card.

import { control, enterOwnWord, enterText, isReady, typeText, use } from "./controls.js";
import { $, button, cards, emblem, fill, make, onSubmit, showClock, toast } from "./dom.js";
import { noteMissed } from "./missed.js";
import { isHeldUp } from "./outbox.js";
import { misspelling, wordsIn } from "./spelling.js";
import { spelled } from "./word_lists.js";

const MOST_IN_A_ROW = 9;
const MOST_TYPED = 45;

let card = null;

// A search is for one claim. A lone player's word is for one card, and is named if that has gone.
export function settleSearch(view) {
  const isSameCard = (view.screen === "card" && view.title === card?.title) || isHeldUp();
  if (card?.alone ? isSameCard : !card?.claimant || view.remote?.step === card.remote.step) return;
  if (card.alone && sought()) noteMissed(sought(), "Still being typed when the card closed:");
  $("search").value = "";
}

export function showCard(view) {
  card = view;
  fill($("rack"), view.cards, cards);
  $("rack").style.setProperty("--across", Math.ceil(view.cards.length / Math.ceil(view.cards.length / MOST_IN_A_ROW)));
  $("rule").textContent = `${view.title} · ${view.rule}`;
  $("call").classList.toggle("is-claimed", Boolean(view.claimant));
  showClock($("card-clock"), view.remote.clock);
  fill($("verdict"), view.verdict, (verdict) => (verdict ? [make("span", verdict.kind, verdict.text)] : []));
  fill($("found"), view.found, (found) => found.map(foundRow).reverse());
  $("check").textContent = view.alone ? "Claim" : "Check";
  $("check").classList.toggle("honey", view.alone);
  $("search").placeholder = view.alone ? "Your word" : "Search";
  $("refuse").hidden = $("card-undo").hidden = view.alone;
  $("refuse").disabled = !isReady("refuse");
  $("refuse").textContent = view.can_pass ? "Pass" : "Refuse";
  $("refuse").classList.toggle("bad", !view.can_pass);
  $("undo-note").textContent = control("undo") ? `Undo: ${control("undo").caption}` : "";
  $("next").disabled = !isReady("move-on");
  $("card-undo").disabled = !isReady("undo");
  drawAnswers();
}

function claim({ claimant, queued, banner }, verb) {
  if (!claimant) return [banner];
  const next = queued.length > 2 ? `${queued.length} more` : queued.join(" and ");
  const note = make("small", "", queued.length ? `is speaking, then ${next}` : `is speaking: ${verb} the word`);
  return [emblem(claimant), make("span", "", make("span", "name", claimant.name), note)];
}

function foundRow({ number, word, points }) {
  return make("li", "", emblem({ number }), spelled(word), make("small", "", `+${points}`));
}

const sought = () => wordsIn($("search").value).join(" ");

function matches() {
  const text = sought();
  const all = card.answers.filter(({ word }) => word.includes(text));
  return [true, false].flatMap((first) => all.filter(({ word }) => word.startsWith(text) === first));
}

function drawAnswers() {
  const shown = matches();
  const verb = shown.length ? "tap" : "type";
  fill($("claim"), [card.claimant, card.queued, card.claimant ? verb : card.banner], () => claim(card, verb));
  $("answers").style.setProperty("--longest", Math.max(4, ...card.answers.map(({ word }) => word.length)));
  const isDeadEnd = !shown.length && Boolean(sought()) && !card.alone;
  fill($("answers"), [shown, isDeadEnd], () => isDeadEnd
    ? [make("p", "note", `No ${card.hidden ? "listed" : "open"} word matches. Check rules on it, and says why.`)]
    : shown.map(({ word, everyday }) => button(everyday ? "everyday" : "", () => enterText(word), word)));
  for (const answer of $("answers").querySelectorAll("button")) answer.disabled = !isReady("typing");
  $("hidden-words").hidden = !card.hidden;
  $("hidden-words").textContent = `${card.hidden} ${card.hidden === 1 ? "word that counts is" : "words that count are"} hidden in case of offence. Type what you hear, and Check.`;
  $("legend").hidden = shown.every(({ everyday }) => everyday);
  $("check").disabled = !isReady("typing") || !sought();
}

// For both Enter and Check. The box decides whether the letters are a word or only a search.
async function check() {
  const word = sought();
  if (!word) return;
  if (!isReady("typing")) return toast(control("typing") || card.alone ? "Not sent yet. Try again in a moment." : "Nobody is speaking.");
  const problem = word.includes(" ") ? "One word at a time" : misspelling(word);
  if (problem) return toast(`${problem}.`);
  if (!card.alone) return enterText(word);
  $("search").value = ""; // at once, since the next word may be on its way
  drawAnswers();
  if (!(await enterOwnWord(word))) noteMissed(word, "Not claimed:");
  typeText(typed());
}

const typed = () => sought().slice(0, MOST_TYPED);

// Alone, typing is the buzz, as it is on the keyboard.
function noteTyping() {
  if (card.alone) typeText(typed());
  drawAnswers();
}

onSubmit("checking", check);
$("check").onclick = check;
$("check").onmousedown = (event) => event.preventDefault(); // which would close the keyboard
$("search").oninput = noteTyping;
$("refuse").onclick = () => use("refuse");
$("next").onclick = () => use("move-on");
$("card-undo").onclick = () => use("undo");
