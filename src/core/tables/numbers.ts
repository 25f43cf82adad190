import type { TableProblem } from './problems.ts';
import { nameOf, type Cell } from './sheet.ts';

export type DecimalMark = '.' | ',';

/** A chance as it is written: `0.125`, `12.5%`, `1 in 8` or `1/8`, and `1:7` or `7 to 1`. */
export interface Chance {
  readonly cell: Cell;
  readonly form: 'plain' | 'percent' | 'in' | 'to';
  /** In plain form, such as `1500.250`, with the zeros that show how far it may be rounded. */
  readonly digits: string;
  /** What the digits come to. */
  readonly number: number;
  /** The number before `in` or `to`. */
  readonly top: string | undefined;
}

export function chanceOf(cell: Cell, form: Chance['form'], digits: string, top?: string): Chance {
  return { cell, form, digits, number: Number(digits), top };
}

const NUMBER = /[\d.,]+(?:[ '’_]\d{3}[\d.,]*)*(?:e[+-]?\d+)?/gi;
const LONGEST = 40;
/** A number that needs no more thought, for each decimal mark. Most are written so. */
const SIMPLE = { '.': /^\d+(\.\d+)?$/, ',': /^\d+(,\d+)?$/, none: /^\d+$/ };

const FAULTS: Record<string, (text: string) => [message: string, remedy: string]> = {
  error: (text) => [`This cell holds the error ${text}.`, 'Correct its formula, or type a value.'],
  uncomputed: () => [
    'This formula was saved without its result.',
    'Open the file in a spreadsheet program, and save it again.',
  ],
  date: (text) => [
    `The spreadsheet has turned this cell into the date or time ${text}.`,
    'Format the column as text, and type it again.',
  ],
};

export function problemIn(cell: Cell, message: string, remedy: string): TableProblem {
  return { cell: nameOf(cell), message, remedy };
}

export function missing(cell: Cell, what: string): TableProblem {
  return problemIn(cell, `The ${what} is missing.`, 'Fill it in, or remove the row.');
}

/** What is wrong with a cell, whatever it is meant to hold. */
export function faultIn(cell: Cell): TableProblem | undefined {
  const fault = cell.kind && FAULTS[cell.kind];
  return fault && problemIn(cell, ...fault(cell.text));
}

/** Whether a cell was meant for a number, well written or not. */
export function startsWithNumber({ text, kind }: Cell): boolean {
  if (kind) return true;
  if (text === '') return false;
  if (isDigit(text.charCodeAt(0)) && (text.length === 1 || text[1] !== ' ')) return true;
  return /^[^\p{L}\p{Nd}]*(x ?)?\p{Nd}|^one in \d/iu.test(text) && !/^1 in\W*[nx]?\W*$/i.test(text);
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** With wide digits and the like made plain. */
function folded(text: string): string {
  return /[^ -~]/.test(text) ? text.normalize('NFKC') : text;
}

/** Without the wrapping that makes a spreadsheet keep a value as text. */
export function plainText({ text }: Cell): string {
  return text[0] === "'" || text[0] === '='
    ? text.replace(/^'/, '').replace(/^="(.*)"$/, '$1')
    : text;
}

/** The digits of a number in which `mark` is the decimal mark, and the other can only group. */
function readWith(text: string, mark: DecimalMark): string | undefined {
  if (!/^[\d.,]/.test(text)) return undefined;
  const [whole = '', decimals, ...more] = text.split(mark);
  const isGrouped = /^[1-9]\d{0,2}(,\d{2})*([., '’_]\d{3})+$/.test(whole);
  const digits = (isGrouped ? whole.replace(/\D/g, '') : whole) + (decimals ? `.${decimals}` : '');
  const isSound = more.length === 0 && text.length <= LONGEST && (isGrouped || !/[.,]/.test(whole));
  return isSound && /^(?=\.?\d)\d*\.?\d*(e[+-]?0?\d{1,2})?$/i.test(digits) ? digits : undefined;
}

/** Reads the numbers of one table, which all have one decimal mark. */
export class NumberReader {
  readonly mark: DecimalMark | undefined;

  constructor(cells: readonly Cell[], delimiter: string | undefined) {
    const marks = new Set<DecimalMark>();
    const marked = cells.filter(({ text, kind }) => !kind && /[.,]/.test(text));
    for (const text of new Set(marked.map(({ text }) => text))) {
      for (const number of text.match(NUMBER) ?? []) {
        const [point, comma] = [readWith(number, '.'), readWith(number, ',')];
        if (!point !== !comma) marks.add(point ? '.' : ',');
      }
    }
    // Where commas are decimal marks, they do not also separate cells.
    if (marks.size === 0 && delimiter === ',') marks.add('.');
    if (marks.size === 1) [this.mark] = marks;
  }

  /** The digits of `text`, which is a cell's or a part of it. `what` and `forms` word a problem. */
  digits(cell: Cell, text: string, what: string, forms: string): string | TableProblem {
    const simple = this.#simple(cell, text);
    if (simple) return simple;
    const fault = faultIn(cell);
    if (fault) return fault;
    if (!cell.text) return missing(cell, what);
    const bare = folded(text).trim().replace(/^\+/, '');
    const mark = this.#markOf(cell);
    const marked = mark && readWith(bare, mark);
    if (marked) return marked;
    const [point, comma] = [readWith(bare, '.'), readWith(bare, ',')];
    if (point && comma && point !== comma) {
      const [a, b] = [Number(point), Number(comma)];
      return problemIn(
        cell,
        `"${cell.text}" could mean ${a} or ${b}.`,
        `Write it as ${a} or as ${b}.`,
      );
    }
    if (point ?? comma) return (point ?? comma)!;
    const why = /^[-−(]\d/.test(bare) ? 'is below 0' : `is not a ${what}`;
    return problemIn(cell, `"${cell.text}" ${why}.`, `Write it like ${forms}.`);
  }

  chance(cell: Cell): Chance | TableProblem {
    if (!cell.text) return missing(cell, 'chance');
    const isPercent = cell.text.endsWith('%');
    const simple = this.#simple(cell, isPercent ? cell.text.slice(0, -1) : cell.text);
    return simple ? chanceOf(cell, isPercent ? 'percent' : 'plain', simple) : this.#anyChance(cell);
  }

  #markOf({ kind }: Cell): DecimalMark | undefined {
    return kind === 'number' ? '.' : this.mark;
  }

  #simple(cell: Cell, text: string): string | undefined {
    if ((cell.kind && cell.kind !== 'number') || text.length > LONGEST) return undefined;
    const mark = this.#markOf(cell);
    if (!SIMPLE[mark ?? 'none'].test(text)) return undefined;
    return mark === ',' ? text.replace(',', '.') : text;
  }

  #anyChance(cell: Cell): Chance | TableProblem {
    const read = (text: string): string | TableProblem =>
      this.digits(cell, text, 'chance', '0.125, 12.5%, 1 in 8 or a weight');
    const text = /^[-–—]$/.test(cell.text) ? '0' : folded(plainText(cell));
    const joint = /(?<=.)(?:in|out of|to|[/⁄:])(?=.)/i.exec(text);
    if (!joint) {
      const digits = read(text.replace(/%$|^%/, ''));
      if (typeof digits !== 'string') return digits;
      return chanceOf(cell, text.includes('%') ? 'percent' : 'plain', digits);
    }
    const top = read(text.slice(0, joint.index).replace(/^one/i, '1').trim());
    if (typeof top !== 'string') return top;
    const digits = read(text.slice(joint.index + joint[0].length).trim());
    if (typeof digits !== 'string') return digits;
    if (Number(digits) > 0)
      return chanceOf(cell, /to|:/i.test(joint[0]) ? 'to' : 'in', digits, top);
    return problemIn(cell, `"${cell.text}" divides by 0.`, 'Write 0 for what never comes up.');
  }
}

/** Roughly what a chance adds to its column's total. */
export function sizeOf({ form, number, top }: Chance): number {
  if (top !== undefined) return Number(top) / number;
  return form === 'percent' ? number / 100 : number;
}
