// A coaching note is on the moment that the player is at, until its author types another.

document.addEventListener("focusin", ({ target }) => {
  const form = target.closest("[data-at-the-player]");
  const time = form?.elements.time;
  if (!time || target === time || time.dataset.typed || form.elements.text.value) return;
  time.value = document.querySelector(".player .time")?.textContent ?? time.value;
  time.dispatchEvent(new Event("input", { bubbles: true })); // so that it is kept with the draft
});

document.addEventListener("input", ({ target, isTrusted }) => {
  if (isTrusted && target.matches("[data-at-the-player] [name=time]")) target.dataset.typed = "yes";
});

// The form that had the focus is gone once it is saved.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.matches(".feedback") && document.activeElement === document.body) target.focus({ preventScroll: true });
  if (target.matches(".feedback")) target.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
});
