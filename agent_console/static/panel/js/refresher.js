import { Refusal } from "./page.js";
import { isChosenWorkspace } from "./workspace.js";

const FIRST_GAP_MS = 100;

/**
 * Runs `job` at once when things are quiet. While asks keep coming, it runs once for all of them,
 * with gaps that grow to `longestGap`, so a busy workspace costs each panel a steady trickle.
 * A job that could not reach the server is run again by the next heartbeat or reconnection.
 */
export function refresher(job, longestGap = 3000) {
  let asked = false;
  let running = false;

  return async function ask() {
    asked = true;
    if (running) return;
    running = true;
    for (let gap = FIRST_GAP_MS; asked; gap = Math.min(gap * 2, longestGap)) {
      asked = false;
      if (isChosenWorkspace()) await job().catch(report);
      await new Promise((resolve) => setTimeout(resolve, gap));
    }
    running = false;
  };
}

function report(error) {
  if (!(error instanceof Refusal)) reportError(error);
}
