import { totalWeight } from '../rules/weighted.ts';
import type { Band, Draws, Payout } from './draws.ts';

// The band of few draws, or of those with a rare jackpot. The distribution of the sum is found by
// convolution, doubling the draws at each step. To bound the work, sums that lie close together are
// kept as one clump, with their exact chance, mean, variance and range. Cantelli's inequality then
// limits how much of a clump can lie beyond an edge, so the band errs only towards being wide.

/** The most chance that is dropped along the way as too slight to follow. It counts as beyond. */
const NEGLIGIBLE = 1e-5;
const MOST_CLUMPS = 200;
const FEWEST_CLUMPS = 16;
/** Pairs of a clump and a payout. Where there would be more, the clumps are coarser. */
const MOST_PAIRS = 4e6;

interface Clump {
  chance: number;
  mean: number;
  variance: number;
  least: number;
  most: number;
}

const exactly = (value: number, chance: number): Clump => ({
  chance,
  mean: value,
  variance: 0,
  least: value,
  most: value,
});
const NOTHING = [exactly(0, 1)];

/** The sum has at most the chance `tail` of lying beyond each edge. */
export function bandByClumps(draws: readonly Draws[], tail: number): Band {
  const clumps = distributionOf(draws);
  const mirrored = clumps.map((clump) => ({
    ...clump,
    mean: -clump.mean,
    least: -clump.most,
    most: -clump.least,
  }));
  return { low: 0 - upperEdge(mirrored, tail), high: upperEdge(clumps, tail) };
}

/** Works through the binary digits of every count at once, from the highest. */
function distributionOf(draws: readonly Draws[]): Clump[] {
  const tables = draws.map(({ payouts, count }) => ({ count, clumps: oneDraw(payouts) }));
  const digits = tables.reduce((most, { count }) => Math.max(most, count), 1).toString(2).length;
  const added = tables.reduce(
    (sum, { count, clumps }) => sum + count.toString(2).length * clumps.length,
    0,
  );
  const size = Math.max(FEWEST_CLUMPS, Math.min(MOST_CLUMPS, Math.floor(MOST_PAIRS / added)));
  const slightest = NEGLIGIBLE / (size * digits * (tables.length + 1));

  let [sum, drawn] = [NOTHING, 0];
  for (let place = 2 ** (digits - 1); place >= 1; place /= 2) {
    // What is dropped here is doubled at each later step.
    const dropped = slightest / place;
    const due = tables.filter(({ count }) => Math.floor(count / place) % 2 === 1);
    // Each step blurs a little, so single draws join the long sum together. Beside it they are slight.
    drawn = 2 * drawn + due.length;
    const share = Math.min(1, due.length / drawn);
    const fewer = Math.max(FEWEST_CLUMPS, Math.ceil(size * Math.sqrt(share)));
    const [first, ...rest] = due.map(({ clumps }) => clumps);
    sum = convolve(sum, sum, size, dropped);
    if (first) {
      const singles = rest.reduce((all, one) => convolve(one, all, fewer, dropped), first);
      sum = convolve(singles, sum, size, dropped);
    }
  }
  return sum;
}

function oneDraw(payouts: readonly Payout[]): Clump[] {
  const total = totalWeight(payouts);
  const clumps = payouts.map(({ value, weight }) => exactly(value, weight / total));
  return convolve(
    NOTHING,
    clumps.sort((a, b) => a.mean - b.mean),
    MOST_CLUMPS,
    0,
  );
}

/** The sum of two independent distributions, each in ascending order, in at most `size` clumps. */
function convolve(left: Clump[], right: Clump[], size: number, slightest: number): Clump[] {
  const starts = binStarts(left, right, size);
  // Until the end, `mean` and `variance` are moments about the bin's start, which keeps them precise.
  const bins = starts.map(() => ({
    chance: 0,
    mean: 0,
    variance: 0,
    least: Infinity,
    most: -Infinity,
  }));
  // A distribution added to itself has each pair twice over, so half of them will do.
  const isDoubling = left === right;
  for (const [first, a] of left.entries()) {
    let at = 0;
    for (let second = isDoubling ? first : 0; second < right.length; second++) {
      const b = right[second]!;
      const mean = a.mean + b.mean;
      while (at < size - 1 && mean >= starts[at + 1]!) at++;
      const bin = bins[at]!;
      const chance = a.chance * b.chance * (isDoubling && second > first ? 2 : 1);
      const offset = mean - starts[at]!;
      bin.chance += chance;
      bin.mean += chance * offset;
      bin.variance += chance * (offset * offset + a.variance + b.variance);
      if (a.least + b.least < bin.least) bin.least = a.least + b.least;
      if (a.most + b.most > bin.most) bin.most = a.most + b.most;
    }
  }
  return bins.filter((bin, at) => {
    const offset = bin.mean / bin.chance;
    bin.variance = Math.max(0, bin.variance / bin.chance - offset * offset);
    bin.mean = Math.min(bin.most, Math.max(bin.least, starts[at]! + offset));
    return bin.chance > slightest;
  });
}

/** Bins are narrow around the usual sums and widen outwards, so a jackpot does not blur the rest. */
function binStarts(left: Clump[], right: Clump[], size: number): number[] {
  const sumAt = (share: number): number => quantile(left, share) + quantile(right, share);
  const middle = sumAt(0.5);
  const [first, last] = [left[0]!.mean + right[0]!.mean, left.at(-1)!.mean + right.at(-1)!.mean];
  const scale = Math.max((sumAt(0.9) - sumAt(0.1)) / 2, (last - first) * 1e-7) || 1;
  const [from, to] = [Math.asinh((first - middle) / scale), Math.asinh((last - middle) / scale)];
  return Array.from(
    { length: size },
    (_, at) => middle + scale * Math.sinh(from + ((to - from) * at) / size),
  );
}

function quantile(clumps: Clump[], share: number): number {
  let below = 0;
  return clumps.find(({ chance }) => (below += chance) >= share)!.mean;
}

function upperEdge(clumps: Clump[], tail: number): number {
  const isHighEnough = (edge: number): boolean => {
    let within = 0;
    for (const { chance, mean, variance, most } of clumps) {
      if (edge >= most) within += chance;
      else if (edge > mean) within += chance / (1 + variance / (edge - mean) ** 2);
    }
    return within >= 1 - tail;
  };
  let low = Math.min(...clumps.map(({ mean }) => mean));
  let high = Math.max(...clumps.map(({ most }) => most));
  if (isHighEnough(low)) return low;
  for (let middle = (low + high) / 2; low < middle && middle < high; middle = (low + high) / 2) {
    if (isHighEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}
