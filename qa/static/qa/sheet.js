// The QA sheet: what was typed beside an answer is saved before the evaluation is submitted, and the keyboard keeps its place.

document.addEventListener("submit", ({ target }) => {
  if (target.id !== "submit") return;
  for (const form of document.querySelectorAll(".outcome .unsaved")) {
    const { number } = form.elements;
    const what = number && number.value !== number.defaultValue ? "number" : "comment";
    form.requestSubmit(form.querySelector(`[name=save][value=${what}]`));
  }
}, { capture: true });

let placeOnSheet;
document.addEventListener("htmx:beforeSwap", () => {
  placeOnSheet = document.activeElement.closest(".outcome, #submit")?.id;
});
document.addEventListener("htmx:afterSettle", () => {
  if (!placeOnSheet || document.activeElement !== document.body) return;
  const place = document.getElementById(placeOnSheet);
  place?.querySelector("#submit-title, summary")?.focus({ preventScroll: true });
  if (placeOnSheet === "submit") place?.scrollIntoView({ block: "center" }); // submitting moves it to the top
});
