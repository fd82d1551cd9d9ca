// Boards coming in: pasted text and links, opened files, and the boards to start from.

import { byId, html, isTextField, onSubmit, setText } from "../dom.js";
import { type Board, type Catalogue, problemOf, type Reading } from "../library/api.js";
import { Lane } from "../library/lane.js";
import { dismiss, mention, offer, report } from "../notice.js";
import { momentInLink } from "../state/address.js";
import { keepField } from "../state/kept.js";
import { linkIn } from "../state/link.js";
import type { Store } from "../state/store.js";

/** Something to read, and all that was said about how. Nothing carries over to the next. */
interface Source {
  /** Such as a file's name. A built-in board has none, and needs no summary. */
  name: string;
  bytes: Uint8Array;
  settings: Board["settings"];
}

export class Opener {
  private readonly lane = new Lane("Reading");
  private readonly text = byId<HTMLTextAreaElement>("text");
  private readonly caseField = byId<HTMLInputElement>("case");
  private shown: Source | undefined;
  /** What the box held when it was last read, or when the page opened. */
  private lastInBox: string;

  /** `takeCode` gets a text that turns out to be a solution. */
  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
    private readonly takeCode: (code: string) => void,
  ) {
    const formats = catalogue.formats.map(
      ({ name, summary }) => new Option(`${name}: ${summary}`, name),
    );
    byId("read-format").append(...formats);
    keepField(this.text);
    this.lastInBox = this.text.value;
    store.watch(["board"], () => {
      if (this.lane.drop()) mention("The reading was stopped, so that this board stays.");
      byId("reading").hidden = true;
    });

    onSubmit("paste", () => this.readBox());
    this.text.addEventListener("paste", () => {
      // A text that has been read makes way for the next. One that is being edited stays.
      if (this.text.value !== this.lastInBox) return;
      this.text.select();
      for (const choice of choices()) choice.value = "";
    });
    this.text.addEventListener("input", (event) => {
      if ((event as InputEvent).inputType === "insertFromPaste") this.readBox();
    });
    this.caseField.addEventListener("change", () => {
      if (this.shown) void this.read(withSetting(this.shown, "case", this.caseField.value));
    });
    for (const button of document.querySelectorAll<HTMLElement>("[data-input]")) {
      button.addEventListener("click", () => this.readText(button.dataset.input ?? "", ""));
    }
    document.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text");
      if (!pasted || isTextField(event.target)) return;
      if (store.now.tab === "check" && !linkIn(pasted)) takeCode(pasted);
      else this.readText(pasted, "the pasted text");
    });
    this.setUpFiles();
  }

  private setUpFiles(): void {
    const chooser = byId<HTMLInputElement>("file");
    const open = async (file: File | undefined) => {
      const bytes = await file?.arrayBuffer().catch(() => report(UNREADABLE));
      chooser.value = "";
      if (file && bytes)
        await this.read({ name: file.name, bytes: new Uint8Array(bytes), settings: {} });
    };
    byId("open").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => open(chooser.files?.[0]));
    // Left alone, a dropped file would take the page's place.
    const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
    document.addEventListener("drop", async (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (this.store.now.tab === "check") this.takeCode(await file.text());
      else await open(file);
    });
  }

  private readBox(): void {
    this.lastInBox = this.text.value;
    const chosen = choices().map(({ id, value }) => [id.replace("read-", ""), value]);
    const settings = Object.fromEntries(chosen.filter(([, value]) => value?.trim()));
    this.readText(this.text.value, "the text", settings);
  }

  private readText(text: string, name: string, settings = {}): void {
    const link = linkIn(text);
    const linked = link === undefined ? undefined : momentInLink(link, this.catalogue);
    if (linked?.problem) report(linked.problem);
    else if (linked) this.store.commit(linked.answer);
    else void this.read({ name, bytes: new TextEncoder().encode(text), settings });
  }

  /** Every way in ends here. A text that is hardly a board is only offered. */
  private async read(source: Source): Promise<void> {
    const request = { settings: source.settings, present: this.store.now.board };
    const outcome = await this.lane.ask("read", request, source.bytes);
    if (outcome?.problem) {
      report(outcome.problem, ({ setting, value }) => {
        if (setting === "command") this.takeCode(new TextDecoder().decode(source.bytes));
        else void this.read(withSetting(source, setting, value));
      });
    }
    const reading = outcome?.answer;
    if (!reading) return;
    const take = () => this.show(source, reading);
    if (reading.is_clearly_a_board || "case" in source.settings) take();
    else
      offer("That may not be a board, so yours stays.", `It reads as ${reading.read}.`, {
        words: "Use it",
        take,
      });
  }

  private show(source: Source, reading: Reading): void {
    const { board, judge, format, read, notes, cases } = reading;
    this.store.open({ board, judge, tab: "files" });
    dismiss();
    this.shown = source;
    byId("reading").hidden = !source.name;
    setText("read-as", `Read ${source.name} as ${format}: ${read}.`);
    byId("read-notes").replaceChildren(...notes.map((note) => html("p", "", note)));
    byId("case-choice").hidden = cases < 2;
    [this.caseField.max, this.caseField.value] = [`${cases}`, `${reading.case}`];
    setText("cases", `of ${cases}`);
    byId("reading").scrollIntoView({ block: "nearest" });
  }
}

const UNREADABLE = problemOf("The file could not be read.", "It may be a folder, or have moved.");

/** The fields under the box, which say how to read it. */
function choices(): HTMLInputElement[] {
  return ["read-format", "read-size"].map((id) => byId<HTMLInputElement>(id));
}

function withSetting(source: Source, name: string, value: string): Source {
  return { ...source, settings: { ...source.settings, [name]: value } };
}
