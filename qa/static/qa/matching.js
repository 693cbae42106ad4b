// In a cohort's form, counts the calls that its filters match while they are typed.

document.addEventListener("DOMContentLoaded", () => {
  const shown = document.getElementById("matching");
  if (!shown) return;
  const filters = shown.closest("details").querySelector("fieldset");
  let asked, timer;

  async function count() {
    const query = new URLSearchParams([...filters.elements].filter(({ name }) => name).map(({ name, value }) => [name, value])).toString();
    if (query === asked) return;
    asked = query;
    const response = await fetch(`${shown.dataset.from}?${query}`, { redirect: "error" }).catch(() => null);
    const text = response?.ok ? await response.text() : "–";
    if (query === asked) shown.textContent = text;
  }

  filters.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(count, 300);
  });
  count();
});
