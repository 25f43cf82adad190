import { html, type TemplateResult } from 'lit';

/** The vault behind everything. It fills the nearest positioned size container. */
export function scene(): TemplateResult {
  return html`<div class="scene" part="scene" aria-hidden="true"></div>`;
}
