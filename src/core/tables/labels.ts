/** The words that name a row, and what they suggest that it is. */
export interface Label {
  readonly text: string;
  /** Whether it names a figure about the table, such as its return. `maybe` can name a tier too. */
  readonly figure: 'surely' | 'maybe' | undefined;
  /** Whether it has a word for a total, and whether that is all that it says. */
  readonly total: 'alone' | 'within' | undefined;
}

const FIGURES = 'rtp|hit (rate|frequency)|std( dev)?|stdev|standard deviation|variance|volatility';
const FIGURE = new RegExp(`^(${FIGURES})\\W*$`, 'i');
const MAYBE_FIGURE = new RegExp(
  `\\b(${FIGURES})\\b|^(average|avg|mean|median|min|max|count|check|return|payback)\\W*$`,
  'i',
);
const TOTALS =
  'totals?|totale|totaal|totalt|sum|summe|summa|suma|somme|soma|gesamt|razem|итого|合計|合计';
const TOTAL_ALONE = new RegExp(`^(grand |overall )?(${TOTALS})[^\\p{L}\\d]*$`, 'iu');
const TOTAL_WITHIN = new RegExp(`(?<!\\p{L})(sub-?)?(${TOTALS})(?!\\p{L})`, 'iu');

export const NO_LABEL: Label = { text: '', figure: undefined, total: undefined };

export function labelOf(text: string): Label {
  if (!/\p{L}/u.test(text)) return NO_LABEL;
  const figure = FIGURE.test(text) ? 'surely' : MAYBE_FIGURE.test(text) ? 'maybe' : undefined;
  if (!TOTAL_WITHIN.test(text)) return { text, figure, total: undefined };
  return { text, figure, total: TOTAL_ALONE.test(text) ? 'alone' : 'within' };
}
