import { bandByClumps } from './band-by-clumps.ts';
import { bandByWaves } from './band-by-waves.ts';
import type { Band, Draws } from './draws.ts';

/** The sum of all the draws has at most that chance of being outside, half of it on each side. */
export function bandOf(draws: readonly Draws[], chance: number = 0.01): Band {
  return bandByWaves(draws, chance / 2) ?? bandByClumps(draws, chance / 2);
}
