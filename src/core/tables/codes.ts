import { LIMITS } from '../config/limits.ts';
import { faultIn, plainText, problemIn } from './numbers.ts';
import { MOST_PROBLEMS, refusalOf, Unreadable, type TableProblem } from './problems.ts';
import { columnName, formatList, formatRows, nameOf, type Cell, type Sheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

export type CodesResult =
  | { readonly ok: true; readonly codes: string[]; readonly notes: string[] }
  | { readonly ok: false; readonly problems: readonly TableProblem[] };

const HEADING =
  /^\W*(((coupon|voucher|promo(tion(al)?)?|discount|gift( ?card)?|unique)[ _-]?)?codes?|coupons?|vouchers?)\W*$/i;
/** Headings are looked for among this many cells. */
const HEAD_CELLS = 200;
const SAMPLE = 20;
const AS_TEXT = 'Format the column as text, and paste the codes in again from their source.';

/** The codes in a list or a sheet, in order and with any repeats. */
export function readCodes(bytes: Uint8Array): CodesResult {
  try {
    const { sheets, note } = readWorkbook(bytes, {
      mostBytes: LIMITS.codeFileBytes,
      mostCells: LIMITS.codeFileCells,
    });
    const notes = note ? [note] : [];
    const sheet = sheetOfCodes(sheets, notes);
    const cells = cellsOfCodes(sheet, notes);
    if (cells.length === 0)
      throw new Unreadable({ message: 'The file has no codes.', remedy: 'Put one on each row.' });
    if (cells.length > LIMITS.codes) {
      const message = `There are more codes than the limit of ${LIMITS.codes.toLocaleString('en')}.`;
      throw new Unreadable({ message, remedy: 'Share them among several pools.' });
    }
    const problems: TableProblem[] = [];
    for (const cell of cells) {
      const problem = checkCode(cell);
      if (problem && problems.push(problem) === MOST_PROBLEMS) break;
    }
    if (problems.length > 0) throw new Unreadable(...problems);
    checkLeadingZeros(cells, notes);
    const range = `${nameOf(cells[0]!)}:${nameOf(cells.at(-1)!)}`;
    const where = sheet.name === undefined ? range : `${range} of the sheet "${sheet.name}"`;
    return {
      ok: true,
      codes: cells.map(plainText),
      notes: [`Read the codes in ${where}.`, ...notes],
    };
  } catch (error) {
    return refusalOf(error);
  }
}

function headingsIn({ cells }: Sheet): Cell[] {
  const headings = cells.slice(0, HEAD_CELLS).filter(({ text }) => HEADING.test(text));
  // Of two, one above the other, the first is a title.
  const row = headings.find(
    ({ row }) => !headings.some((next) => next.row > row && next.row <= row + 2),
  )?.row;
  return headings.filter((cell) => cell.row === row);
}

function sheetOfCodes(sheets: readonly Sheet[], notes: string[]): Sheet {
  const filled = sheets.filter(({ cells }) => cells.length > 0);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  const headed = visible.filter((sheet) => headingsIn(sheet).length > 0);
  const [sheet = { cells: [] }, second] = headed.length > 0 ? headed : visible;
  const names = (list: readonly Sheet[]): string => formatList(list.map(({ name }) => `"${name}"`));
  if (second) {
    const message = `Several sheets may hold the codes: ${names(visible)}.`;
    throw new Unreadable({ message, remedy: 'Save the one that is meant as CSV.' });
  }
  const others = filled.filter((other) => other !== sheet);
  if (others.length > 0) notes.push(`Other sheets were not read: ${names(others)}.`);
  return sheet;
}

/** The column headed Code, or else the only column. */
function cellsOfCodes(sheet: Sheet, notes: string[]): readonly Cell[] {
  const { cells } = sheet;
  const [heading, rival] = headingsIn(sheet);
  const column = (heading ?? cells[0])?.column;
  const stray = rival ?? (heading ? undefined : cells.find((cell) => cell.column !== column));
  if (stray) {
    const message = `The codes could be in column ${columnName(column!)} or ${columnName(stray.column)}.`;
    throw new Unreadable(
      problemIn(stray, message, 'Put one code on each row, and head only that column Code.'),
    );
  }
  if (!heading) {
    checkEdge(
      cells[0],
      cells.slice(1, SAMPLE),
      'If it is a heading, change it to Code. If it is a code, add that heading above it.',
    );
    checkEdge(cells.at(-1), cells.slice(-SAMPLE, -1), 'Remove it. If it is a code, move it up.');
    return cells;
  }

  const lastColumn = cells.findLast(({ row }) => row === heading.row)!.column;
  const [found, skipped]: [Cell[], number[]] = [[], []];
  cells.forEach((cell, at) => {
    const isRowEnd = cells[at + 1]?.row !== cell.row;
    if (
      cell.row <= heading.row ||
      skipped.at(-1) === cell.row ||
      (cell.column === column && cell.text === heading.text)
    ) {
      if (skipped.at(-1) !== cell.row) skipped.push(cell.row);
    } else if (cell.column === column) found.push(cell);
    else if (sheet.delimiter && cell.column > lastColumn) {
      const message = 'This cell lies beyond the last heading, as if a code had been cut in two.';
      throw new Unreadable(
        problemIn(cell, message, 'Put quotes around the code, or give this column a heading.'),
      );
    } else if (isRowEnd && cell.column < column! && found.at(-1)?.row !== cell.row) missing(cell);
    else if (cell.column > column! && found.at(-1)?.row !== cell.row) missing(cell);
  });
  function missing({ row }: Cell): never {
    const cell = nameOf({ row, column: column! });
    throw new Unreadable({
      cell,
      message: 'The code is missing.',
      remedy: 'Fill it in, or remove the row.',
    });
  }
  checkEdge(found.at(-1), found.slice(-SAMPLE, -1), 'Remove it. If it is a code, move it up.');
  notes.push(
    `Skipped ${formatRows(skipped)}: ${skipped.length > 1 ? 'titles and headings' : 'the headings'}.`,
  );
  return found;
}

/** A heading or a footer shows by being unlike the codes beside it. */
function checkEdge(cell: Cell | undefined, others: readonly Cell[], remedy: string): void {
  if (!cell || others.length < 2) return;
  const all = (is: (text: string) => boolean): boolean => others.every(({ text }) => is(text));
  const { text } = cell;
  const isOtherLength = all(({ length }) => length !== text.length);
  const isOdd =
    (/\p{Ll}/u.test(text) &&
      all((other) => !/\p{Ll}/u.test(other)) &&
      (isOtherLength || !/\d/.test(text))) ||
    (!/\d/.test(text) &&
      isOtherLength &&
      all((other) => /\d/.test(other) || other.length === others[0]!.text.length)) ||
    (/^\d+$/.test(text) && isOtherLength && all((other) => /\D/.test(other)));
  if (isOdd)
    throw new Unreadable(problemIn(cell, `"${text}" is unlike the codes next to it.`, remedy));
}

function checkCode(cell: Cell): TableProblem | undefined {
  const { text, kind } = cell;
  if (/^\d([.,]\d+)?e\+\d+$/i.test(text) || (kind === 'number' && /^\d{16}|\d\.\d/.test(text)))
    return problemIn(
      cell,
      `The spreadsheet has turned this code into the number ${text}, and may have lost digits.`,
      AS_TEXT,
    );
  if (text.length > LIMITS.codeLength)
    return problemIn(
      cell,
      `This is longer than the limit of ${LIMITS.codeLength} characters.`,
      'Put one code on each row.',
    );
  if (text.includes(' '))
    return problemIn(
      cell,
      `"${text}" has a space in it.`,
      'Put one code on each row, with no titles or notes among them.',
    );
  return faultIn(cell);
}

/** A spreadsheet that takes 00123 for a number keeps 123. */
function checkLeadingZeros(cells: readonly Cell[], notes: string[]): void {
  const longest = cells.reduce((most, { text }) => Math.max(most, text.length), 0);
  const isShort = ({ text }: Cell): boolean => text.length < longest && /^[1-9]\d*$/.test(text);
  const short =
    cells.find((cell) => cell.kind === 'number' && isShort(cell)) ?? cells.find(isShort);
  if (!short) return;
  const message = `${short.text} is shorter than other codes, as if a spreadsheet had dropped its leading zeros.`;
  if (short.kind === 'number') throw new Unreadable(problemIn(short, message, AS_TEXT));
  notes.push(`In ${nameOf(short)}, ${message} It was taken as it is.`);
}
