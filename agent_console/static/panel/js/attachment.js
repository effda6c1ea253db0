// The picture that goes with the next reply. It stays attached until the server has it.

import { newMessageId } from "../../live/message_id.js";
import { text, toast, upload } from "./page.js";

const input = document.getElementById("picture-file");
const chip = document.getElementById("attached");
const preview = chip.querySelector("img");
let attached = null;

export function hasPicture() {
  return attached !== null;
}

export async function sendPicture(url) {
  const sending = attached;
  await upload(url, sending);
  if (attached === sending) detach();
}

function attach(file) {
  if (file.size > input.dataset.limit) {
    toast(text.pictureTooLarge);
    return;
  }
  detach();
  attached = new FormData();
  attached.set("file", file);
  attached.set("client_message_id", newMessageId());
  preview.src = URL.createObjectURL(file);
  chip.hidden = false;
}

function detach() {
  URL.revokeObjectURL(preview.src);
  attached = null;
  chip.hidden = true;
}

document.getElementById("attach").addEventListener("click", () => input.click());
chip.addEventListener("click", detach);
input.addEventListener("change", () => {
  if (input.files.length) attach(input.files[0]);
  input.value = "";
});
document.getElementById("reply").addEventListener("paste", ({ clipboardData }) => {
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (clipboardData.files.length && !clipboardData.getData("text")) attach(clipboardData.files[0]);
});
