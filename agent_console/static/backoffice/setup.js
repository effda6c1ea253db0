// The first page guesses the time zone, and the chat's link from the shop's name.

const { shop, slug, time_zone: timeZone } = document.querySelector("form").elements;

timeZone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

let slugIsChosen = false;
slug.addEventListener("input", () => (slugIsChosen = true));

shop.addEventListener("input", () => {
  if (slugIsChosen) return;
  const plain = shop.value.normalize("NFKD").replace(/[\p{Mark}'’]/gu, "");
  const words = plain.toLowerCase().match(/[a-z0-9]+/g);
  slug.value = words?.join("-").slice(0, slug.maxLength) ?? slug.defaultValue;
});
