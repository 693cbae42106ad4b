// Ties the audio, the waveform, the transcript and the faults together. It reads them from the page after every swap.
// Anything with data-seek (seconds) or data-turns (indices) plays from there and shows those turns when clicked.
// With data-tools (indices) it opens those tool calls too.

(() => {
  const player = document.querySelector(".player");
  const audio = player?.querySelector("audio");
  const canvas = player?.querySelector("canvas");
  const LEAD_IN = 0.3;
  const SPEEDS = [1, 1.25, 1.5, 2];
  let turns = [], picture, selected, position = 0, followFrom = 0;

  const all = (selector) => [...document.querySelectorAll(selector)];
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

  function readPage() {
    turns = all(".turn[data-start]").map((element) => ({
      element, role: element.dataset.role, start: +element.dataset.start, end: +(element.dataset.end ?? element.dataset.start),
    }));
    select(document.getElementById(selected) ?? document.querySelector(".fault.selected"));
    if (!canvas) return;
    const sound = JSON.parse(document.getElementById("sound").textContent);
    const swapped = document.querySelector(".turns")?.dataset.swapped !== undefined;
    if (swapped && sound.agentChannel !== null) sound.agentChannel = 1 - sound.agentChannel;
    const faults = all(".fault[data-start]:not(.dismissed)").map((element) => ({
      element, tone: element.dataset.tone, start: +element.dataset.start, end: +element.dataset.end,
    }));
    const parts = all("[data-part][data-start]").map(({ dataset }) => ({
      kind: dataset.part, label: dataset.label, start: +dataset.start, end: +dataset.end,
    }));
    picture = {
      faults,
      parts,
      duration: sound.duration,
      lanes: laneHeights(sound, turns, sound.duration, Math.max(1, Math.floor(canvas.clientWidth / 3))),
      colours: Object.fromEntries(["agent", "customer", "text", "muted", "danger", "warning", "info"].map((name) => [name, themeColour(name === "warning" ? "warning-mark" : name)])),
    };
    player.querySelector(".marks").replaceChildren(...faults.map(mark));
    player.querySelector(".parts").replaceChildren(...parts.map(band));
    show();
  }

  // The list of faults is the way to these for keyboards and screen readers.
  function mark({ element, tone, start }) {
    const dot = Object.assign(document.createElement("span"), { className: `mark ${tone}` });
    dot.title = `${element.querySelector(".open strong").textContent} (${element.querySelector(".code").textContent}) at ${clock(start)}`;
    dot.style.left = `${Math.min(100, start / picture.duration * 100)}%`;
    dot.addEventListener("click", () => openFault(element));
    return dot;
  }

  // The transcript lists these too. A queue or a hold has a row of its own, under what is heard in it.
  function band({ kind, label, start, end }) {
    const bar = Object.assign(document.createElement("span"), { className: kind, title: `${label} at ${clock(start)}` });
    bar.dataset.seek = start;
    bar.style.left = `${start / picture.duration * 100}%`;
    bar.style.width = `${(Math.min(end, picture.duration) - start) / picture.duration * 100}%`;
    if ((end - start) / picture.duration * canvas.clientWidth > label.length * 6.5) bar.textContent = label;
    return bar;
  }

  function show() {
    if (!canvas) return;
    drawWaveform(canvas, picture, position);
    canvas.setAttribute("aria-valuenow", Math.round(position));
    canvas.setAttribute("aria-valuetext", clock(position));
    player.querySelector(".time").textContent = clock(position);
    const current = turns.findLast(({ start }) => start <= position + LEAD_IN)?.element;
    if (!current || current.matches(".now")) return;
    document.querySelector(".turn.now")?.classList.remove("now");
    current.classList.add("now");
    if (Date.now() > followFrom) reveal(current);
  }

  function reveal(turn) {
    const pane = turn.closest(".turns");
    pane.scrollTop = turn.offsetTop - pane.clientHeight / 3;
  }

  function seek(seconds, play) {
    position = Math.max(0, Math.min(seconds, picture?.duration ?? 0));
    if (audio) audio.currentTime = position;
    if (audio && play) audio.play().catch(() => {}); // a browser may refuse to play before the first click on a page
    show();
  }

  function cue(element, play) {
    const named = (kind) => (element.dataset[`${kind}s`] ?? "").split(" ").map((index) => document.getElementById(`${kind}-${index}`)).filter(Boolean);
    const tools = named("tool"), cited = [...named("turn"), ...tools];
    tools.forEach((tool) => tool.querySelector("details")?.setAttribute("open", ""));
    const seconds = element.dataset.seek ?? cited[0]?.dataset.start;
    if (seconds !== undefined) seek(+seconds - LEAD_IN, play);
    if (!cited.length) return;
    all(".turns .cited").forEach((turn) => turn.classList.remove("cited"));
    cited.forEach((turn) => turn.classList.add("cited"));
    const shown = cited.findLast((turn) => +turn.dataset.start <= +seconds + LEAD_IN) ?? cited[0];
    reveal(shown);
    if (play) shown.scrollIntoView({ block: "nearest" });
  }

  function select(fault) {
    all(".fault.selected").forEach((other) => other.classList.remove("selected"));
    fault?.classList.add("selected");
    selected = fault?.id;
  }

  function openFault(fault) {
    fault.querySelector(".open").focus();
    fault.querySelector(".open").click();
  }

  const toggle = () => audio && (audio.paused ? audio.play() : audio.pause());

  function step(by) {
    const faults = all(".fault");
    const next = faults[faults.findIndex((fault) => fault.id === selected) + by];
    if (next) openFault(next);
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest(".fault")) select(target.closest(".fault"));
    if (target.closest("[data-seek], [data-turns]")) cue(target.closest("[data-seek], [data-turns]"), true);
    if (target.closest(".play")) toggle();
    if (target.closest(".speed")) {
      audio.playbackRate = SPEEDS[(SPEEDS.indexOf(audio.playbackRate) + 1) % SPEEDS.length];
      target.closest(".speed").textContent = `${audio.playbackRate}×`;
    }
  });

  document.addEventListener("keydown", (event) => {
    if (!isShortcut(event) || (event.key === " " && event.target.closest("button:not(.open, .who), summary, a"))) return;
    const action = {
      " ": toggle, ArrowLeft: () => seek(position - 5), ArrowRight: () => seek(position + 5), j: () => step(1), k: () => step(-1),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  // Someone who scrolls the transcript wants to read, not to be pulled back.
  for (const name of ["wheel", "touchmove"]) {
    document.addEventListener(name, ({ target }) => { if (target.closest(".turns")) followFrom = Date.now() + 5000; }, { passive: true });
  }

  // What a reviewer has opened stays open when a verdict redraws the page.
  let scrolled = 0, opened = [];
  document.addEventListener("htmx:beforeSwap", () => { opened = all(".tool details[open], details[open]:has(> .data)").map((details) => details.closest("[id]").id); });
  document.addEventListener("htmx:afterSwap", () => opened.forEach((id) => document.querySelector(`details#${id}, #${id} > details`)?.setAttribute("open", "")));
  document.addEventListener("htmx:beforeSwap", () => { scrolled = document.querySelector(".turns")?.scrollTop; });
  document.addEventListener("htmx:afterSwap", () => document.querySelector(".turns")?.scrollTo(0, scrolled));
  for (const name of ["htmx:afterSettle", "themechange"]) document.addEventListener(name, readPage);
  addEventListener("resize", readPage);

  canvas?.addEventListener("click", (event) => seek(event.offsetX / canvas.clientWidth * picture.duration));
  audio?.addEventListener("timeupdate", () => { position = audio.currentTime; show(); });
  for (const name of ["play", "pause"]) audio?.addEventListener(name, () => player.classList.toggle("playing", !audio.paused));
  audio?.addEventListener("error", () => toast("The recording could not be played."));

  readPage();
  const linked = document.getElementById(location.hash.slice(1));
  if (linked?.matches(".fault")) select(linked);
  if (linked?.matches(".turn")) cue({ dataset: { turns: linked.id.replace("turn-", "") } }, false);
  else if (linked?.matches(".tool")) cue({ dataset: { tools: linked.id.replace("tool-", "") } }, false);
  else if (selected) cue(document.querySelector(".fault.selected .open"), false);
})();
