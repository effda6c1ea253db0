// Runs on every page of the panel.

import "./dialogs.js";
import { text, toast } from "./page.js";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = document.body.dataset.csrf;
});

// A session that has run out is redirected to the login page, which belongs in no fragment.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (new URL(detail.xhr.responseURL).pathname === "/admin/login") {
    detail.shouldSwap = false;
    location.reload();
  }
});

document.addEventListener("htmx:sendError", () => toast(text.failed));

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isOurs = xhr.getResponseHeader("Content-Type") === "application/json";
  toast(isOurs ? JSON.parse(xhr.responseText).message : text.failed);
});
