import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coast } from './drag.ts';
import { brake, cruiseOn, hurry, knotAt, launch, type Course } from './motion.ts';
import { arcsOf, restingAngle, sliceAt, withinTurn } from './slices.ts';
import { flicksOf, ticksOf } from './ticks.ts';

const between = (min, max) =>
  fc.integer({ min: min * 997, max: max * 997 }).map((value) => value / 997);
const seeded = { seed: 1, numRuns: 200 };
const apart = (a, b) => Math.abs(withinTurn(a - b + 180) - 180);

const atRest = (angle) => ({ ms: 0, angle, speed: 0 });

function expectOneWay(course: Course, way = 1) {
  let least = Infinity;
  for (let ms = Math.max(course[0].ms, 230); ms < course.at(-1).ms; ms += 5) {
    least = Math.min(least, way * (knotAt(course, ms + 5).angle - knotAt(course, ms).angle));
  }
  expect(least).toBeGreaterThanOrEqual(-1e-9);
}

test('however it is thrown, and whenever the result, a change of mind and a tap come, the wheel never jumps', () => {
  const angle = between(0, 359);
  const thrown = fc.oneof(fc.constant(0), between(-9, 9));
  const inputs = [angle, thrown, angle, angle, between(0, 9000), between(0, 2400)] as const;
  fc.assert(
    fc.property(...inputs, (from, speed, first, to, resultMs, afterMs) => {
      const start = speed ? coast({ ms: 0, angle: from, speed })[0] : atRest(from);
      const turning = cruiseOn(launch(start), Math.min(resultMs, 1500));
      const braking = brake(turning, resultMs, first, Math.max(3000, resultMs + 2400));
      const laterMs = resultMs + afterMs;
      const changed = brake(braking, laterMs, to, Math.max(3000, laterMs + 2400));
      const hurried = hurry(changed, laterMs + afterMs);
      for (const [before, after, ms, resting] of [
        [turning, braking, resultMs, first],
        [braking, changed, laterMs, to],
        [changed, hurried, laterMs + afterMs, to],
      ] as const) {
        expect(knotAt(after, ms + 30).angle).toBeCloseTo(knotAt(before, ms + 30).angle, 5);
        expect(apart(after.at(-1).angle, resting)).toBeLessThan(1e-6);
        expect(after.at(-1).speed).toBe(0);
        expectOneWay(after, speed < 0 ? -1 : 1);
      }
      expect(hurried.at(-1).ms).toBeLessThanOrEqual(laterMs + afterMs + 1000);
    }),
    seeded,
  );
});

test('a spin with a prompt result winds up, and takes exactly its duration', () => {
  for (const durationMs of [200, 500, 1500, 3000, 12_000]) {
    for (let to = 0; to < 360; to += 45) {
      const course = brake(launch(atRest(0), durationMs), 1, to, durationMs);
      expect(knotAt(course, Math.min(200, durationMs / 15)).angle).toBeLessThan(-5);
      expect(course.at(-1).ms).toBeCloseTo(durationMs, 6);
      expect(apart(course.at(-1).angle, to)).toBeLessThan(1e-6);
      expectOneWay(course);
    }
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
  const course = brake(
    launch(atRest(restingAngle(arcs[0], 0.5))),
    0,
    restingAngle(arcs[3], 0.5),
    3000,
  );
  const ticks = ticksOf(course, arcs);
  const flicks = flicksOf(course, ticks);
  expect(ticks).toHaveLength(Math.round((course.at(-1).angle - course[0].angle) / 45));
  expect(ticks.at(-1).index).toBe(3);
  expect(flicks.filter(({ transform }) => transform === 'rotate(-24deg)')).toHaveLength(
    ticks.length,
  );
  expect(flicks.at(-1)).toEqual({ offset: 1, transform: 'rotate(0deg)' });
});
