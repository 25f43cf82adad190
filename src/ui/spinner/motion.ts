import { withinTurn } from './slices.ts';

/** The wheel at one moment. Between knots it follows the cubic that joins them smoothly. */
export interface Knot {
  ms: number;
  angle: number;
  /** Degrees a millisecond. */
  speed: number;
}

/** A whole movement, known ahead, so that the compositor can play it without us. */
export type Course = readonly Knot[];

const WIND_UP = { ms: 230, degrees: 10 };
const LAUNCH_MS = 220;
const CRUISE_SPEED = 0.85;
const CRUISE_MS = 3000;
const BRAKE_MS = 2400;
const HURRY_MS = 520;

export function knotAt(course: Course, ms: number): Knot {
  const next = course.findIndex((knot) => knot.ms > ms);
  const from = course.at(next < 0 ? -1 : Math.max(next - 1, 0))!;
  if (next <= 0) return { ms, angle: from.angle + from.speed * (ms - from.ms), speed: from.speed };
  const to = course[next]!;
  const span = to.ms - from.ms;
  const t = (ms - from.ms) / span;
  const mean = (to.angle - from.angle) / span;
  const square = 3 * mean - 2 * from.speed - to.speed;
  const cube = from.speed + to.speed - 2 * mean;
  return {
    ms,
    angle: from.angle + span * t * (from.speed + t * (square + t * cube)),
    speed: from.speed + t * (2 * square + 3 * t * cube),
  };
}

function cruised({ ms, angle }: Knot, forMs: number): Knot {
  return { ms: ms + forMs, angle: angle + CRUISE_SPEED * forMs, speed: CRUISE_SPEED };
}

/** Winds up from rest, launches, and turns at full speed for a while. */
export function launch(ms: number, angle: number): Course {
  const wound = { ms: ms + WIND_UP.ms, angle: angle - WIND_UP.degrees, speed: 0 };
  const launched = {
    ms: wound.ms + LAUNCH_MS,
    angle: wound.angle + CRUISE_SPEED * LAUNCH_MS * 0.6,
    speed: CRUISE_SPEED,
  };
  return [{ ms, angle, speed: 0 }, wound, launched, cruised(launched, CRUISE_MS)];
}

/** What is left of a course from `ms` until it may change, which is never before full speed. */
function untilFree(course: Course, ms: number): Knot[] {
  const fullSpeed = course.findIndex(({ speed }) => speed > CRUISE_SPEED * 0.999);
  const launching = course.slice(0, fullSpeed + 1).filter((knot) => knot.ms > ms);
  // The compositor is a few frames ahead of this thread, so those frames must stay as planned.
  const free = Math.max(ms + 50, launching.at(-1)?.ms ?? 0);
  const kept = course.filter((knot) => knot.ms > ms && knot.ms < free);
  return [knotAt(course, ms), ...kept, knotAt(course, free)];
}

export function cruiseOn(course: Course, ms: number): Course {
  const kept = untilFree(course, ms);
  return [...kept, cruised(kept.at(-1)!, CRUISE_MS)];
}

/** Turns on until a long ease out would end exactly on `resting`, then takes it. */
export function brake(course: Course, ms: number, resting: number): Course {
  const kept = untilFree(course, ms);
  const from = kept.at(-1)!;
  const braking = (CRUISE_SPEED * BRAKE_MS) / 3;
  const last = cruised(from, withinTurn(resting - from.angle - braking) / CRUISE_SPEED);
  return [...kept, last, { ms: last.ms + BRAKE_MS, angle: last.angle + braking, speed: 0 }];
}

/** Reaches a braking course's resting place sooner, and still only forwards. */
export function hurry(course: Course, ms: number): Course {
  const kept = untilFree(course, ms);
  const from = kept.at(-1)!;
  const end = course.at(-1)!;
  if (end.ms <= from.ms + HURRY_MS) return course;
  const least = (from.speed * HURRY_MS) / 3;
  const angle = from.angle + least + withinTurn(end.angle - from.angle - least);
  return [...kept, { ms: from.ms + HURRY_MS, angle, speed: 0 }];
}

/** A cubic in time is exactly a Bézier easing whose handles are a third of the way in. */
export function keyframesOf(course: Course): Keyframe[] {
  const begin = course[0]!.ms;
  const duration = course.at(-1)!.ms - begin;
  return course.map((from, index) => {
    const to = course[index + 1] ?? from;
    const reach = (to.ms - from.ms) / (3 * (to.angle - from.angle) || Infinity);
    return {
      offset: (from.ms - begin) / duration,
      transform: `rotate(${from.angle}deg)`,
      easing: `cubic-bezier(${1 / 3},${from.speed * reach},${2 / 3},${1 - to.speed * reach})`,
    };
  });
}
