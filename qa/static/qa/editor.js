// The cohort editor's rows. They are drawn from JSON, and sent back as JSON in the field `rows`.

const editor = (() => {
  const { rows, kinds, blank, ranges, tryAt } = JSON.parse(document.getElementById("editor-data").textContent);
  const form = document.getElementById("cohort");
  const list = document.getElementById("items");
  const undo = document.getElementById("undo");
  const removed = [];

  const control = (row, name) => row.querySelector(`[data-field="${name}"]`);
  const controls = (row) => [...row.querySelectorAll("[data-field]")];
  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
  const isSection = (row) => row.dataset.kind === "section";
  const all = () => [...list.children];

  function read(row) {
    const values = Object.fromEntries(controls(row).map((field) => [field.dataset.field, valueOf(field)]));
    return { ...values, id: Number(row.dataset.id) || null };
  }

  function write(row, values) {
    for (const field of controls(row).filter(({ dataset }) => dataset.field in values)) {
      field[field.type === "checkbox" ? "checked" : "value"] = values[field.dataset.field] ?? "";
    }
    show(row);
  }

  function show(row) {
    const values = read(row);
    const { fields, label, list: listName } = kinds[values.kind] ?? kinds.question;
    const isQuestion = fields.includes("question");
    const expanded = row.classList.contains("expanded");
    row.dataset.kind = values.kind;
    const condition = control(row, "applies_when").parentElement;
    const place = row.querySelector(isSection(row) ? ".what" : ".more");
    if (condition.parentElement !== place) place[isSection(row) ? "append" : "prepend"](condition);
    control(row, "applies_when").placeholder = isSection(row) ? "Always, or a yes/no question" : "A yes/no question, such as “Was the caller put on hold?”";
    row.ariaLabel = values.name || values.question || label;
    for (const field of controls(row)) {
      const name = field.dataset.field;
      const holder = field.closest("label") ?? field;
      const isExtra = (holder.matches(".extra") && !isSection(row)) || (name === "name" && isQuestion);
      const isIdle = name === "manual" && isSection(row) && !values.applies_when;
      holder.hidden = !fields.includes(name) || isIdle || (isExtra && !expanded && values[name] === blank[name] && field !== document.activeElement);
      if (isIdle) field.checked = false;
    }
    control(row, "name").placeholder = isSection(row) ? "Section name" : isQuestion ? "Short name" : "Name";
    const link = row.querySelector("[data-try]");
    link.hidden = !(expanded && isQuestion && values.id && !values.manual && row.dataset.savedKind === values.kind);
    if (!link.hidden) link.href = tryAt[listName].replace("/0/", `/${values.id}/`);
    row.querySelector("[data-do=insert]").hidden = !expanded;
  }

  function make(values) {
    const row = document.getElementById("item").content.firstElementChild.cloneNode(true);
    if (values.id) Object.assign(row.dataset, { id: values.id, savedKind: values.kind });
    const errors = Object.entries(values.errors ?? {});
    for (const [name, [label, ...messages]] of errors) {
      control(row, name)?.setAttribute("aria-invalid", "true");
      row.querySelector(".errorlist").append(Object.assign(document.createElement("li"), { textContent: `${label}: ${messages.join(" ")}` }));
    }
    row.classList.toggle("expanded", errors.length > 0);
    write(row, { ...blank, ...values });
    return row;
  }

  function count() {
    const questions = all().filter((row) => !isSection(row)).map(read);
    const weight = questions.reduce((sum, each) => sum + (Number(each.weight) || 0), 0);
    document.getElementById("totals").textContent = questions.length ? `${questions.length} in all. The weights add up to ${Number(weight.toFixed(2))}.` : "";
    undo.hidden = !removed.length;
  }

  function changed() {
    form.toggleAttribute("data-unsaved", true);
    count();
    form.dispatchEvent(new Event("rows"));
  }

  const rangeOf = (kind) => ({ target: ranges[kind]?.[0], worst: ranges[kind]?.[1] });

  function add(kind, after = list.lastElementChild) {
    const row = make({ kind, ...rangeOf(kind), name: kinds[kind].list === "metric" ? kinds[kind].label : "" });
    if (after) after.after(row);
    else list.append(row);
    row.querySelector(".what > :not([hidden])").focus();
  }

  // A section, and the rows down to the next one.
  function block(row) {
    const rest = all().slice(all().indexOf(row) + 1);
    const end = rest.findIndex(isSection);
    return [row, ...(isSection(row) ? rest.slice(0, end < 0 ? undefined : end) : [])];
  }

  // The neighbour is what moves, so that the pressed button keeps the focus.
  function move(row, by) {
    const peers = isSection(row) ? all().filter(isSection) : all();
    const neighbour = peers[peers.indexOf(row) + by];
    if (!neighbour) return;
    const passed = isSection(row) ? block(neighbour) : [neighbour];
    if (by < 0) block(row).at(-1).after(...passed);
    else row.before(...passed);
    row.scrollIntoView({ block: "nearest" });
  }

  function remove(row) {
    removed.push([row, all().indexOf(row)]);
    row.remove();
  }

  const ACTIONS = {
    up: (row) => move(row, -1),
    down: (row) => move(row, 1),
    insert: (row) => add("question", row),
    remove(row) {
      const next = row.nextElementSibling ?? row.previousElementSibling;
      remove(row);
      (next?.querySelector("[data-do=remove]") ?? form.querySelector("[data-add]")).focus();
    },
  };

  form.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button[type=button]");
    const row = target.closest(".item");
    if (button?.dataset.do === "more") {
      button.ariaExpanded = row.classList.toggle("expanded");
      return show(row);
    }
    if (button?.dataset.do === "remove" && detail > 1) return; // a double click would take the next row too
    if (button?.dataset.do) ACTIONS[button.dataset.do](row);
    else if (button?.dataset.add) add(button.dataset.add);
    else if (button === undo) {
      const [back, at] = removed.pop();
      list.insertBefore(back, list.children[at] ?? null);
      back.querySelector("[data-do=remove]").focus();
    } else return;
    changed();
  });

  form.addEventListener("input", ({ target }) => {
    const row = target.closest(".item");
    if (target.closest(".sources")) return;
    if (target.dataset.field === "kind") {
      const isUnnamed = ["", kinds[row.dataset.kind].label].includes(control(row, "name").value);
      const { fields, label } = kinds[target.value];
      const isLabelled = !fields.includes("question") && target.value !== "section";
      write(row, { ...rangeOf(target.value), ...(isUnnamed ? { name: isLabelled ? label : "" } : {}) });
    }
    if (row) show(row);
    changed();
  });

  // Enter starts the next question, where it would otherwise save half a form.
  list.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input, [data-field=question]")) return;
    event.preventDefault();
    if (!event.target.matches("[data-field=question], [data-field=name]")) return;
    add("question", event.target.closest(".item"));
    changed();
  });

  const isBlank = ({ id, kind, name, question }) => !id && kind === "question" && !name.trim() && !question.trim();
  form.addEventListener("submit", () => {
    form.elements.rows.value = JSON.stringify(all().map(read).filter((values) => !isBlank(values)));
    form.removeAttribute("data-unsaved");
  });
  addEventListener("beforeunload", (event) => form.hasAttribute("data-unsaved") && event.preventDefault());

  list.append(...rows.map(make));
  count();
  if (form.dataset.threshold) form.elements.pass_threshold.value = form.dataset.threshold;

  return { form, list, all, read, write, make, remove, block, isSection, changed };
})();
