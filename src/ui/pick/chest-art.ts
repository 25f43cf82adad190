import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { body, groundShadow, inside } from './art/body.ts';
import { cobweb, heap, moth, spill } from './art/contents.ts';
import { closedLid, openLid } from './art/lid.ts';
import { materialDefs, OUTLINE } from './art/materials.ts';
import { CHEST_BOX } from './art/space.ts';

export { LARGEST_HEAP } from './art/contents.ts';
export { chestStyles } from './styles/chest.ts';

/** The drawings that every chest refers to. Render it once, in a root that also has the scene. */
export function chestDefs(): unknown {
  return guard([], () => {
    const parts = { inside, body, 'closed-lid': closedLid, 'open-lid': openLid };
    const drawings = Object.entries(parts).map(
      ([name, draw]) =>
        svg`<g id="chest-${name}" stroke=${OUTLINE} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">${draw()}</g>`,
    );
    return html`<svg class="defs" aria-hidden="true">
      <defs>${materialDefs()}${drawings}</defs>
    </svg>`;
  });
}

/** An HTML element, because browsers move those without repainting, and SVG ones they may not. */
function layer(name: string, drawing: unknown): TemplateResult {
  return html`<span class="layer ${name}"><svg viewBox=${CHEST_BOX}>${drawing}</svg></span>`;
}

const use = (name: string): TemplateResult => svg`<use href="#chest-${name}" />`;

/**
 * A square picture of a chest, as wide as its parent: shut, or open on a heap of a size from 0 (a
 * cobweb) to `LARGEST_HEAP`. It animates by itself from one to the other.
 */
export function chestArt(heapSize?: number): unknown {
  return guard([heapSize], () => {
    const state = heapSize === undefined ? 'shut' : heapSize ? 'open rich' : 'open bare';
    return html`<span class="chest-art ${state}" aria-hidden="true">
      ${layer('shadow', groundShadow())}
      <span class="layer lift"
        ><span class="layer bob"
          ><span class="layer box">
            ${heapSize ? html`<span class="halo"></span>` : nothing}
            ${layer('raised-lid', [use('open-lid'), heapSize === 0 ? cobweb() : nothing])}
            ${layer('well', use('inside'))}
            ${heapSize ? html`<span class="beams"></span>${layer('heap', heap(heapSize))}` : nothing}
            ${layer('walls', [use('body'), spill(heapSize ?? 0)])}
            ${layer('lid', use('closed-lid'))} ${heapSize === 0 ? moth() : nothing}
          </span></span
        ></span
      >
    </span>`;
  });
}
