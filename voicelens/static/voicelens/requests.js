// Keeps a page true on a slow or broken line. Every hx-post goes out after the one before it has been answered, with the
// values that it had when it was made, so the last answer on screen is the latest. Its hx-target needs an id.

(() => {
  const waiting = []; // the first is on its way
  const reads = new Set(); // GET requests on their way
  const inherited = (element, name) => element.closest(`[${name}]`)?.getAttribute(name);
  const isPoll = (element) => /\bevery\b/.test(element.getAttribute("hx-trigger") ?? "");

  function valuesOf(element, submitter) {
    const form = element.closest("form");
    const values = form ? new FormData(form) : new FormData();
    const button = submitter ?? element;
    if (button.matches("button[name]")) values.append(button.name, button.value);
    for (const [name, value] of Object.entries(JSON.parse(inherited(element, "hx-vals") ?? "{}"))) values.set(name, value);
    return values;
  }

  document.addEventListener("htmx:confirm", (event) => {
    const { elt, path, verb, target, triggeringEvent, question } = event.detail;
    if (verb !== "post" || elt === document.body) return;
    event.preventDefault();
    const values = valuesOf(elt, triggeringEvent?.submitter);
    const key = `${path}?${new URLSearchParams(values)}`;
    if (key === waiting.at(-1)?.key || (question && !confirm(question))) return;
    for (const close of document.querySelectorAll(".toasts [data-dismiss]")) close.parentElement.remove();
    const busy = triggeringEvent?.submitter ?? elt;
    busy.classList.add("htmx-request");
    waiting.push({
      key, path, values, busy, target,
      swap: inherited(elt, "hx-swap"),
      select: inherited(elt, "hx-select"),
      typed: drafts.of(elt.closest("[data-draft]")),
    });
    if (waiting.length === 1) sendAll();
  });

  async function sendAll() {
    while (waiting.length) {
      const { path, values, busy, target, swap, select } = waiting[0];
      const shown = document.getElementById(target.id) ?? target;
      for (const read of reads) if (read.target === shown) read.xhr.abort();
      // The body sends it, because an earlier answer may have replaced the element that asked. A failure has its toast.
      await htmx.ajax("post", path, { source: document.body, target: shown, swap, select, values }).catch(() => {});
      busy.classList.remove("htmx-request");
      waiting.shift();
    }
  }

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig, target } }) => {
    const onward = xhr.getResponseHeader("HX-Redirect");
    const signedOut = onward && new URL(onward, location).pathname === document.body.dataset.login;
    if (signedOut) waiting.length = 0;
    if (requestConfig.verb !== "post" || !waiting.length || xhr.status >= 300) return;
    const { typed, busy } = waiting[0];
    const dialog = busy.closest("dialog"); // none if it shows something else by now
    drafts.saved(typed);
    if (onward) waiting.length = 0;
    // A dialog's form that changed the page behind it has done its job.
    if (dialog && !dialog.contains(target)) drafts.closeOrRefresh(dialog);
  });

  addEventListener("beforeunload", (event) => { if (waiting.length > 1) event.preventDefault(); });

  // A refresh must neither overtake a change nor replace the list that a new filter is about to fill.
  document.addEventListener("htmx:beforeRequest", (event) => {
    const { xhr, target, requestConfig: { verb, elt } } = event.detail;
    if (verb !== "get") return;
    const rivals = [...reads].filter((read) => read.target === target);
    const changing = waiting.some((change) => change.target.id === target.id);
    if (isPoll(elt) && (changing || rivals.length)) return event.preventDefault();
    for (const rival of rivals) rival.xhr.abort();
    const read = { xhr, target };
    reads.add(read);
    xhr.addEventListener("loadend", () => reads.delete(read));
  });

  // A list that a filter could not fetch must not stay on show under it.
  for (const name of ["htmx:sendError", "htmx:responseError"]) {
    document.addEventListener(name, ({ detail: { target, requestConfig: { verb, elt } } }) => {
      if (verb !== "get" || !elt.matches("form") || !target.id) return;
      const failed = document.getElementById("not-loaded").content.firstElementChild.cloneNode(true);
      failed.querySelector("button").addEventListener("click", () => elt.requestSubmit());
      const bare = Object.assign(document.createElement(target.tagName), { id: target.id });
      bare.append(failed);
      target.replaceWith(bare);
    });
  }

  // A swap leaves the page where it was scrolled to, and what was unfolded, unfolded.
  let before;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) Object.assign(detail, { shouldSwap: false, isError: detail.xhr.status >= 400 });
    before = { x: scrollX, y: scrollY, open: [...document.querySelectorAll("details[id][open]")].map(({ id }) => id) };
  });
  document.addEventListener("htmx:afterSwap", () => {
    for (const id of before.open) document.getElementById(id)?.setAttribute("open", "");
    scrollTo(before.x, before.y);
  });

  // Back must show what is true now.
  addEventListener("pageshow", ({ persisted }) => { if (persisted) location.reload(); });

  // A page that chose what to show names the address that shows it again.
  const address = document.querySelector("[data-address]")?.dataset.address;
  if (address) history.replaceState(null, "", address);
})();
