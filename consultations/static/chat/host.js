// The widget's loader, on the shop's site. It is told counts, never what was said.

import { isComposing } from "../live/enter.js";
import { Emitter } from "./emitter.js";
import { byId } from "./page.js";

/** Emits "change" when the widget opens or closes. A page of its own is always open. */
export class Host extends Emitter {
  isWidget = parent !== window && new URLSearchParams(location.search).has("widget");
  isOpen = !this.isWidget;

  /** Gives the shop's signed identity for this customer, if there is one. */
  greet() {
    document.body.classList.add("widget");
    byId("close-widget").hidden = false;
    byId("close-widget").onclick = () => this.tell({ baton: "close" });
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || isComposing(event)) return;
      if (!document.querySelector("dialog[open]")) this.tell({ baton: "close" });
    });
    return new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => {
        if (source !== parent || data?.baton !== "state") return;
        this.isOpen = data.isOpen;
        resolve({ identity: data.identity || undefined });
        this.emit("change");
      });
      this.tell({ baton: "ready" });
    });
  }

  tell(message) {
    // The policy's frame-ancestors has already decided who may be the parent.
    if (this.isWidget) parent.postMessage(message, "*");
  }
}
