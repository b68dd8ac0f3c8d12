// Small helpers for the page. Text only ever goes in as text, never as markup.

const TOAST_MS = 2500;
const MS_A_LETTER = 50;
const drawnFrom = new WeakMap();
let toastTimer;

export const $ = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(className, onClick, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick: onClick });
}

// Leaves the children alone while their data is the same, so that a tap under way is not lost.
export function fill(parent, data, build) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(parent) === text) return;
  drawnFrom.set(parent, text);
  parent.replaceChildren(...build(data));
}

export function onSubmit(id, action) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

export const emblem = ({ number, name }) => // a team's number is below 0, and it shows its initial
  make("span", `emblem seat-${number}`, number < 0 ? name[0] : `${number || ""}`);
export const badge = (player) => [emblem(player), make("span", "name", player.name)];

export const standings = (rows, you) => rows.map((row) =>
  make("li", [you?.number, you?.team].includes(row.number) ? "yours" : "", ...badge(row), make("b", "", `${row.score ?? ""}`)));

export function showClock(element, clock) {
  element.textContent = clock?.seconds ?? "";
  element.classList.toggle("problem", Boolean(clock?.urgent));
}

export function cards(letters) {
  return [...letters].map((letter) =>
    letter === "." ? make("i", "down") : make("i", letter === "?" ? "free" : "", letter));
}

export const dropToast = () => { $("toast").hidden = true; };

export function toast(text) {
  $("toast").textContent = text;
  $("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dropToast, TOAST_MS + text.length * MS_A_LETTER);
}
