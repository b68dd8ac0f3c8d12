// Sends a file of questions. What the box says of it stays until the TV moves on.

import { $ } from "./dom.js";
import { recall } from "./memory.js";

const LARGEST_BYTES = 40e6; // as the box has it, which spares a long wait for the refusal

export const chooseFile = () => $("file").click();

export function report(text, isProblem = false) {
  $("upload-report").textContent = text;
  $("upload-report").classList.toggle("problem", isProblem);
}

async function send(file) {
  if (file.size > LARGEST_BYTES) return [`That file is too large: the limit is ${LARGEST_BYTES / 1e6} MB.`, true];
  const headers = { "X-Token": recall("token"), "X-File-Name": encodeURIComponent(file.name) };
  try {
    const reply = await fetch("upload", { method: "POST", headers, body: file });
    return [await reply.text(), !reply.ok];
  } catch {
    return ["Not sent: the connection was lost.", true];
  }
}

$("file").onchange = async () => {
  const [file] = $("file").files;
  if (!file) return;
  report(`Sending ${file.name}…`);
  report(...(await send(file)));
  $("file").value = ""; // so that the same file can be chosen again
};
