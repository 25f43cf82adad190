import { totalWeight } from '../rules/weighted.ts';
import { meanOf, type Band, type Draws } from './draws.ts';

// The band of many draws, in the same time for any number of them. The Fourier transform of a sum is
// the product of those of its draws, and a series of waves turns it back into the chance of a tail
// (Davies, 1973). Each of its errors is bounded, and counted towards a wider band.
// Sums are measured from their mean, in standard deviations.

/** For fewer draws, clumps give the exact edges. */
const FEWEST_DRAWS = 100;
/** Normal noise of this size is added to the sum, so that its waves die out. */
const NOISE = 0.01;
/** Past this frequency, the noise leaves under 1e-7 of the series. */
const HIGHEST = 6 / NOISE;
/** The noise hides more than this much of a sum with a chance of 0.0062. */
const HIDDEN = { size: 2.5 * NOISE, chance: 0.0063 };
/** The chance of a sum so far out that the series, which repeats, takes it for another. */
const STRAY = 1e-6;
const FAINTEST_WAVE = 1e-12;

interface Table {
  readonly count: number;
  /** How far each payout is from their mean. */
  readonly gaps: readonly { chance: number; gap: number }[];
}

interface Wave {
  readonly frequency: number;
  readonly height: number;
  readonly phase: number;
}

/** Nothing if the draws are few, or if one payout outweighs the spread of them all. */
export function bandByWaves(draws: readonly Draws[], tail: number): Band | undefined {
  const tables: Table[] = [];
  let [drawn, mean, variance, least, most, widestGap] = [0, 0, 0, 0, 0, 0];
  for (const { payouts, count } of draws) {
    const [own, total] = [meanOf(payouts), totalWeight(payouts)];
    const gaps = payouts.map(({ weight, value }) => ({ chance: weight / total, gap: value - own }));
    const values = payouts.map(({ value }) => value);
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    tables.push({ count, gaps });
    drawn += count;
    mean += count * own;
    least += count * lowest;
    most += count * highest;
    widestGap = Math.max(widestGap, own - lowest, highest - own);
    for (const { chance, gap } of gaps) variance += count * chance * gap * gap;
  }
  const deviation = Math.sqrt(variance);
  if (drawn < FEWEST_DRAWS || least === most || widestGap > deviation) return undefined;

  const reach = reachOf(widestGap / deviation);
  const waves = wavesOf(tables, deviation, Math.PI / reach);
  const allowed = tail * (1 - HIDDEN.chance) - 2 * STRAY;
  const edge = (side: 1 | -1): number => {
    let [near, far] = [-reach, reach];
    while (far - near > 1e-6) {
      const middle = (near + far) / 2;
      if (chanceBeyond(waves, side, middle) > allowed) near = middle;
      else far = middle;
    }
    return mean + side * (far + HIDDEN.size) * deviation;
  };
  return { low: Math.max(least, edge(-1)), high: Math.min(most, edge(1)) };
}

/** By Bernstein's inequality, only stray sums lie further out than this. */
function reachOf(widestGap: number): number {
  const rarity = -Math.log(STRAY);
  const skew = (rarity * widestGap) / 3;
  return skew + Math.sqrt(skew ** 2 + 2 * rarity * (1 + NOISE ** 2));
}

/** The transform of the sum and its noise, halfway between the multiples of `spacing`. */
function wavesOf(tables: readonly Table[], deviation: number, spacing: number): Wave[] {
  const length = Math.ceil(HIGHEST / spacing);
  const [logSizes, phases] = [new Float64Array(length), new Float64Array(length)];
  for (const table of tables) {
    const { real, imaginary } = transformLessOne(table, spacing / deviation, length);
    for (let at = 0; at < length; at++) {
      const [x, y] = [real[at]!, imaginary[at]!];
      logSizes[at]! += (table.count / 2) * Math.log1p(Math.max(-1, 2 * x + x * x + y * y));
      phases[at]! += table.count * Math.atan2(y, 1 + x);
    }
  }
  const waves: Wave[] = [];
  for (let at = 0; at < length; at++) {
    const frequency = (at + 0.5) * spacing;
    const size = Math.exp(logSizes[at]! - (NOISE * frequency) ** 2 / 2);
    const height = size / (Math.PI * (at + 0.5));
    if (height > FAINTEST_WAVE) waves.push({ frequency, height, phase: phases[at]! });
  }
  return waves;
}

/** One draw's transform is so near 1 that only its difference from 1 keeps enough digits. */
function transformLessOne(
  { gaps }: Table,
  spacing: number,
  length: number,
): { real: Float64Array; imaginary: Float64Array } {
  const [real, imaginary] = [new Float64Array(length), new Float64Array(length)];
  for (const { chance, gap } of gaps) {
    // Of half of each angle. Turning on from the last one is much quicker than a sine.
    const step = (gap * spacing) / 2;
    const [stepSin, stepCos] = [Math.sin(step), Math.cos(step)];
    let [sin, cos] = [Math.sin(step / 2), Math.cos(step / 2)];
    for (let at = 0; at < length; at++) {
      real[at]! -= 2 * chance * sin * sin;
      imaginary[at]! += 2 * chance * sin * cos;
      const next = sin * stepCos + cos * stepSin;
      cos = cos * stepCos - sin * stepSin;
      sin = next;
    }
  }
  return { real, imaginary };
}

function chanceBeyond(waves: readonly Wave[], side: 1 | -1, edge: number): number {
  let chance = 0.5;
  for (const { frequency, height, phase } of waves)
    chance += height * Math.sin(side * phase - frequency * edge);
  return chance;
}
