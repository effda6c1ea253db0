// What every script on a panel page needs: its text, requests to the server, and toasts.

const TOAST_MS = 6000;

export const text = JSON.parse(document.getElementById("script-text").textContent);

/** A refusal by the server. `status` is 0 when the server was not reached. */
export class Refusal extends Error {
  constructor(status, body) {
    super(body?.message ?? text.failed);
    this.status = status;
  }

  get mayPassLater() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function toast(message, tone = "danger") {
  const toasts = document.getElementById("toasts");
  if (toasts.lastChild?.textContent === message) return;
  const notice = document.createElement("p");
  notice.className = `notice ${tone}`;
  notice.textContent = message;
  toasts.append(notice);
  // Showing it anew lifts it above a dialog that has opened since.
  toasts.togglePopover(false);
  toasts.togglePopover(true);
  setTimeout(() => notice.remove(), TOAST_MS);
}
