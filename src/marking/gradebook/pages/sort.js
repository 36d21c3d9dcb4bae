// A click on a heading sorts the table by that column, and another reverses it. The history keeps the choice for Back.
"use strict";
const headings = Array.from(document.querySelectorAll("thead th"));
const body = document.getElementsByTagName("tbody")[0];
const collator = new Intl.Collator(undefined, { numeric: true });

/** @type {(column: number, sign: number) => void} */
const sortBy = (column, sign) => {
  const heading = headings[column];
  /** @type {(row: HTMLTableRowElement) => string} */
  const text = (row) => row.cells[column].textContent || "";
  // An empty score comes before 0.
  /** @type {(a: string, b: string) => number} */
  const byNumber = (a, b) => Number(a || -1) - Number(b || -1);
  const compare = heading.classList.contains("number") ? byNumber : collator.compare;
  body.append(...Array.from(body.rows).sort((a, b) => sign * compare(text(a), text(b))));
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  history.replaceState({ column, sign }, "");
};

headings.forEach((heading, column) =>
  heading.addEventListener("click", () => sortBy(column, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1)),
);
const chosen = history.state?.column < headings.length ? history.state : { column: 0, sign: 1 };
sortBy(chosen.column, chosen.sign);
