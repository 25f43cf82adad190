import { html, nothing, type TemplateResult } from 'lit';
import type { IconSet } from '../../../ui/icons/icon-set.ts';
import type { StageArt } from '../../../ui/kit/game-screen.ts';

export interface PickArt extends StageArt {
  /** What the chests refer to. Render it once, in a root that also has the scene. */
  defs(): unknown;
  /**
   * A square picture of a chest, as wide as its parent: shut, or open on a heap of a size from 0
   * (empty) to `LARGEST_HEAP`. It animates by itself from one to the other. A shut one hides its heap.
   */
  chest(heap?: number, shut?: boolean): unknown;
  shelf?: unknown;
  /** A skin's icons, over ours. */
  icons?(ours: IconSet): IconSet;
}

/** The least prize, as a multiple of the stake, for each heap after the smallest. */
const HEAP_FROM_TIMES = [1, 4, 15, 60];
export const LARGEST_HEAP = HEAP_FROM_TIMES.length + 1;

/** From 1 to `LARGEST_HEAP`, or 0 for nothing. */
export function heapFor(prize: number, stake: number): number {
  return prize && 1 + HEAP_FROM_TIMES.filter((times) => prize >= times * stake).length;
}

/** What bobs, rattles and glows, around the layers of any chest. */
export function chestFrame(
  heap: number | undefined,
  shut: boolean,
  layers: unknown,
): TemplateResult {
  const state = shut ? 'shut' : heap ? 'open' : 'open bare';
  return html`<span class="chest-art ${state}" aria-hidden="true">
    <span class="shadow"></span>
    <span class="layer box">${heap ? html`<span class="halo"></span>` : nothing}${layers}</span>
  </span>`;
}
