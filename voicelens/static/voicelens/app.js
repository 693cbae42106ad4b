// What every page can ask for by attribute: data-key, data-open, data-close, data-dismiss, data-confirm, data-print,
// data-tick-all, and rows that are links.
// Typed text is kept by drafts.js, and requests are put in order by requests.js.

function toast(text, tone = "danger") {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: text });
  (document.querySelector("dialog[open]") ?? document.querySelector(".toasts")).append(notice);
  setTimeout(() => notice.remove(), 8000);
}

function isShortcut(event) {
  const typing = event.target.closest("input, textarea, select, dialog");
  return !(typing || event.ctrlKey || event.metaKey || event.altKey);
}

// On a phone the menu is folded away.
document.querySelector(".sidebar .menu")?.addEventListener("click", ({ currentTarget: menu }) => {
  menu.setAttribute("aria-expanded", menu.getAttribute("aria-expanded") === "false");
});

document.addEventListener("keydown", (event) => {
  if (!isShortcut(event) || event.repeat) return;
  // A key inside a data-key-scope belongs to the selected scope alone.
  const target = [...document.querySelectorAll(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`)]
    .find((element) => element.closest("[data-key-scope]")?.matches(".selected") ?? true);
  if (!target) return;
  event.preventDefault();
  if (target.matches("input, textarea")) target.focus();
  else target.click();
});

// The second click of a double click would repeat a change, or undo it, or fall on whatever came in the button's place.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button[hx-post], form:is([hx-post], [method=post]) button:not([type=button])")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

document.addEventListener("click", (event) => {
  event.target.closest("[data-dismiss]")?.closest(".notice").remove();
  if (event.target.closest("[data-print]")) print();
  const { tickAll } = event.target.dataset;
  for (const box of tickAll ? document.getElementsByName(tickAll) : []) box.checked = event.target.checked;
  const opener = event.target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
  event.target.closest("[data-close]")?.closest("dialog").close();
  if (!event.target.closest("a, button, input") && !getSelection().toString()) {
    event.target.closest("tr.linked")?.querySelector("a")?.click();
  }
});

// Signing in again in another tab changes the token that this page was given.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!csrfToken()) return;
  detail.headers["X-CSRFToken"] = csrfToken();
  detail.formData.delete("csrfmiddlewaretoken");
});

document.addEventListener("submit", (event) => {
  const token = event.target.elements.csrfmiddlewaretoken;
  if (token) token.value = csrfToken() ?? token.value;
  if (event.target.dataset.confirm && !confirm(event.target.dataset.confirm)) event.preventDefault();
});

document.addEventListener("htmx:afterSwap", (event) => {
  const dialog = event.target.closest("dialog");
  if (dialog && !dialog.open) dialog.showModal();
});

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) toast(xhr.responseText);
  else if (xhr.status === 404) toast("That is no longer there: it was removed, or the call was regraded. Reload the page.");
  else toast(`That did not work: the server answered ${xhr.status}.`);
});

document.addEventListener("htmx:sendError", ({ detail: { requestConfig: { verb, triggeringEvent } } }) => {
  if (verb !== "get") toast("The server cannot be reached, so that was not saved.");
  else if (triggeringEvent?.type === "click") toast("The server cannot be reached.");
});
