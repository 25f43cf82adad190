import { noChange, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { figures } from './figures.ts';
import { SLOW_FRAME_MS, type Motion } from './motion.ts';

/** Nobody reads faster than this. */
const COUNT_STEP_MS = 65;
const LONGEST_STEP_MS = 160;

interface Count {
  motion: Motion;
  /** How long a rise takes. A fall is shown at once. */
  ms: number;
  /** Where the first render counts from. Without it, that render does not count. */
  from?: number;
  /** What it moves in, where the rise is a multiple of that. */
  step?: number;
}

type Format = (value: number) => string;

class Counted extends AsyncDirective {
  #target: number | undefined;
  #drawn = 0;
  #format: Format = String;
  #counts = 0;

  render(value: number, format: Format, count: Count): unknown {
    const { motion, ms, from } = count;
    this.#format = format;
    if (value !== this.#target) {
      const start = this.#target === undefined ? (from ?? value) : this.#drawn;
      const counts = value > (this.#target ?? start) && ms > 0 && !motion.still;
      this.#target = value;
      this.#drawn = counts ? start : value;
      this.#counts++;
      if (counts) this.#count(start, value, count);
    }
    return this.#figures();
  }

  #count(start: number, end: number, { motion, ms, step = 1 }: Count): void {
    const unit = (end - start) % step === 0 ? step : 1;
    const count = this.#counts;
    let [drawnAtMs, frameAtMs, stepMs] = [0, 0, COUNT_STEP_MS];
    void motion.tween(ms, (progress) => {
      const atMs = progress * ms;
      // Each change costs a layout, so a phone that is falling behind counts in longer steps.
      stepMs = atMs - frameAtMs > SLOW_FRAME_MS ? Math.min(2 * stepMs, LONGEST_STEP_MS) : stepMs;
      frameAtMs = atMs;
      if (count !== this.#counts || (progress < 1 && atMs - drawnAtMs < stepMs)) return;
      drawnAtMs = atMs;
      this.#drawn = end - unit * Math.round(((end - start) / unit) * (1 - progress) ** 2);
      this.setValue(this.isConnected ? this.#figures() : noChange);
    });
  }

  #figures(): TemplateResult {
    return figures(this.#format(this.#target ?? 0), this.#format(this.#drawn));
  }

  protected override reconnected(): void {
    this.setValue(this.#figures());
  }
}

/** `figures` that count up by themselves whenever the value rises. */
export const counted = directive(Counted);
