/** Shows a workbook's number with the signs and words of its format, and all of its digits. */
export interface NumberFormat {
  readonly kind: 'number' | 'date';
  show(value: number): string;
}

/** Quoted text, an escaped character, a currency, or else a colour, a locale or padding. */
const LITERAL = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*]./gi;
const LONGEST_CODE = 255;
const DAY_MS = 86_400_000;
const FIRST_DAY_MS = Date.UTC(1899, 11, 30);

export const PLAIN = numberFormat('General');
const PERCENT = numberFormat('0%');
const MONEY = numberFormat('$0');
const DATE = numberFormat('yyyy');

/** The formats that a workbook gives only by number (ECMA-376, part 1, 18.8.30). */
export function builtInFormat(id: number): NumberFormat {
  const within = (least: number, most: number): boolean => id >= least && id <= most;
  if (within(9, 10)) return PERCENT;
  if (within(5, 8)) return MONEY;
  return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) ? DATE : PLAIN;
}

export function numberFormat(code: string): NumberFormat {
  const literals: string[] = [];
  const [pattern = ''] = code
    .slice(0, LONGEST_CODE)
    .replace(LITERAL, (_, ...found) => (literals.push(found[0] ?? found[1] ?? found[2] ?? ''), '"'))
    .replace(/General|@|E[+-]0+/gi, '#')
    .split(';');
  if (/[ymdhs]/i.test(pattern)) return { kind: 'date', show: dateOf };

  const [before = '', digits = '', after = ''] = (
    /^([^0#?]*)(.*[0#?])?(.*)$/.exec(pattern)?.slice(1) ?? []
  ).map((part) => part?.replaceAll('"', () => literals.shift()!));
  const factor = pattern.includes('%') ? 100 : 1;
  // A format such as 000000 or 0000-0000 is how a code keeps its leading zeros.
  const places = /^0[0 -]*0$/.test(digits) ? digits.replace(/\D/g, '').length : 0;
  const suffix = after.replace(/^[.,]+/, '');
  const show = (value: number): string => {
    // A spreadsheet shows 15 digits. The rest is the noise of its arithmetic.
    const scaled = value * factor;
    let text = String(Number.isInteger(scaled) ? scaled : Number(scaled.toPrecision(15)));
    if (text.length <= places && /^\d+$/.test(text)) {
      const figures = [...text.padStart(places, '0')];
      text = digits.replaceAll('0', () => figures.shift()!);
    }
    return before + text + suffix;
  };
  return { kind: 'number', show };
}

function dateOf(days: number): string {
  const moment = new Date(FIRST_DAY_MS + Math.round(days * DAY_MS)).toJSON() ?? String(days);
  return days < 1 ? moment.slice(11, 16) : moment.slice(0, 10);
}
