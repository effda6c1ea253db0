// The summary or the full conversation, and fitting the summary to the screen.

import { memberKey } from "./page.js";

const TIGHTEST = 6;

const takeover = document.getElementById("takeover");
const switches = [...takeover.querySelectorAll("[data-show]")];
// A new handoff has a new summary to be read first.
const viewKey = `${memberKey}:view:${takeover.dataset.id}:${document.getElementById("status").dataset.handoff}`;

export function show(view) {
  takeover.dataset.view = view;
  sessionStorage.setItem(viewKey, view);
  for (const button of switches) {
    const isShown = button.dataset.show === view;
    button.ariaPressed = isShown;
    button.dataset.key = isShown ? "" : "Alt+V";
  }
  fit();
}

/** Tightens each box a step at a time until it needs no scrolling. The steps are in the CSS. */
function fit() {
  for (const box of takeover.querySelectorAll("[data-fit]")) {
    const steps = [];
    box.dataset.fit = "";
    while (box.scrollHeight > box.clientHeight && steps.length < TIGHTEST) {
      steps.push(steps.length + 1);
      box.dataset.fit = steps.join(" ");
    }
  }
}

for (const button of switches) button.addEventListener("click", () => show(button.dataset.show));
document.addEventListener("swapped", fit);
const resized = new ResizeObserver(() => requestAnimationFrame(fit));
resized.observe(takeover);
resized.observe(document.getElementById("composer"));
show(sessionStorage.getItem(viewKey) ?? takeover.dataset.view);
