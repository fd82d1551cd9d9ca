// Boards in and out: pasted text, opened files, and downloads.

import { byId, html, onSubmit, setText, showProblem } from "./dom.js";
import { Lane } from "./lane.js";
import type { Store } from "./store.js";

export function setUpFiles(store: Store): void {
  const lane = new Lane("Reading");
  const text = byId<HTMLTextAreaElement>("text");
  const caseField = byId<HTMLInputElement>("case");
  const chooser = byId<HTMLInputElement>("file");
  /** A file stays the input until the text is edited, so that its other cases can be chosen. */
  let opened: { bytes: Uint8Array; name: string } | undefined;

  const read = async (chosen: Record<string, string> = {}) => {
    setText("read-as", "");
    const { flags, stray } = parseFlags(byId<HTMLInputElement>("flags").value);
    if (stray !== undefined) {
      const help = "write flags as on the command line, such as --judge leetcode --size 30";
      return showProblem("paste-problem", { message: `\`${stray}\` is not a flag`, help });
    }
    const bytes = opened?.bytes ?? new TextEncoder().encode(text.value);
    const outcome = await lane.ask("read", bytes, { ...flags, ...chosen });
    if (!outcome) return;
    showProblem("paste-problem", outcome.problem);
    if (!outcome.answer) return;
    const { board, judge, format, cases } = outcome.answer;
    store.commit({ board, judge });
    setText("read-as", `Read ${opened ? `${opened.name} ` : ""}as ${format}.`);
    byId("case-choice").hidden = cases < 2;
    [caseField.max, caseField.value] = [`${cases}`, `${outcome.answer.case}`];
    setText("cases", `of ${cases}`);
  };
  const readText = (input: string) => {
    [text.value, opened] = [input, undefined];
    return read();
  };

  onSubmit("paste", () => read());
  text.addEventListener("input", (event) => {
    opened = undefined;
    if ((event as InputEvent).inputType === "insertFromPaste") void read();
  });
  caseField.addEventListener("change", () => read({ case: caseField.value }));
  byId("open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    opened = { bytes: new Uint8Array(await file.arrayBuffer()), name: file.name };
    [text.value, chooser.value] = ["", ""];
    await read();
  });
  for (const button of document.querySelectorAll<HTMLElement>("[data-input]")) {
    button.addEventListener("click", () => readText(button.dataset.input ?? ""));
  }
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || (event.target as Element).closest?.("input, textarea")) return;
    store.set({ tab: "files" });
    void readText(pasted);
  });
  setUpDownloads(store);
}

function parseFlags(line: string): { flags: Record<string, string>; stray?: string } {
  const flags: Record<string, string> = {};
  const words = line.split(/[\s=]+/).filter(Boolean);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "--chain" || word === "--no-chain") flags.chain = `${word === "--chain"}`;
    else if (word.startsWith("--")) flags[word.slice(2)] = words.shift() ?? "";
    else return { flags, stray: word };
  }
  return { flags };
}

function setUpDownloads(store: Store): void {
  const lane = new Lane("Making the file");
  for (const button of document.querySelectorAll<HTMLElement>("[data-download]")) {
    const kind = button.dataset.download ?? "";
    button.addEventListener("click", async () => {
      const marked = byId<HTMLInputElement>("with-overlay").checked;
      const { board, overlay } = store.now;
      const outcome = await lane.ask("file", board, marked ? overlay : "none", kind);
      showProblem("download-problem", outcome?.problem);
      if (!outcome?.answer) return;
      const link = html("a", "") as HTMLAnchorElement;
      link.href = URL.createObjectURL(new Blob([outcome.answer]));
      link.download = `board.${kind}`;
      link.click();
      // Some browsers only begin to read it once the user has chosen a folder.
      window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
  }
}
