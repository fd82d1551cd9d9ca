// Small helpers for the page. Text only ever goes in as text nodes.

import type { Problem } from "./api.js";

type Child = Node | string;

export function byId<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function html(tag: string, className: string, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** Shows a problem in the element with this id, or hides the element if there is none. */
export function showProblem(id: string, problem?: Problem | null): void {
  const element = byId(id);
  element.hidden = !problem;
  element.replaceChildren();
  if (problem) element.append(html("strong", "", problem.message));
  if (problem?.help) element.append(html("span", "", problem.help));
}

export function onSubmit(id: string, action: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${`${count}` === "1" ? "" : "s"}`;
}

export function figure(value: number, decimals = 1): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  if (value >= 1e9) return value.toExponential(2);
  return value < 1000 ? value.toFixed(decimals) : value.toLocaleString("en", digits);
}

/** Never rounds a chance to nothing or to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995 && chance < 1 - 1e-9) return ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}
