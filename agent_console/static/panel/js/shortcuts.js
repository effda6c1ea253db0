// A shortcut presses the control that names it in `data-key`, so it can do nothing a click cannot.

function nameOf(event) {
  if (event.ctrlKey || event.metaKey) return null;
  // By position, because Option and a letter types another character on a Mac.
  if (event.altKey) return /^Key.$/.test(event.code) ? `Alt+${event.code.at(-1)}` : null;
  return event.key === "?" && !event.target.matches("input, textarea, select") ? "?" : null;
}

document.addEventListener("keydown", (event) => {
  const name = nameOf(event);
  if (!name || document.querySelector("dialog[open]")) return;
  const control = document.querySelector(`[data-key="${name}"]`);
  if (!control) return;
  event.preventDefault();
  control.focus();
  control.click();
});
