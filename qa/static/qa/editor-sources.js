// Filling the cohort editor from a spreadsheet, from the ready criteria, or from an agent's prompt. Nothing is saved here.

(() => {
  const { form, list, all, read, write, make, remove, block, isSection, changed } = editor;
  const byId = (id) => document.getElementById(id);
  const plain = (text) => text.trim().toLowerCase().replace(/\s+/g, " ");

  async function ask(button, fields) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    body.set("csrfmiddlewaretoken", csrfToken() ?? form.elements.csrfmiddlewaretoken.value);
    button.classList.add("htmx-request");
    const response = await fetch(button.dataset.url, { method: "POST", body, redirect: "error" }).catch(() => null);
    button.classList.remove("htmx-request");
    return response;
  }

  // Outside any section, so that no branch or condition holds for it unasked.
  const addOnTop = (row) => list.insertBefore(row, all().find(isSection) ?? null);
  const sectionOf = (row) => all().slice(0, all().indexOf(row)).findLast(isSection);

  // A row that the form has already keeps its id, and so its answers and its place in reports.
  function takeRows({ rows, columns }, replace) {
    const unclaimed = new Map(all().map((row) => [row, { ...read(row), section: sectionOf(row) }]));
    const taken = [];
    let section;
    let added = 0;
    for (const values of rows) {
      const startsSection = values.kind === "section";
      const alike = [...unclaimed].filter(([row, had]) => isSection(row) === startsSection
        && ((values.name && plain(had.name) === plain(values.name)) || (values.question && plain(had.question) === plain(values.question))));
      const [known, had] = alike.find(([, each]) => each.section === section) ?? alike[0] ?? [];
      const row = known ?? make(values);
      if (known) {
        const fields = columns.includes("kind") && had.kind !== values.kind ? Object.keys(values) : columns;
        write(row, Object.fromEntries(fields.map((name) => [name, values[name]])));
      } else added += !startsSection;
      unclaimed.delete(row);
      if (startsSection) {
        section = row;
        if (!known) list.append(row);
      } else if (section && (!known || sectionOf(row) !== section)) block(section).at(-1).after(row);
      else if (!known) addOnTop(row);
      taken.push(row);
    }
    if (replace) {
      for (const row of unclaimed.keys()) remove(row);
      list.append(...taken);
    }
    changed();
    const updated = taken.filter((row) => !isSection(row)).length - added;
    return `${added} added, ${updated} updated${replace ? `, ${unclaimed.size} removed` : ""}. Check the form above, then save.`;
  }

  function tell(tone, lines) {
    const notice = Object.assign(document.createElement("div"), { className: `notice ${tone}` });
    notice.append(...lines.map((line) => Object.assign(document.createElement("p"), { textContent: line })));
    byId("imported").replaceChildren(notice);
  }

  byId("read-sheet").addEventListener("click", async ({ currentTarget: button }) => {
    if (button.matches(".htmx-request")) return;
    const [file] = byId("sheet-file").files;
    const response = await ask(button, file ? { file } : { text: byId("cells").value });
    const answer = await response?.json().catch(() => null);
    if (!answer?.rows) return tell("danger", ["Nothing was added.", answer?.problem ?? "Check that you are still signed in, and try again."]);
    tell(answer.notes.length ? "warning" : "good", [takeRows(answer, byId("replace").checked), ...answer.notes]);
    byId(file ? "sheet-file" : "cells").value = "";
    byId("imported").scrollIntoView({ block: "center" });
  });

  byId("propose").addEventListener("click", async ({ currentTarget: button }) => {
    const response = await ask(button, { prompt: byId("prompt").value });
    if (response?.ok) byId("proposed").innerHTML = await response.text();
    else byId("proposed").textContent = "The prompt could not be read. Check that you are still signed in, and try again.";
    showTicks();
  });

  // By its name, unless it was ticked on this page and has been renamed since.
  function rowOf(tick) {
    const { name } = JSON.parse(tick.dataset.criterion);
    return all().find(({ dataset }) => dataset.proposal === tick.dataset.criterion)
      ?? all().find((row) => !row.dataset.proposal && [read(row).name, read(row).question].includes(name));
  }

  function showTicks() {
    for (const tick of document.querySelectorAll("[data-criterion]")) tick.checked = Boolean(rowOf(tick));
  }

  form.addEventListener("change", ({ target: tick }) => {
    if (!tick.matches("[data-criterion]")) return;
    const row = rowOf(tick);
    if (row && !tick.checked) remove(row);
    else if (!row && tick.checked) addOnTop(make(JSON.parse(tick.dataset.criterion))).dataset.proposal = tick.dataset.criterion;
    changed();
  });
  form.addEventListener("rows", showTicks);
  addEventListener("pageshow", showTicks);
})();
