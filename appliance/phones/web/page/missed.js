// The words that did not reach the box. They stay in sight until their owner has seen them.

import { $, make } from "./dom.js";
import { recall, remember } from "./memory.js";

let missed = recall("missed") ?? {}; // the words, by what became of them

export function noteMissed(word, why) {
  const { [why]: words = [], ...others } = missed;
  keep({ ...others, [why]: [...new Set([...words, word])] }); // the latest is shown first
}

function keep(all) {
  missed = all;
  remember("missed", all);
  const lines = Object.entries(all).map(([why, words]) =>
    make("li", "", `${why} `, make("b", "", words.join(", ").toUpperCase())));
  $("missed-list").replaceChildren(...lines.reverse());
  $("missed-list").scrollTop = 0;
  $("missed").hidden = !lines.length;
}

$("missed-seen").onclick = () => keep({});
keep(missed);
