// Dialogs, confirmations and copy buttons, all driven by data attributes.

import { text, toast } from "./page.js";

const sheet = document.getElementById("sheet");

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
  target.closest("[data-close]")?.closest("dialog").close();

  const copier = target.closest("[data-copy]");
  if (copier) copy(document.getElementById(copier.dataset.copy));
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, { capture: true });

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target === sheet && !sheet.open) sheet.showModal();
});

// The clipboard API is missing on plain HTTP, which is how a shop's own network reaches Baton.
function copy(source) {
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  if (document.execCommand("copy")) toast(text.copied, "success");
}
