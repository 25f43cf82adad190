import type { Synth } from './synth.ts';

/** `step` counts up from 0 through a series, such as the prizes of a round, and raises the pitch. */
type Recipe = (synth: Synth, step: number) => void;

function fanfare(synth: Synth, bars: number): void {
  const climb = [0, 2, 3, 5, 3, 5, 7, 8, 7, 8, 10, 12].slice(0, 4 * bars);
  climb.forEach((note, index) => synth.horn(note, { at: index * 0.11, seconds: 0.2 }));
  const at = climb.length * 0.11;
  for (const note of [-5, 0, 3, 5, 7]) synth.horn(note, { at, seconds: 1.3, gain: 0.07 });
  synth.run([10, 12, 13, 15], 0.07, { at, gain: 0.07 });
  synth.thud({ at, gain: 0.4 });
}

export const RECIPES = {
  press: (synth, step) => synth.bell(3 + step, { seconds: 0.12, gain: 0.12 }),
  start: (synth) => {
    for (let lid = 0; lid < 5; lid++) synth.knock(200 + lid * 25, { at: 0.08 + lid * 0.05 });
    synth.run([0, 3, 5], 0.07, { gain: 0.1 });
  },
  rattle: (synth) => {
    for (let hit = 0; hit < 6; hit++) synth.knock(hit % 2 ? 310 : 240, { at: hit * 0.065 });
  },
  prize: (synth, step) => {
    synth.hiss(900, 5000, { seconds: 0.25, gain: 0.08 });
    synth.run([step, step + 2, step + 5], 0.06);
  },
  coin: (synth, step) => synth.bell(10 + (step % 4), { seconds: 0.14, gain: 0.05 }),
  empty: (synth) => {
    synth.hiss(1400, 300, { seconds: 0.35, gain: 0.16 });
    synth.run([-2, -5], 0.13, { gain: 0.12 });
  },
  bank: (synth) => synth.run([5, 7, 8, 10], 0.055, { gain: 0.11 }),
  glint: (synth) => synth.run([8, 10, 12, 13, 15], 0.045, { gain: 0.07 }),
  big: (synth) => fanfare(synth, 1),
  mega: (synth) => fanfare(synth, 2),
  epic: (synth) => fanfare(synth, 3),
  spin: (synth) => synth.hiss(250, 2400, { seconds: 0.55, gain: 0.16 }),
  tick: (synth) => synth.knock(1050, { seconds: 0.03, gain: 0.12 }),
  reward: (synth, step) => synth.run([3 + step, 5 + step, 8 + step], 0.06),
  safe: (synth) => synth.run([0, 3, 5, 7, 10], 0.08, { seconds: 0.8 }),
  super: (synth) => fanfare(synth, 2),
  bomb: (synth) => {
    synth.thud({ seconds: 0.7, gain: 0.7 });
    synth.hiss(1200, 70, { seconds: 0.9, gain: 0.6 });
  },
  revive: (synth) => synth.run([-2, 0, 2, 3, 5, 8], 0.06),
  leave: (synth) => fanfare(synth, 1),
} satisfies Record<string, Recipe>;

export type Cue = keyof typeof RECIPES;

/** For each cue: the address of an audio file, a function that plays it, or `null` for silence. */
export type Sounds = Partial<Record<Cue, string | (() => void) | null>>;

export const VIBRATIONS_MS: Partial<Record<Cue, number[]>> = {
  start: [12],
  rattle: [8, 60, 8, 60, 8],
  prize: [25],
  reward: [25],
  big: [40, 60, 80],
  mega: [40, 60, 40, 60, 120],
  epic: [40, 60, 40, 60, 40, 60, 200],
  super: [40, 60, 80],
  bomb: [180, 40, 80],
  leave: [40, 60, 80],
};
