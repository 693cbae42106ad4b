// In a cohort's form, ticking a ready or proposed criterion adds it to the form's criteria, and unticking takes it out.

const criteriaGroup = () => document.getElementById("items-group");
const criterionRows = () => [...criteriaGroup().querySelectorAll(".inline-related:not(.empty-form)")];
const fieldIn = (row, name) => row.querySelector(`[name^="items-"][name$="-${name}"]`);
const proposalTicks = () => document.querySelectorAll("[data-criterion]");

// By its name, unless it was ticked on this page and has been renamed since.
function rowOf(tick) {
  const { name } = JSON.parse(tick.dataset.criterion);
  return criterionRows().find(({ dataset }) => dataset.proposal === tick.dataset.criterion)
    ?? criterionRows().find((row) => !row.dataset.proposal && fieldIn(row, "name").value === name);
}

function showTicks() {
  for (const tick of proposalTicks()) {
    const row = rowOf(tick);
    tick.checked = Boolean(row) && !fieldIn(row, "DELETE")?.checked;
  }
}

function addCriterion(tick) {
  const add = criteriaGroup().querySelector(".add-row a");
  if (!add?.offsetParent) {
    tick.setCustomValidity("The cohort has as many criteria as it can hold. Remove one first.");
    tick.reportValidity();
    setTimeout(() => tick.setCustomValidity(""), 3000);
    return;
  }
  add.click();
  const row = criterionRows().at(-1);
  row.dataset.proposal = tick.dataset.criterion;
  for (const [name, value] of Object.entries(JSON.parse(tick.dataset.criterion))) {
    const field = fieldIn(row, name);
    field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  showFieldsOf(fieldIn(row, "kind"));
}

function followTick(tick) {
  const row = rowOf(tick);
  const deletion = row && fieldIn(row, "DELETE"); // only a saved criterion has one
  if (deletion) deletion.checked = !tick.checked;
  else if (row && !tick.checked) row.querySelector(".inline-deletelink").click();
  else if (!row && tick.checked) addCriterion(tick);
}

async function proposeCriteria(button) {
  const proposed = document.getElementById("proposed");
  const token = button.form.elements.csrfmiddlewaretoken.value;
  const body = new URLSearchParams({ prompt: document.getElementById("prompt").value, csrfmiddlewaretoken: token });
  button.disabled = true;
  const response = await fetch(button.dataset.url, { method: "POST", body }).catch(() => null);
  if (response?.ok && !response.redirected) proposed.innerHTML = await response.text();
  else proposed.textContent = "The prompt could not be read. Check that you are still signed in, and try again.";
  button.disabled = false;
  showTicks();
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-criterion]")) followTick(target);
  showTicks();
});
document.addEventListener("click", ({ target }) => target.id === "propose" && proposeCriteria(target));
document.addEventListener("formset:removed", showTicks);
window.addEventListener("pageshow", showTicks);
