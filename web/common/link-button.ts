import { html, type TemplateResult } from 'lit';
import { glyph } from '../../src/ui/kit/controls.ts';

/** A link that looks like one of the round buttons. */
export function linkButton(
  href: string,
  label: string,
  icon: Parameters<typeof glyph>[0],
): TemplateResult {
  return html`<a class="button round" href=${href} aria-label=${label} title=${label}>
    <span class="face">${glyph(icon)}</span>
  </a>`;
}
