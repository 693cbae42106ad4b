// The rubric page: rows that come and go, and the "Try a phrase" panel that follows the phrase being written.

const form = document.getElementById("rubric");
const trial = document.getElementById("trial");
const audio = document.querySelector(".trial audio");
let source = null; // the field whose phrase is being tried
let playing = null; // the button of the example being heard
let rowsAdded = 0;

if (form.hasAttribute("data-read-only")) for (const control of form.elements) control.disabled = true;

function markUnsaved() {
  form.toggleAttribute("data-unsaved", true);
}

function addRow(list) {
  const rows = list.querySelector(":scope > [data-rows]");
  const key = `n${Date.now()}x${rowsAdded++}`;
  rows.insertAdjacentHTML("beforeend", list.querySelector(":scope > template").innerHTML.replaceAll("__key__", key));
  rows.lastElementChild.querySelector("input:not([type=hidden]), textarea").focus();
}

function lineAtCaret(field) {
  return field.value.split("\n")[field.value.slice(0, field.selectionStart).split("\n").length - 1];
}

// A phrase is tried with all its wordings; in a list of separate phrases, the line being written is.
function tryFrom(field) {
  const row = field.closest(".phrase");
  const wanted = {
    say: row ? field.value : lineAtCaret(field),
    speaker: row ? row.querySelector("[name$=-speaker]").value : field.dataset.try,
    language: row ? row.querySelector("[name$=-language]").value : "",
  };
  source = field;
  if (Object.entries(wanted).every(([name, value]) => trial.elements[name].value === value)) return;
  for (const [name, value] of Object.entries(wanted)) trial.elements[name].value = value;
  trial.dispatchEvent(new Event("input"));
}

function addWording(wording) {
  const field = source?.isConnected ? source : trial.elements.say;
  field.value = `${field.value.trimEnd()}\n${wording}`;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function togglePlay(button) {
  const wasPlaying = playing === button;
  stop();
  if (wasPlaying) return;
  const start = Math.max(0, Number(button.dataset.start) - 1);
  const end = Number(button.dataset.end || start + 8) + 0.5;
  audio.src = `${button.dataset.audio}#t=${start},${end}`;
  playing = button;
  button.ariaPressed = "true";
  audio.play().catch((error) => {
    if (error.name === "AbortError") return;
    stop();
    toast("This recording cannot be played.");
  });
}

function stop() {
  audio.pause();
  if (playing) playing.ariaPressed = "false";
  playing = null;
}

audio.addEventListener("pause", () => audio.paused && stop());
document.addEventListener("htmx:beforeSwap", stop);

for (const type of ["input", "focusin", "keyup", "click"]) {
  form.addEventListener(type, ({ target }) => {
    const field = (target.closest(".phrase") ?? target.parentElement)?.querySelector(":scope > [data-try]");
    if (field && target.matches("textarea, select")) tryFrom(field);
  });
}
trial.addEventListener("input", ({ target }) => {
  if (target === trial.elements.say) source = null;
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.matches("[data-add]")) addRow(button.closest("[data-list]"));
  if (button.matches("[data-remove]")) button.closest("[data-row]").remove();
  if (button.matches("[data-add], [data-remove]")) markUnsaved();
  if (button.matches("[data-paste]")) {
    const box = button.closest("[data-list]").querySelector(":scope > label");
    box.hidden = false;
    box.control.focus();
  }
  if (button.dataset.wording) addWording(button.dataset.wording);
  if (button.dataset.audio) togglePlay(button);
});

form.addEventListener("input", markUnsaved);
form.addEventListener("submit", () => form.removeAttribute("data-unsaved"));
addEventListener("beforeunload", (event) => form.hasAttribute("data-unsaved") && event.preventDefault());
