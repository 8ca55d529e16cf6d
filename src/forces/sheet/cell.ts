/** How a cell is kept from running as a formula, and how that is undone. */

/** After a semicolon too, since a spreadsheet that expects semicolons starts a new cell there. */
const FORMULA = /(^|;)(?=['" ]{0,200}[=+\-@])/g;
const GUARDED = /(^|;)'(?=['" ]{0,200}[=+\-@])/g;

export function guardCell(text: string): string {
  return text.replace(FORMULA, "$1'");
}

/** Also unwraps `="5/5/2"`, which MegaMek writes to keep Excel from making a date of it. */
export function plainCell(cell: string): string {
  const text = cell.trim();
  if (text.length > 2 && text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1).trim();
  return text.includes("'") ? text.replace(GUARDED, '$1') : text;
}
