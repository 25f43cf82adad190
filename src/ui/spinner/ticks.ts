import { knotAt, type Course } from './motion.ts';
import { sliceAt, type Arc } from './slices.ts';

/** A peg slipping past the pointer, which brings slice `index` under it. */
export interface Tick {
  ms: number;
  index: number;
  speed: number;
}

const STEP_MS = 4;
/** Pegs that pass closer together than this are seen and heard as one. */
const MIN_GAP_MS = 36;
const FLICK_DEGREES = 24;

export function ticksOf(course: Course, arcs: readonly Arc[], untilMs = course.at(-1)!.ms): Tick[] {
  const ticks: Tick[] = [];
  let under = sliceAt(arcs, course[0]!.angle);
  let last = -Infinity;
  for (let ms = course[0]!.ms; ms <= untilMs; ms += STEP_MS) {
    const { angle, speed } = knotAt(course, ms);
    const index = sliceAt(arcs, angle);
    if (index !== under && ms - last >= MIN_GAP_MS) ticks.push({ ms: (last = ms), index, speed });
    under = index;
  }
  return ticks;
}

/** Each peg pushes the pointer aside; it then springs back, as far as the next peg lets it. */
export function flicksOf(course: Course, ticks: readonly Tick[]): Keyframe[] {
  const begin = course[0]!.ms;
  const end = course.at(-1)!.ms;
  const pushBegins = ({ ms, speed }: Tick): number => ms - Math.min(4 / Math.abs(speed) + 10, 170);
  const poses: [ms: number, degrees: number][] = [[begin, 0]];
  const pose = (ms: number, degrees: number): void => {
    if (ms > poses.at(-1)![0] && ms < end) poses.push([ms, degrees]);
  };
  ticks.forEach((tick, at) => {
    const flick = -Math.sign(tick.speed) * FLICK_DEGREES;
    const next = ticks[at + 1];
    const free = (next ? pushBegins(next) : end) - tick.ms;
    if (poses.at(-1)![1] === 0) pose(pushBegins(tick), 0);
    pose(tick.ms, flick);
    if (free < 60) return pose(tick.ms + free, flick * (1 - free / 55));
    pose(tick.ms + 60, flick * -0.3);
    if (free > 170) pose(tick.ms + 115, flick * 0.12);
    pose(tick.ms + Math.min(free, 170), 0);
  });
  poses.push([end, 0]);
  return poses.map(([ms, degrees]) => ({
    offset: (ms - begin) / (end - begin),
    transform: `rotate(${degrees}deg)`,
  }));
}
