// Sends dropped files to the API one call at a time, so that a bad file is refused alone.

(() => {
  const form = document.getElementById("upload");
  const input = form.querySelector("input[type=file]");
  const TRANSCRIPT = /\.(json|vcon|vtt|srt|txt|csv|tsv|docx|xlsx)$/i;
  const SEVERAL = /\.(zip|jsonl|ndjson)$/i;
  const SIDE = /[-_. ](agent|customer|caller)$/i;
  let sending = Promise.resolve();

  // Files that share a name are one call: a.wav with a.json, or a-agent.wav with a-customer.wav.
  function groupIntoCalls(files) {
    const groups = Map.groupBy(files, (file) => SEVERAL.test(file.name) ? file : stem(file).replace(SIDE, ""));
    return [...groups.values()].flatMap((group) => {
      const fields = group.map(fieldOf);
      const kinds = fields.toSorted().join();
      const isOneCall = ["file,transcript", "agentFile,customerFile", "agentFile,customerFile,transcript"].includes(kinds);
      return isOneCall ? [group.map((file, at) => [fields[at], file])] : group.map((file) => [["file", file]]);
    });
  }

  const stem = (file) => file.name.replace(/\.[^.]*$/, "");

  function fieldOf(file) {
    if (TRANSCRIPT.test(file.name)) return "transcript";
    const side = stem(file).match(SIDE)?.[1].toLowerCase();
    return side ? (side === "agent" ? "agentFile" : "customerFile") : "file";
  }

  function add(files) {
    for (const parts of groupIntoCalls([...files])) {
      const row = document.getElementById("sending-row").content.firstElementChild.cloneNode(true);
      row.querySelector("strong").textContent = parts.map(([, file]) => file.name).join(" + ");
      document.getElementById("sending").append(row);
      const body = new FormData(form);
      parts.forEach(([field, file]) => body.append(field, file));
      if (parts.some(([, file]) => file.size > +form.dataset.limit)) refuse(row, form.dataset.tooLarge);
      else sending = sending.then(() => send(body, row));
    }
  }

  function send(body, row) {
    return new Promise((done) => {
      const request = new XMLHttpRequest();
      request.open("POST", form.action);
      request.responseType = "json";
      request.upload.onprogress = ({ loaded, total }) => { row.querySelector("progress").value = loaded / total; };
      request.onloadend = () => {
        if (request.status === 201) {
          report(row, request.response);
          htmx.trigger(document.body, "uploaded");
        } else {
          refuse(row, Object.values(request.response ?? {}).flat().join(" ") || "The upload did not reach the server.");
        }
        done();
      };
      request.send(body);
    });
  }

  // A file of several calls keeps its row, which says what became of them.
  function report(row, { calls, refused }) {
    if (calls.length === 1 && !refused.length) return row.remove();
    const taken = `${calls.length} ${calls.length === 1 ? "call" : "calls"} uploaded`;
    const lines = [refused.length ? `${taken}, ${refused.length} refused:` : `${taken}.`, ...refused.map(({ call, detail }) => `${call}: ${detail}`)];
    row.classList.toggle("warning", refused.length > 0);
    row.querySelector("progress").replaceWith(...lines.map(paragraph));
  }

  const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });

  function refuse(row, reason) {
    row.classList.add("danger");
    row.querySelector("progress").replaceWith(paragraph(reason));
  }

  input.addEventListener("change", () => { add(input.files); input.value = ""; });
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") add(event.dataTransfer.files);
    });
  }
  addEventListener("beforeunload", (event) => { if (document.querySelector("#sending progress")) event.preventDefault(); });
})();
