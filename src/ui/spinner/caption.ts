// A game tells of its winner in its own way, so this comes only with the art of a lone spinner.
import { css, html, nothing } from 'lit';
import { picture } from '../icons/picture.ts';
import type { FaceSlice } from './face.ts';
import { LEGIBLE_TEXT } from './layout.ts';

export const captionStyles = css`
  .wheel > .caption {
    left: 50%;
    top: 19%;
    display: flex;
    align-items: center;
    gap: 0.3em;
    width: max-content;
    max-width: 62%;
    max-height: 55%;
    overflow: hidden;
    translate: -50%;
    font-size: max(12px, 5cqmin);
    line-height: 1.2;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .caption > i {
    flex: none;
    width: 1.8em;
    height: 1.8em;
  }
  .caption {
    padding: 0.3em 0.7em;
    border: 0.14em solid #fff;
    border-radius: 0.7em;
    background: var(--slice);
    box-shadow:
      0 0 0 0.1em var(--m5),
      0 0.3em 0.6em #0009;
  }
`;

/** The winner in full under the pointer, where its slice is too small to tell what it is. */
export function caption({ slice: { label, icon }, layout, paint }: FaceSlice): unknown {
  const legible = `${label ?? ''}`.trim()
    ? layout.label && !layout.label.cut && layout.label.fontSize >= LEGIBLE_TEXT
    : !icon || (layout.icon?.width ?? 0) >= 2 * LEGIBLE_TEXT;
  if (legible) return nothing;
  // prettier-ignore
  return html`<div class="caption" part="caption" dir="auto" .style=${paint}>${icon ? html`<i>${picture(icon)}</i>` : nothing}${label}</div>`;
}
