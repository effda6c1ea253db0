// A login has one chosen workspace for all its tabs. A tab that shows another one stops and says
// so, rather than fill with the wrong shop's queue or save a form to it.

import { announce } from "./page.js";

const KEY = "baton:member";
const { member } = document.body.dataset;
const dialog = document.getElementById("other-workspace");

export function isChosenWorkspace() {
  return (localStorage.getItem(KEY) ?? member) === member;
}

function check() {
  if (!isChosenWorkspace()) {
    dialog.showModal();
  } else if (dialog.open) {
    dialog.close();
    announce("look-again");
  }
}

localStorage.setItem(KEY, member);
addEventListener("storage", check);
addEventListener("pageshow", check);
dialog.addEventListener("close", check);
