// Sorting and filtering. Every page reads in full without this script.
"use strict";

const SCALES = {
  KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40, PiB: 2 ** 50,
  us: 1e3, ms: 1e6, s: 1e9,
};

// A figure sorts by its amount, whatever its unit. Changes sort as ratios, so "same" is 1.
function sortKey(cell) {
  if (cell.dataset.sort) return Number(cell.dataset.sort);
  const text = cell.textContent.trim();
  if (!cell.classList.contains("figure")) return text;
  if (text === "same" || text === "~") return 1;
  const match = text.replaceAll(",", "").match(/^([+-]?[\d.]+) ?(\S*)/);
  if (!match) return "";
  const [, number, unit] = match;
  return unit === "%" ? 1 + number / 100 : number * (SCALES[unit] ?? 1);
}

const collator = new Intl.Collator("en", { numeric: true });

function sortBy(table, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const body = table.tBodies[0];
  const keyed = [...body.rows].map((row) => [sortKey(row.cells[heading.cellIndex]), row]);
  keyed.sort(([a], [b]) => {
    if (a === "" || b === "") return (a === "") - (b === ""); // The unknown goes last.
    return sign * (typeof a === "number" ? a - b : collator.compare(a, b));
  });
  for (const [, row] of keyed) body.append(row);
}

function filter(form) {
  const text = form.querySelector("input").value.trim().toLowerCase();
  const verdict = form.querySelector("select").value;
  const table = form.parentElement.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  const matches = (cell) => cell.textContent.toLowerCase().includes(text);
  // In the grid the text may name patterns instead, and then it picks their columns.
  const headings = [...table.tHead.rows[0].cells];
  const byColumn = table.matches(".grid") && !rows.some((row) => matches(row.cells[0]))
    && headings.slice(1).some(matches);
  for (const row of table.rows) {
    for (const cell of row.cells) {
      cell.hidden = byColumn && cell.cellIndex > 0 && !matches(headings[cell.cellIndex]);
    }
  }
  for (const row of rows) {
    const wanted = !verdict || row.querySelector(`td:not([hidden]) .badge.${verdict}`);
    row.hidden = !(wanted && (byColumn || matches(row.cells[0])));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  form.querySelector("output").value = shown < rows.length ? `${shown} of ${rows.length}` : "";
}

for (const table of document.querySelectorAll("table.sortable")) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(table, heading));
  }
}

for (const form of document.querySelectorAll("form.filters")) {
  for (const event of ["input", "change"]) form.addEventListener(event, () => filter(form));
  form.addEventListener("submit", (event) => event.preventDefault());
}
