// Sorting and filtering. Every page reads in full without this script.
// The view is a function of the address, so it survives a reload, a link and Back.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const form = document.querySelector("form.filters");
const tables = all("table.sortable");
const firstOrder = tables.map((table) => [...table.tBodies[0].rows]);

const SCALES = {
  KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40, PiB: 2 ** 50,
  us: 1e3, ms: 1e6, s: 1e9,
};
const collator = new Intl.Collator("en", { numeric: true });

// A figure sorts by its amount, whatever its unit. Changes sort as ratios, so "same" is 1.
function sortKey(cell) {
  if ("sort" in cell.dataset) return cell.dataset.sort && Number(cell.dataset.sort);
  const text = cell.textContent.trim().replace(/(?<=\d),(?=\d{3})/g, "");
  if (cell.matches(".name, .prose")) return text;
  if (cell.matches(".severity")) return ["severe", "major", "minor"].indexOf(text) + 1 || "";
  const match = text.match(/^([+-]?[\d.]+) ?(\S*)/);
  if (match) return match[2] === "%" ? 1 + match[1] / 100 : match[1] * (SCALES[match[2]] ?? 1);
  if (!cell.matches(".figure")) return text;
  return text === "same" || text === "~" ? 1 : "";
}

// `order` is a column's title, after a minus sign if it descends.
function sort(table, rows, order) {
  const sign = order.startsWith("-") ? -1 : 1;
  const headings = [...table.tHead.rows[0].cells];
  const column = headings.findIndex((each) => nameOf(each) === order.replace(/^-/, ""));
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column]?.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => [column < 0 ? "" : sortKey(row.cells[column]), row]);
  keyed.sort(([a], [b]) => {
    if (a === "" || b === "") return (a === "") - (b === ""); // The unknown goes last.
    const areNumbers = typeof a === "number" && typeof b === "number";
    return sign * (areNumbers ? a - b : collator.compare(a, b));
  });
  for (const [, row] of keyed) table.tBodies[0].append(row);
}

const nameOf = (heading) => heading.textContent.trim().replace(/^-+/, "") || "name";
const folded = (text) => text.toLowerCase().replaceAll("_", "-");

function filter(text, verdict) {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const isActive = Boolean(words.length || verdict);
  const items = all("[data-names]");
  const pageName = document.body.matches(".narrow") ? document.querySelector("h1").textContent : "";
  const wanted = new Set(items.filter(({ dataset }) =>
    words.every((word) => folded(`${pageName} ${dataset.names}`).includes(word))
    && (!verdict || dataset.verdicts.split(" ").includes(verdict))));
  const isEmpty = (some) => isActive && !some.some((item) => wanted.has(item));

  for (const item of items) {
    if (item.matches("td")) item.classList.toggle("faded", !wanted.has(item));
    else item.hidden = !wanted.has(item);
  }
  // A grid keeps the lines and columns that have a wanted square.
  for (const grid of all("table.grid")) {
    const lines = [...grid.tBodies[0].rows];
    for (const line of lines) line.hidden = isEmpty([...line.cells]);
    for (let column = 1; column < grid.rows[0].cells.length; column++) {
      const hidden = isEmpty(lines.map((line) => line.cells[column]));
      for (const line of grid.rows) line.cells[column].hidden = hidden;
    }
  }
  for (const group of all(":is(section, details.more):has([data-names])")) {
    group.hidden = isEmpty(all("[data-names]", group));
    if (isActive && group.matches("details")) group.open = true;
  }
  form.querySelector("output").value = isEmpty(items) ? "Nothing matches." : "";
}

const view = () => new URLSearchParams(location.hash.slice(1));

function show() {
  const asked = view();
  tables.forEach((table, n) => sort(table, firstOrder[n], asked.get(`sort${n}`) ?? ""));
  if (!form) return;
  for (const control of [form.q, form.verdict]) {
    const value = asked.get(control.name) ?? "";
    if (control.value !== value) control.value = value;
  }
  if (form.verdict.selectedIndex < 0) form.verdict.value = "";
  filter(form.q.value, form.verdict.value);
}

function change(name, value) {
  const asked = view();
  if (value) asked.set(name, value);
  else asked.delete(name);
  history.replaceState(null, "", `#${asked}`);
  show();
}

tables.forEach((table, n) => {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => {
      const descends = heading.getAttribute("aria-sort") === "ascending";
      change(`sort${n}`, (descends ? "-" : "") + nameOf(heading));
    });
  }
});

if (form) {
  form.hidden = false;
  for (const event of ["input", "change"]) {
    form.addEventListener(event, ({ target }) => {
      // Leaving the field changes nothing, and must not move a link from under the pointer.
      if (target.value !== (view().get(target.name) ?? "")) change(target.name, target.value);
    });
  }
  form.addEventListener("submit", (event) => event.preventDefault());
}
for (const event of ["pageshow", "hashchange"]) addEventListener(event, show);
show();
