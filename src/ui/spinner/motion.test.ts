import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brake, cruiseOn, hurry, knotAt, launch, type Course } from './motion.ts';
import { arcsOf, restingAngle, sliceAt, withinTurn } from './slices.ts';
import { flicksOf, ticksOf } from './ticks.ts';

const between = (min, max) =>
  fc.integer({ min: min * 997, max: max * 997 }).map((value) => value / 997);
const seeded = { seed: 1, numRuns: 200 };
const apart = (a, b) => Math.abs(withinTurn(a - b + 180) - 180);

function expectForwardOnly(course: Course) {
  let least = Infinity;
  for (let ms = Math.max(course[0].ms, 230); ms < course.at(-1).ms; ms += 5) {
    least = Math.min(least, knotAt(course, ms + 5).angle - knotAt(course, ms).angle);
  }
  expect(least).toBeGreaterThanOrEqual(0);
}

test('whenever the result and a tap come, the wheel goes on without a jump and rests on it', () => {
  const inputs = [between(0, 359), between(0, 359), between(0, 9000), between(0, 2400)] as const;
  fc.assert(
    fc.property(...inputs, (from, to, resultMs, tapAfterMs) => {
      const turning = cruiseOn(launch(0, from), Math.min(resultMs, 1500));
      const braking = brake(turning, resultMs, to);
      const hurried = hurry(braking, resultMs + tapAfterMs);
      for (const [before, after, ms] of [
        [turning, braking, resultMs],
        [braking, hurried, resultMs + tapAfterMs],
      ] as const) {
        expect(knotAt(after, ms + 30).angle).toBeCloseTo(knotAt(before, ms + 30).angle, 5);
        expect(apart(after.at(-1).angle, to)).toBeLessThan(1e-6);
        expect(after.at(-1).speed).toBe(0);
        expectForwardOnly(after);
      }
      expect(braking.at(-1).ms).toBeLessThanOrEqual(resultMs + 3300);
      expect(hurried.at(-1).ms).toBeLessThanOrEqual(resultMs + tapAfterMs + 1000);
    }),
    seeded,
  );
});

test('a spin with a prompt result winds up, and takes about three seconds', () => {
  for (let to = 0; to < 360; to += 15) {
    const course = brake(launch(0, 0), 10, to);
    expect(knotAt(course, 200).angle).toBeLessThan(-5);
    expect(course.at(-1).ms).toBeGreaterThan(2700);
    expect(course.at(-1).ms).toBeLessThan(3300);
  }
});

test('the resting place is in the middle three fifths of its slice, for any weights', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 2, maxLength: 64 });
  fc.assert(
    fc.property(weights, fc.nat(), between(0, 1), (weights, pick, place) => {
      const arcs = arcsOf(weights.map((weight) => ({ weight })));
      const index = pick % arcs.length;
      const angle = restingAngle(arcs[index], place);
      expect(sliceAt(arcs, angle)).toBe(index);
      const across = (withinTurn(-angle) - arcs[index].start) / arcs[index].size;
      expect(Math.abs(across - 0.5)).toBeLessThan(0.301);
    }),
    seeded,
  );
});

test('every peg ticks once and flicks the pointer, which ends upright', () => {
  const arcs = arcsOf(Array(8).fill({}));
  const course = brake(launch(0, restingAngle(arcs[0], 0.5)), 0, restingAngle(arcs[3], 0.5));
  const ticks = ticksOf(course, arcs);
  const flicks = flicksOf(course, ticks);
  expect(ticks).toHaveLength(Math.round((course.at(-1).angle - course[0].angle) / 45));
  expect(ticks.at(-1).index).toBe(3);
  expect(flicks.filter(({ transform }) => transform === 'rotate(-24deg)')).toHaveLength(
    ticks.length,
  );
  expect(flicks.at(-1)).toEqual({ offset: 1, transform: 'rotate(0deg)' });
});
