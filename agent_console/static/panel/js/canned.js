// Canned replies: offered while the reply box holds only "/" and a word.

import { isComposing } from "../../live/enter.js";
import { request } from "./page.js";

const SHOWN = 6;
// A Chinese keyboard types "、" or "／" for the slash key.
const ASKING = /^[/、／](\S*)$/;

/** Call it before anything else listens for Enter, which chooses while the list is open. */
export function offerCannedReplies(box, url, replaceText) {
  const menu = document.getElementById("canned");
  const options = document.getElementById("canned-options");
  let replies = [];
  let matches = [];
  let chosen = 0;

  function search() {
    const sought = box.value.match(ASKING)?.[1].toLowerCase();
    const byShortcut = replies.filter((reply) => reply.shortcut.includes(sought));
    const byText = replies.filter((reply) => reply.content.toLowerCase().includes(sought));
    menu.hidden = sought === undefined;
    matches = menu.hidden ? [] : [...new Set([...byShortcut, ...byText])].slice(0, SHOWN);
    choose(0);
  }

  function choose(index) {
    chosen = index;
    options.hidden = !matches.length;
    options.replaceChildren(...matches.map(optionFor));
    if (matches.length) box.setAttribute("aria-activedescendant", `canned-${chosen}`);
    else box.removeAttribute("aria-activedescendant");
  }

  function optionFor({ shortcut, content }, index) {
    const option = Object.assign(document.createElement("div"), {
      id: `canned-${index}`,
      className: "menu-item",
      role: "option",
      ariaSelected: index === chosen,
    });
    option.append(
      Object.assign(document.createElement("strong"), { textContent: `/${shortcut}` }),
      Object.assign(document.createElement("span"), { textContent: content, className: "one-line" }),
    );
    option.addEventListener("click", () => replaceText(content));
    return option;
  }

  box.addEventListener("input", async () => {
    const opens = menu.hidden && ASKING.test(box.value);
    search();
    if (!opens) return;
    ({ replies } = await request(url).then((response) => response.json(), () => ({ replies })));
    search();
  });

  box.addEventListener("keydown", (event) => {
    if (menu.hidden || isComposing(event)) return;
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    if (event.key === "Escape") {
      menu.hidden = true;
    } else if (event.key === "Enter") {
      // With no match it does nothing: "/refnud" is never meant for the customer.
      if (matches.length) replaceText(matches[chosen].content);
    } else if (step !== undefined && matches.length) {
      choose((chosen + step) % matches.length);
    } else {
      return;
    }
    event.preventDefault();
  });
}
