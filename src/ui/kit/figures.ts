import { html, noChange, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { hasRtlLetter } from '../messages/direction.ts';
import { SLOW_FRAME_MS, type Motion } from './motion.ts';
import { vars } from './vars.ts';

const DIGIT_EM = 0.6;
/** Nobody reads faster than this. */
const COUNT_STEP_MS = 65;
const LONGEST_STEP_MS = 160;
/** Vowel signs and marks of direction, which take no room. */
const UNSEEN = /[\p{Mn}\p{Cf}]/gu;

/** A generous guess at the width of text in the display font, so that CSS can shrink it to fit. */
export function emsOf(text: string): number {
  let ems = 0.25;
  for (const character of text.replace(UNSEEN, '')) {
    if (/[\s.,'’il]/.test(character)) ems += 0.3;
    else if (character >= '\u2e80') ems += 1.05;
    else ems += /[mwA-Z\u0370-\u058f\u0904-\u2e7f]/.test(character) ? 0.85 : DIGIT_EM;
  }
  return ems;
}

/** The widths by which CSS fits text on one line, or where that would be tiny, on two. */
export function widthsOf(text: string): { ems: number; wrapped: number } {
  const ems = emsOf(text);
  const halves = [...text.matchAll(/ /g)].map(({ index }) =>
    Math.max(emsOf(text.slice(0, index)), emsOf(text.slice(index + 1))),
  );
  return { ems, wrapped: Math.min(ems, ...halves) };
}

/**
 * Outlined display text whose digits all have one width, shrunk to fit the nearest size container
 * (or `--room`). The cells are only drawn: the text itself stays whole, for screen readers.
 */
export function figures(text: string, drawn = text): TemplateResult {
  // Cells run from the left, so words that run from the right are left for the browser to order.
  const rtl = hasRtlLetter(drawn);
  const cells = (rtl ? [drawn] : (drawn.replace(/\p{Cf}/gu, '').match(/\d|\D+/g) ?? [])).map(
    (cell) =>
      html`<i class=${rtl ? 'rtl' : /\d/.test(cell) ? 'digit' : 'sign'} data-text=${cell}></i>`,
  );
  const ems = Math.max(emsOf(text), emsOf(drawn));
  // prettier-ignore
  return html`<span class="unseen">${text}</span><span class="figures" aria-hidden="true" ${vars({ ems })}>${cells}</span>`;
}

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
