import { LIMITS } from '../config/limits.ts';
import {
  checkLayout,
  findTables,
  formatColumn,
  headingRowOf,
  withChosenColumns,
  type Headed,
  type Layout,
} from './headings.ts';
import type { Entry, Importer, Table } from './importer.ts';
import { startsWithNumber } from './numbers.ts';
import { Unreadable, type TableChoices } from './problems.ts';
import { RowReader, type Reason } from './rows.ts';
import {
  cellIn,
  formatList,
  formatRows,
  nameOf,
  numberOf,
  rowsOf,
  type Row,
  type Sheet,
  type Workbook,
} from './sheet.ts';

/** How a file was read, as far as the reading got. */
export interface Reading {
  sheet: Sheet;
  rows: readonly Row[];
  layout?: Layout;
  scale?: number;
  /** The rows that were used. */
  table?: Table;
  readonly skipped: Map<number, Reason>;
  readonly notes: string[];
}

/** Headings are looked for in this many of a file's cells, not counting the rows of its tables. */
const HEADING_CELLS = 30_000;
const ROWS_ABOVE = 20;
const CELLS_ABOVE = 50;

interface Searched {
  readonly sheet: Sheet;
  readonly rows: readonly Row[];
  readonly tables: readonly Headed[];
}

/** Finds a table and reads its rows, filling in `reading` as it goes. Throws Unreadable. */
export function readTable(
  workbook: Workbook,
  importer: Importer,
  chosen: TableChoices,
  reading: Reading,
): Table {
  const note = (text: string): void => void reading.notes.push(text);
  const { sheet, rows, tables } = findSheet(workbook, importer, chosen, note);
  Object.assign(reading, { sheet, rows });
  const known = tables.length === 0 && !chosen.columns ? importer.recognise?.(rows) : undefined;
  const choices = { ...chosen, ...known?.choices, scale: chosen.scale ?? known?.choices.scale };
  if (known) note(known.note);
  checkChoices(choices, importer);

  const [from, to] = choices.rows ?? [0, Infinity];
  const found =
    tables.findLast((table) => headingRowOf(table) <= from) ??
    tables.find((table) => headingRowOf(table) <= to);
  const layout = withChosenColumns(found, rows, importer, choices);
  Object.assign(reading, { layout, scale: choices.scale });
  checkLayout(layout, importer);

  const key = layout.columns[importer.key.id];
  const { next, isSure } = choices.rows ? {} : nextTable(tables, key);
  const first = Math.max(
    from,
    layout.headings ? headingRowOf(layout) + 1 : firstNumbers(rows, layout, importer),
  );
  const last = next ? headingRowOf(next) - 1 : to;
  const isWithin = (row: Row): boolean => numberOf(row) >= first && numberOf(row) <= last;
  const body = rows.filter(isWithin);
  if (body.length > LIMITS.tableFilledRows) {
    const message = `The table has more than the limit of ${LIMITS.tableFilledRows.toLocaleString('en')} rows.`;
    throw new Unreadable({
      message,
      remedy: `Add up the chances of each ${importer.key.id} first.`,
    });
  }
  const skip = (row: Row, reason: Reason): unknown => reading.skipped.set(numberOf(row), reason);
  for (const row of rows.filter((row) => !isWithin(row) && row !== layout.headings)) {
    const at = numberOf(row);
    if (at < from || at > to) skip(row, 'outside the chosen rows');
    else skip(row, at < first ? 'above the table' : 'another table');
  }
  const { entries, numbers, unit, hasTotal } = new RowReader(body, {
    importer,
    layout,
    delimiter: sheet.delimiter,
    choices,
    skip,
    note,
  });
  if (entries.length === 0) {
    const where = choices.rows ? 'in the chosen rows' : 'below the headings';
    throw new Unreadable({
      message: `There is no ${importer.key.id} ${where}.`,
      remedy: 'Give each one a row.',
    });
  }
  if (next && !isSure && !(hasTotal && repeatsKey(entries, next, key)))
    throw twoTables(tables, next);
  if (!layout.chances[0]) checkNoChances(layout, entries[0]!.row, importer, choices, note);
  const hidden = entries.filter(({ key }) => sheet.hiddenRows?.has(key.row));
  if (hidden.length > 0)
    note(`Hidden rows were read too: ${formatRows(hidden.map(({ key }) => key.row))}.`);
  const above = rows
    .filter((row) => numberOf(row) < headingRowOf(layout))
    .slice(-ROWS_ABOVE)
    .map((row) => row.slice(0, CELLS_ABOVE));
  return (reading.table = { entries, layout, above, numbers, unit, choices, note });
}

function checkChoices(
  { rows: [first, last] = [1, 1], scale }: TableChoices,
  importer: Importer,
): void {
  if (!(first >= 1 && last >= first))
    throw new Unreadable({
      message: `There are no rows from ${first} to ${last}.`,
      remedy: 'Give the first row, and then the last.',
    });
  if (scale === undefined) return;
  if (!importer.keyValue)
    throw new Unreadable({ message: `A ${importer.noun} has no scale.`, remedy: 'Leave it out.' });
  if (!(scale > 0 && scale < Infinity))
    throw new Unreadable({
      message: 'The scale must be a number above 0.',
      remedy: 'Give 100 for hundredths.',
    });
}

/** The sheet that was chosen, or else the first visible one that has such a table. */
function findSheet(
  { sheets }: Workbook,
  importer: Importer,
  choices: TableChoices,
  note: Table['note'],
): Searched {
  const search = (sheet: Sheet): Searched => {
    const rows = rowsOf(sheet);
    return { sheet, rows, tables: findTables(rows, importer, HEADING_CELLS / sheets.length) };
  };
  const names = (list: readonly Sheet[]): string =>
    formatList(list.map(({ name, isHidden }) => `"${name}"${isHidden ? ' (hidden)' : ''}`));
  const toChoose = (list: readonly Sheet[]): TableChoices[] =>
    list.slice(0, 8).map(({ name }) => ({ sheet: name }));
  if (choices.sheet !== undefined) {
    const named = sheets.filter(({ name }) => name !== undefined);
    const sheet = named.find(({ name }) => name!.toLowerCase() === choices.sheet!.toLowerCase());
    if (sheet) return search(sheet);
    const remedy =
      named.length > 0 ? `Its sheets are ${names(named)}.` : 'Only a workbook has sheets.';
    throw new Unreadable({
      message: `The file has no sheet "${choices.sheet}".`,
      remedy,
      choices: toChoose(named),
    });
  }
  const all = sheets.map(search);
  const visible = all.filter(({ sheet, rows }) => !sheet.isHidden && rows.length > 0);
  const isFilled = ({ tables }: Searched): boolean =>
    tables.some(({ filled }) => filled.length > 0);
  const best = visible.find(isFilled) ?? visible.find(({ tables }) => tables.length > 0);
  const others = all.filter((other) => other !== best && isFilled(other)).map(({ sheet }) => sheet);
  if (others.length > 0 && !best && !choices.columns) {
    const message = `No visible sheet has a ${importer.noun}, but ${names(others)} does.`;
    throw new Unreadable({ message, remedy: 'Choose the sheet.', choices: toChoose(others) });
  }
  if (others.length > 0)
    note(`Another sheet with a ${importer.noun} was not read: ${names(others)}.`);
  const taken = best ?? visible[0];
  if (taken) return taken;
  throw new Unreadable({ message: 'The file is empty.', remedy: 'Save the table again.' });
}

/** Where a table with no headings starts. */
function firstNumbers(
  rows: readonly Row[],
  { columns, chances }: Layout,
  importer: Importer,
): number {
  const numeric = [chances[0]?.column, importer.keyValue && columns[importer.key.id]];
  const row = rows.find((row) =>
    row.some((cell) => numeric.includes(cell.column) && startsWithNumber(cell)),
  );
  return row ? numberOf(row) : 0;
}

/** The table after the first. Headings that only interrupt it, as on a new page, start none. */
function nextTable(
  [first, ...rest]: readonly Headed[],
  key: number | undefined,
): { next?: Headed; isSure?: boolean } {
  const textOf = ({ headings }: Headed): string =>
    headings
      .map(({ column, text }) => column + text)
      .join()
      .toLowerCase();
  const seen = new Set<string>();
  let above = first!;
  for (const next of rest.filter(({ filled }) => filled.length > 0)) {
    for (const row of above.filled) seen.add(cellIn(row, key).text);
    const isRepeat = next.filled.some((row) => seen.has(cellIn(row, key).text));
    if (textOf(next) !== textOf(first!))
      return {
        next,
        isSure:
          isRepeat ||
          next.chances.length + next.headings.length !==
            first!.chances.length + first!.headings.length,
      };
    if (isRepeat || numberOf(above.filled.at(-1)!) < headingRowOf(next) - 1) return { next };
    above = next;
  }
  return {};
}

function repeatsKey(
  entries: readonly Entry[],
  { filled }: Headed,
  key: number | undefined,
): boolean {
  const seen = new Set(entries.map(({ key }) => key.text));
  return filled.some((row) => seen.has(cellIn(row, key).text));
}

function twoTables(tables: readonly Headed[], next: Headed): Unreadable {
  const spans = tables
    .filter(({ filled }) => filled.length > 0)
    .map(({ headings, filled }) => [numberOf(headings) + 1, numberOf(filled.at(-1)!)] as const);
  return new Unreadable({
    cell: nameOf(next.headings[0]!),
    message: `There are several tables, or one in several parts: rows ${formatList(spans.map((span) => span.join(' to ')))}.`,
    remedy: 'Choose the rows to read.',
    choices: [...spans.slice(0, 4), [spans[0]![0], spans.at(-1)![1]] as const].map((rows) => ({
      rows,
    })),
  });
}

/** All are equally likely, unless a column of numbers has a heading that was not understood. */
function checkNoChances(
  layout: Layout,
  first: Row,
  importer: Importer,
  choices: TableChoices,
  note: Table['note'],
): void {
  const used = Object.values(layout.columns);
  const numeric = first.find((cell) => !used.includes(cell.column) && startsWithNumber(cell));
  const isSaid = choices.columns && ('weight' in choices.columns || 'chance' in choices.columns);
  if (!numeric || isSaid)
    return note(`There is no column of chances, so every ${importer.key.id} is equally likely.`);
  throw new Unreadable({
    cell: nameOf(numeric),
    message: `No heading names the chances, but column ${formatColumn(layout, numeric.column)} may hold them.`,
    remedy: 'Head it Weight or Chance, or choose the columns.',
    choices: [nameOf(numeric).replace(/\d+/, ''), 'none'].map((weight) => ({
      columns: { weight },
    })),
  });
}
