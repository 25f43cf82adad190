const formats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat('en-US', options));
  return formats.get(key)!.format(value);
}

/** Rounded to some significant digits, but never within the whole part: 0.0406, 2,155. */
export function figure(value: number, digits: number = 6): string {
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-9)) {
    return value.toExponential(Math.min(digits, 4) - 1);
  }
  return size >= 10 ** (digits - 1)
    ? formatted(value, { maximumFractionDigits: 0 })
    : formatted(value, { maximumSignificantDigits: digits });
}

/** With the same decimals as its neighbours in a column. */
export function fixed(value: number, decimals: number): string {
  if (value >= 1e16 || (value > 0 && value < 10 ** -decimals)) return figure(value, 2);
  return formatted(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function percent(ratio: number, digits: number = 6): string {
  return `${figure(ratio * 100, digits)}%`;
}

export function oneIn(probability: number): string {
  return 1 / probability < Infinity ? `1 in ${figure(1 / probability, 4)}` : 'next to never';
}

export function times(multiplier: number): string {
  return `${figure(multiplier, 15)}×`;
}
