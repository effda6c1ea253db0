// Small comforts for the forms of the back office.

let hasUnsavedText = false;

document.addEventListener("input", ({ target }) => {
  if (target.closest("form[data-guard]")) hasUnsavedText = true;
  if (target.dataset.warning) warnOfDeletion(target);
});

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  // A test may take seconds. A second press meanwhile would make a second of everything.
  if (event.target.ariaBusy) event.preventDefault();
  event.target.ariaBusy = "true";
  hasUnsavedText = false;
});

document.addEventListener("formdata", ({ target, formData }) => {
  if (target.matches("[method=post], [hx-post]")) formData.set("shown_to", document.body.dataset.member);
});

addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

addEventListener("beforeunload", (event) => {
  if (hasUnsavedText) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-copy-first-day]")) copyFirstDay();
});

document.querySelector("[aria-invalid]")?.focus();
showCurrentSection();

function warnOfDeletion(days) {
  const isShorter = days.value && Number(days.value) < Number(days.defaultValue || Infinity);
  if (isShorter) days.form.dataset.confirm = days.dataset.warning;
  else delete days.form.dataset.confirm;
}

function copyFirstDay() {
  const timesOf = (day) => day.querySelectorAll("[type=time]");
  const [first, ...others] = [...document.querySelectorAll(".day")].map(timesOf);
  for (const times of others) {
    times.forEach((time, position) => (time.value = first[position].value));
  }
}

// On a phone the sections are one row that scrolls.
function showCurrentSection() {
  const current = document.querySelector(".sections [aria-current]");
  if (!current) return;
  const row = current.parentElement;
  row.scrollLeft = current.offsetLeft - (row.clientWidth - current.clientWidth) / 2;
}
