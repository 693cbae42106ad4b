// Keeps what was typed into a form with data-draft="its name" until that form is saved, or its dialog is cancelled.
// Between pages it waits in this tab's sessionStorage, for the same user alone, and signing out drops it.

const drafts = (() => {
  const STORE = "voicelens-drafts";
  const KEPT_MILLISECONDS = 12 * 60 * 60 * 1000;
  // Where the call has a masking policy, these are never written to the browser's storage.
  const PRIVATE = /\p{Nd}(?:[\s,./-]*\p{Nd}){2,}|[^\s@]+@\S+/gu;
  const { user } = document.body.dataset;
  const typed = new Map(); // by form and field: { value, storable }
  let dialogAddress;

  const fields = (root) => [...root.querySelectorAll("[data-draft] :is(input:not([type=hidden]), textarea, select)")];
  const keyOf = (field) => `${field.closest("[data-draft]").dataset.draft} ${field.id || field.name}`;
  const unsaved = (root) => fields(root).filter((field) => typed.has(keyOf(field)));

  function isUntouched(field) {
    if (field.type === "radio") return field.defaultChecked;
    if (field.options) return field.selectedIndex === Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
    return field.value === field.defaultValue;
  }

  function storable(field) {
    if (field.options || !document.querySelector("[data-masked]")) return field.value;
    return field.value.replace(PRIVATE, (found) => (field.defaultValue.includes(found) ? found : "[not kept]"));
  }

  function markUnsaved() {
    for (const form of document.querySelectorAll("[data-draft]")) form.classList.toggle("unsaved", unsaved(form).length > 0);
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.closest("[data-draft]")) return;
    if (isUntouched(target)) typed.delete(keyOf(target));
    else typed.set(keyOf(target), { value: target.value, storable: storable(target) });
    markUnsaved();
  });

  function restore(caret) {
    for (const field of unsaved(document)) {
      const { value } = typed.get(keyOf(field));
      if (field.type === "radio") field.checked = field.value === value;
      else if (field.value !== value) field.value = value;
      field.closest("details")?.setAttribute("open", "");
      if (caret && field.id === caret.id) {
        field.focus({ preventScroll: true });
        if (caret.start !== null) field.setSelectionRange?.(caret.start, caret.end);
      }
    }
    markUnsaved();
  }

  let caret;
  document.addEventListener("htmx:beforeSwap", () => {
    const { id, selectionStart: start, selectionEnd: end } = document.activeElement;
    caret = id ? { id, start, end } : undefined;
  });
  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target.matches("dialog") && detail.requestConfig.verb === "get") dialogAddress = detail.pathInfo.finalRequestPath;
    restore(caret);
  });

  // A note that Enter saves gives the keys back to the page's shortcuts.
  document.addEventListener("submit", ({ target }) => { if (target.matches("[data-draft]")) target.querySelector("input[data-key]:focus")?.blur(); }, { capture: true });
  document.addEventListener("click", ({ target }) => {
    const dialog = target.closest("[data-close]")?.closest("dialog");
    if (dialog) for (const field of fields(dialog)) typed.delete(keyOf(field));
  });
  document.addEventListener("submit", ({ target }) => { if (target.matches("[data-sign-out]")) typed.clear(); });

  const openDialog = (address) => htmx.ajax("get", address, { source: "#dialog", target: "#dialog", swap: "innerHTML" }).catch(() => {});

  addEventListener("pagehide", () => {
    if (!typed.size) return;
    const open = document.querySelector("dialog[open]");
    sessionStorage.setItem(STORE, JSON.stringify({
      user,
      until: Date.now() + KEPT_MILLISECONDS,
      typed: [...typed].map(([key, draft]) => [key, draft.storable]),
      dialog: open && unsaved(open).length ? { page: location.pathname, address: dialogAddress } : null,
    }));
    typed.clear(); // Back may bring this page to life again, after its drafts were saved or dropped
  });

  document.addEventListener("DOMContentLoaded", () => {
    const kept = JSON.parse(sessionStorage.getItem(STORE));
    sessionStorage.removeItem(STORE);
    if (kept?.user !== user || kept.until < Date.now()) return;
    for (const [key, value] of kept.typed) typed.set(key, { value, storable: value });
    restore();
    if (kept.dialog?.page === location.pathname) openDialog(kept.dialog.address);
  });

  return {
    // What a form holds as it is sent.
    of: (form) => (form ? unsaved(form).map((field) => [keyOf(field), typed.get(keyOf(field)).value]) : []),
    // Whatever was typed on while it was on its way stays.
    saved(sent) {
      for (const [key, value] of sent) if (typed.get(key)?.value === value) typed.delete(key);
      markUnsaved();
    },
    closeOrRefresh(dialog) {
      if (!dialog.open || !unsaved(dialog).length) return dialog.close();
      openDialog(dialogAddress).then(() => toast("Saved. Your other change here is not saved yet.", "info"));
    },
  };
})();
