// In the admin, a criterion or a metric shows only the fields that its kind reads.

function showFieldsOf(select) {
  const fields = JSON.parse(select.dataset.fields);
  const wanted = fields[select.value] ?? [];
  const group = select.closest("fieldset");
  for (const name of new Set(Object.values(fields).flat())) {
    group.querySelector(`.form-row.field-${name}`)?.classList.toggle("hidden", !wanted.includes(name));
  }
  group.querySelector(".form-row.field-try_it").classList.toggle("hidden", !wanted.includes("question"));
}

function offerRange(select) {
  const range = JSON.parse(select.dataset.ranges)[select.value] ?? ["", ""];
  ["target", "worst"].forEach((name, at) => {
    const input = select.closest("fieldset").querySelector(`input[name$="${name}"]`);
    if (input) input.value = range[at];
  });
}

for (const name of ["DOMContentLoaded", "formset:added"]) {
  document.addEventListener(name, () => document.querySelectorAll("select[data-fields]").forEach(showFieldsOf));
}
document.addEventListener("change", ({ target }) => {
  if (!target.matches("select[data-fields]")) return;
  showFieldsOf(target);
  offerRange(target);
});
