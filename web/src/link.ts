// A moment as the text after an address's `#`. The format is frozen: `docs/playground.md` gives
// it, and a change of meaning needs a new version beside this one.

import { SETTINGS, type Settings } from "./api.js";
import { LAST_STEP, MOST_PLAYERS, type Moment, OPENING, OVERLAYS, TABS } from "./store.js";

const VERSION = "1";
/** Every current browser takes an address this long. */
const MOST_CHARACTERS = 60_000;

type Fields = [name: string, value: string][];

/** `undefined` if the board is too large for an address. */
export function encode(moment: Moment): string | undefined {
  const { board, judge, tab, overlay, solver, step, players } = moment;
  if (board.pairs.length > MOST_CHARACTERS) return undefined;
  const fields: Fields = [
    ["v", VERSION],
    ...SETTINGS.map((name): Fields[number] => [name, board.settings[name]]),
    ["pairs", board.pairs.join(".")],
    ...Object.entries({ judge, tab, overlay, solver, step: `${step}`, players: `${players}` }),
  ];
  const link = new URLSearchParams([...fields, ["sum", checksum(fields)]]).toString();
  return link.length <= MOST_CHARACTERS ? link : undefined;
}

/** Throws an `Error` that says what is wrong. The board is still for the library to check. */
export function decode(link: string): Moment {
  const values = new URLSearchParams(link);
  const version = values.get("v") ?? "";
  if (/^\d{1,4}$/.test(version) && version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  }
  const fields: Fields = [...values].filter(([name]) => name !== "sum");
  if (version !== VERSION || values.get("sum") !== checksum(fields)) {
    throw new Error("part of it is missing or changed");
  }
  const required = (name: string): string => {
    const value = values.get(name);
    if (value === null) throw new Error(`it has no \`${name}\``);
    return value;
  };
  const oneOf = <T extends string>(name: string, choices: readonly T[], usual: T): T => {
    const choice = choices.find((choice) => choice === (values.get(name) ?? usual));
    if (!choice) throw new Error(`its \`${name}\` is not one of ${choices.join(", ")}`);
    return choice;
  };
  const whole = (name: string, least: number, most: number, usual: number): number => {
    const value = Number(values.get(name) ?? usual);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new Error(`its \`${name}\` is not a whole number from ${least} to ${most}`);
  };
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, required(name)])) as Settings;
  return {
    board: { settings, pairs: required("pairs").split(".").filter(Boolean) },
    judge: values.get("judge") ?? "",
    tab: oneOf("tab", TABS, OPENING.tab),
    overlay: oneOf("overlay", OVERLAYS, OPENING.overlay),
    solver: values.get("solver") ?? OPENING.solver,
    step: whole("step", 0, LAST_STEP, OPENING.step),
    players: whole("players", 1, MOST_PLAYERS, OPENING.players),
  };
}

/** 32-bit FNV-1a. Without it, a link that was cut short could open as some other valid board. */
function checksum(fields: Fields): string {
  const text = fields.map(([name, value]) => `${name}=${value}`).join("&");
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
