// Keeps the list of tickets, or one ticket's page, up to date.

import { refresher } from "./refresher.js";
import { fetchPage, swapRegions } from "./regions.js";

const number = document.querySelector("[data-ticket]")?.dataset.ticket;
const refresh = refresher(async () => document.hidden || swapRegions(await fetchPage(location.href)));

document.addEventListener("look-again", refresh);
document.addEventListener("hint", ({ detail: hint }) => {
  if (hint.type === "ticket" && (!number || hint.task_id === number)) refresh();
});
