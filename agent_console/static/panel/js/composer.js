// The reply box. Only the agent's own click or key ever changes what is in it.

import { sendOnEnter } from "../../live/enter.js";
import { hasPicture, sendPicture } from "./attachment.js";
import { offerCannedReplies } from "./canned.js";
import { enqueue } from "./outbox.js";
import { announce, memberKey, post, text, toast } from "./page.js";
import { scroll } from "./thread.js";
import { show } from "./views.js";

const { id } = document.getElementById("takeover").dataset;
const form = document.getElementById("composer");
const box = document.getElementById("reply");
const sendButton = document.getElementById("send");
const modes = form.querySelectorAll(".mode");
const typedKey = `${memberKey}:typed:${id}`;

const isNote = () => form.dataset.mode === "note";
export const isMine = () => "mine" in document.getElementById("status").dataset;

function setMode(mode) {
  form.dataset.mode = mode;
  box.placeholder = box.dataset[mode];
  for (const button of modes) button.ariaPressed = button.dataset.mode === mode;
  remember();
}

function remember() {
  if (box.value) localStorage.setItem(typedKey, JSON.stringify({ mode: form.dataset.mode, typed: box.value }));
  else localStorage.removeItem(typedKey);
}

function replaceText(value) {
  box.value = value;
  box.focus();
  box.dispatchEvent(new Event("input"));
}

function addText(value) {
  replaceText(box.value.includes(value) ? box.value : `${box.value.trimEnd()}\n${value}`.trimStart());
}

async function send() {
  const typed = box.value;
  const isPrivate = isNote();
  if (sendButton.disabled || !(typed.trim() || hasPicture())) return;
  if (isPrivate && hasPicture()) {
    toast(text.noPictureInNote);
    return;
  }
  sendButton.disabled = true;
  try {
    if (!isPrivate && !isMine()) await post(`/api/v1/sessions/${id}/claim`);
    if (hasPicture()) await sendPicture(`${location.pathname}/pictures`);
    if (typed.trim()) enqueue(id, typed.trim(), isPrivate);
    // Whatever was typed during the wait stays.
    replaceText(box.value.replace(typed, ""));
    show("thread");
    scroll.toEnd();
  } catch (refusal) {
    toast(refusal.message);
  } finally {
    sendButton.disabled = false;
  }
}

offerCannedReplies(box, `${location.pathname}/replies`, replaceText);
sendOnEnter(box, send);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});

box.addEventListener("input", () => {
  remember();
  if (box.value && !isNote() && isMine()) announce("typing");
});

for (const button of modes) {
  button.addEventListener("click", () => {
    setMode(button.dataset.mode);
    box.focus();
  });
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#draft, #borrow-draft")) return;
  // A half-written note must not become part of a reply.
  if (!box.value) setMode("reply");
  addText(document.getElementById("draft").dataset.insert);
});

document.addEventListener("edit-unsent", ({ detail: message }) => {
  if (!box.value || message.isPrivate) setMode(message.isPrivate ? "note" : "reply");
  addText(message.content);
});

const saved = JSON.parse(localStorage.getItem(typedKey));
box.value = saved?.typed ?? box.value;
setMode(saved?.mode ?? "reply");
