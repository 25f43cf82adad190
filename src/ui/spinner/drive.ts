import { brake, cruiseOn, hurry, keyframesOf, launch, type Course } from './motion.ts';
import type { Arc } from './slices.ts';
import { flicksOf, ticksOf, type Tick } from './ticks.ts';

export interface Driven {
  rotor: HTMLElement;
  pointer: HTMLElement;
  arcs(): readonly Arc[];
  onTick(index: number): void;
  onRest(): void;
}

const RENEW_MS = 700;
/** A tick later than this is dropped, so that a stalled page does not rattle when it wakes. */
const STALE_MS = 120;

/** The animations' own clock. */
function now(): number {
  return Number(document.timeline.currentTime);
}

/** Plays one spin. The compositor does the moving; this thread wakes only for ticks. */
export class Drive {
  readonly #driven: Driven;
  #course: Course;
  #animations: Animation[] = [];
  #tickTimer?: ReturnType<typeof setTimeout>;
  #renewTimer?: ReturnType<typeof setTimeout>;
  #braking = false;
  #hurried = false;

  constructor(driven: Driven, angle: number) {
    this.#driven = driven;
    this.#course = launch(now(), angle);
    this.#play(this.#course);
  }

  stopAt(angle: number): void {
    const ms = now();
    const course = brake(this.#course, ms, angle);
    this.#braking = true;
    this.#play(this.#hurried ? hurry(course, ms) : course);
  }

  hurry(): void {
    if (this.#hurried) return;
    this.#hurried = true;
    if (this.#braking) this.#play(hurry(this.#course, now()));
  }

  cancel(): void {
    clearTimeout(this.#tickTimer);
    clearTimeout(this.#renewTimer);
    for (const animation of this.#animations) {
      animation.onfinish = null;
      animation.cancel();
    }
  }

  #play(course: Course): void {
    const { rotor, pointer, arcs, onRest } = this.#driven;
    const begin = course[0]!.ms;
    // A course that is still open will be replaced, so its later flicks would only delay the start.
    const horizon = this.#braking ? Infinity : begin + RENEW_MS + STALE_MS;
    const ticks = ticksOf(course, arcs()).filter(({ ms }) => ms < horizon);
    const timing = { duration: course.at(-1)!.ms - begin, fill: 'both' } as const;
    this.cancel();
    this.#course = course;
    this.#animations = [
      rotor.animate(keyframesOf(course), timing),
      pointer.animate(flicksOf(course, ticks), timing),
    ];
    for (const animation of this.#animations) animation.startTime = begin;
    this.#tickThrough(ticks);
    if (this.#braking) this.#animations[0]!.onfinish = onRest;
    else {
      const renew = (): void => this.#play(cruiseOn(course, now()));
      this.#renewTimer = setTimeout(renew, RENEW_MS);
    }
  }

  #tickThrough([tick, ...later]: readonly Tick[]): void {
    if (!tick) return;
    this.#tickTimer = setTimeout(() => {
      this.#tickThrough(later);
      if (now() - tick.ms < STALE_MS) this.#driven.onTick(tick.index);
    }, tick.ms - now());
  }
}
