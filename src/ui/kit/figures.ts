import { html, type TemplateResult } from 'lit';
import { hasRtlLetter } from '../messages/direction.ts';
import { vars } from './vars.ts';

const DIGIT_EM = 0.6;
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
