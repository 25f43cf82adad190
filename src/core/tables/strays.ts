import type { Entry } from './importer.ts';
import { sizeOf } from './numbers.ts';

// Chances that must add up to 100% expose a row that is no entry. Relative weights do not, so the
// rows at each end of such a table are looked at once more.

/** Fewer rows than this may be in order by chance. */
const FEWEST_IN_ORDER = 4;
const LONGEST_FOOTER = 3;
/** A figure that is shown rounded still counts as equal within this share. */
const SHOWN = 0.01;
const FOOTER =
  /\b(max(imum)?|min(imum)?|top|highest|average|avg|mean|expected|ev|count|version|rev|bet|stake|cycle)\b/i;

const weightOf = ({ chance }: Entry): number => sizeOf(chance);

function sumOf(entries: readonly Entry[], part: (entry: Entry) => number): number {
  return entries.reduce((sum, entry) => sum + part(entry), 0);
}

/** Whether the first row holds the sums of all the others. */
export function startsWithSums(entries: readonly Entry[]): boolean {
  const [first, rest] = [entries[0]!, entries.slice(1)];
  const isSum = (part: (entry: Entry) => number): boolean =>
    Math.abs(sumOf(rest, part) - part(first)) <= 1e-9 * part(first);
  return rest.length > 1 && isSum(weightOf) && isSum(({ value }) => value);
}

/**
 * Where a table that is in order stops being so, near its end or after a gap. `isLikelyOther` is
 * for rows that stand apart, are named like a footer, or are a figure of the rows above.
 */
export function strayEnd(
  entries: readonly Entry[],
  label: (entry: Entry) => string,
): { at: number; isLikelyOther: boolean } | undefined {
  const way = Math.sign((entries[1]?.value ?? 0) - entries[0]!.value);
  const at = entries.findIndex(
    ({ value }, index) => index > 0 && Math.sign(value - entries[index - 1]!.value) !== way,
  );
  if (way === 0 || at < FEWEST_IN_ORDER) return undefined;
  const [above, rest, stray] = [entries.slice(0, at), entries.length - at, entries[at]!];
  // A loss is often put last.
  if (rest === 1 && stray.value === 0) return undefined;
  if (stray.key.row > above.at(-1)!.key.row + 1) return { at, isLikelyOther: true };
  if (rest > LONGEST_FOOTER) return undefined;
  const isNew = !above.some((entry) => label(entry) === label(stray));
  return { at, isLikelyOther: (isNew && FOOTER.test(label(stray))) || isFigureOf(above, stray) };
}

/** As AutoSum's Average and Count give, or the return. */
function isFigureOf(above: readonly Entry[], row: Entry): boolean {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SHOWN * b;
  const [count, weights] = [above.length, sumOf(above, weightOf)];
  const figures = [
    [sumOf(above, ({ value }) => value) / count, weights / count],
    [count, count],
    [sumOf(above, (entry) => entry.value * weightOf(entry)) / weights, 1],
  ] as const;
  return figures.some(
    ([value, weight]) => isNear(row.value, value) && isNear(weightOf(row), weight),
  );
}
