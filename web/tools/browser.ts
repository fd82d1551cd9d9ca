// Chromium and a server of its own, and the moves that a user makes on the page.

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { startServer } from "./server.js";

const NO_BACKGROUND_TRAFFIC = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export class Site {
  /** Script errors and requests to anywhere else, from every page so far. */
  readonly faults: string[] = [];

  private constructor(
    private readonly browser: Browser,
    readonly address: string,
    private readonly stopServer: () => void,
  ) {}

  static async start(): Promise<Site> {
    const executablePath = process.env.CHROMIUM;
    if (!executablePath) throw new Error("set CHROMIUM to the browser's program");
    const browser = await chromium.launch({ executablePath, args: NO_BACKGROUND_TRAFFIC });
    const { server, address } = await startServer(0);
    return new Site(browser, address, () => server.close());
  }

  /** A page in a fresh profile, once it shows an answer. */
  async open(hash = "", options: BrowserContextOptions = {}): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 860 }, ...options });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.faults.push(message.text());
    });
    page.context().on("request", (request) => {
      if (!request.url().startsWith(this.address)) this.faults.push(request.url());
    });
    await page.goto(this.address + hash);
    await page.locator("#fewest:not(:empty)").waitFor();
    await page.locator("#mean:not(:empty)").waitFor();
    return page;
  }

  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    this.stopServer();
  }
}

export async function centreOf(page: Page, square: number): Promise<[x: number, y: number]> {
  const box = await page.locator(`[data-layer=squares] [data-square="${square}"]`).boundingBox();
  if (!box) throw new Error(`square ${square} is not drawn`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Presses on one square and moves to another, without letting go. */
export async function pull(page: Page, from: number, to: number): Promise<void> {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 4 });
}

export async function drag(page: Page, from: number, to: number): Promise<void> {
  await pull(page, from, to);
  await page.mouse.up();
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole("tab", { name }).click();
}

export async function paste(page: Page, text: string, flags = ""): Promise<void> {
  await openTab(page, "Paste");
  await page.fill("#text", text);
  await page.fill("#flags", flags);
  await page.getByRole("button", { name: "Read it" }).click();
}
