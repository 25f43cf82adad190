import { withinTurn } from './slices.ts';

/** The wheel at one moment. Between knots it follows the cubic that joins them smoothly. */
export interface Knot {
  ms: number;
  angle: number;
  /** Degrees a millisecond, clockwise. */
  speed: number;
  /** The course may not change before this knot. */
  fixed?: true;
}

/** A whole movement, known ahead, so that the compositor can play it without us. */
export type Course = readonly Knot[];

export const USUAL_DURATION_MS = 3000;
const WIND_UP_MS = 230;
const WIND_UP_DEGREES = 10;
const LAUNCH_MS = 220;
const CRUISE_SPEED = 0.85;
const CRUISE_MS = 3000;
const HURRY_MS = 570;
/** The compositor is a few frames ahead of this thread, so those frames must stay as planned. */
const COMMITTED_MS = 50;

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

function cruised({ ms, angle, speed }: Knot, forMs: number): Knot {
  return { ms: ms + forMs, angle: angle + speed * forMs, speed };
}

/** Gets up to full speed and keeps it for a while: after a wind-up, or the way it was thrown. */
export function launch(from: Knot, durationMs = USUAL_DURATION_MS): Course {
  const haste = Math.min(1, durationMs / USUAL_DURATION_MS);
  const wound = { ms: from.ms + WIND_UP_MS * haste, angle: from.angle - WIND_UP_DEGREES, speed: 0 };
  const before = from.speed ? [from] : [from, wound];
  const last = before.at(-1)!;
  const speed = Math.max(Math.abs(last.speed), CRUISE_SPEED) * (last.speed < 0 ? -1 : 1);
  const launchMs = LAUNCH_MS * haste;
  const angle = last.angle + (last.speed * 0.4 + speed * 0.6) * launchMs;
  const launched: Knot = { ms: last.ms + launchMs, angle, speed, fixed: true };
  return [...before, launched, cruised(launched, CRUISE_MS)];
}

/** What is left of a course from `ms` until it may change. */
function untilFree(course: Course, ms: number): Knot[] {
  const free = Math.max(ms + COMMITTED_MS, course.findLast(({ fixed }) => fixed)?.ms ?? 0);
  const kept = course.filter((knot) => knot.ms > ms && knot.ms < free);
  return [knotAt(course, ms), ...kept, { ...knotAt(course, free), fixed: true }];
}

export function cruiseOn(course: Course, ms: number): Course {
  const kept = untilFree(course, ms);
  return [...kept, cruised(kept.at(-1)!, CRUISE_MS)];
}

/** Comes to rest on the angle `resting` at `endMs`, and never turns back on the way. */
export function brake(course: Course, ms: number, resting: number, endMs: number): Course {
  const kept = untilFree(course, ms);
  const from = kept.at(-1)!;
  const way = course.at(-1)!.angle < course.at(-2)!.angle ? -1 : 1;
  const speed = Math.abs(from.speed);
  const leftMs = Math.max(endMs - from.ms, COMMITTED_MS);
  const easing = (speed * leftMs) / 3;
  const extra = withinTurn(way * (resting - from.angle) - easing);
  const end = { ms: from.ms + leftMs, angle: from.angle + way * (easing + extra), speed: 0 };
  // The extra is best covered at full speed, which keeps the long ease out. Or else it is spread.
  const cruiseMs = (1.5 * extra) / speed;
  return cruiseMs < leftMs / 3 ? [...kept, cruised(from, cruiseMs), end] : [...kept, end];
}

/** Reaches a braking course's resting place sooner. */
export function hurry(course: Course, ms: number): Course {
  const end = course.at(-1)!;
  const endMs = untilFree(course, ms).at(-1)!.ms + HURRY_MS - COMMITTED_MS;
  return end.ms <= endMs ? course : brake(course, ms, end.angle, endMs);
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
