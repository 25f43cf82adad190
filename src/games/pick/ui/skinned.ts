// Pick Bonus in a skin. A page with none never loads this.
import { html, nothing } from 'lit';
import type { SkinSource } from '../../../ui/skin/controller.ts';
import { loadSkin, type LoadedSkin } from '../../../ui/skin/load.ts';
import {
  hasOwnScene,
  iconsOver,
  image,
  listOf,
  STAGE_KEYS,
  stageArt,
} from '../../../ui/skin/stage.ts';
import type * as OwnArt from './art/index.ts';
import { chestFrame, LARGEST_HEAP, type PickArt } from './chest.ts';
import { flatStyles, noLedgeStyles, pictureStyles } from './styles/skinned.ts';

const GIFT = 'M5 12v8h14v-8M3.5 8h17v4h-17zM12 8v12m0-12C9 1 3 7 10 8m2 0c3-7 9-1 2 0';

const STAR = 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.6l6.3-.8z';
const CROSS = 'M7 7l10 10m0-10L7 17';

/** What a flat skin has for a chest, until it gives pictures. */
const tile = (state: string): unknown =>
  html`<span class="layer tile ${state}"
    ><svg viewBox="0 0 24 24">
      <path d=${state === 'closed' ? GIFT : state === 'opened' ? STAR : CROSS} /></svg
  ></span>`;

/** Draws a chest from a skin's pictures. Nothing, for one that needs a picture that is missing. */
function drawChest(skin: LoadedSkin, heap: number | undefined, shut: boolean): unknown {
  const { shut: closed, open, empty, lid } = skin.pick!;
  const heaps = listOf(open);
  const opened = heap ? heaps[Math.ceil((heap * heaps.length) / LARGEST_HEAP) - 1] : empty;
  const flat = skin.finish === 'flat';
  if (!flat && !(shut ? closed : opened)) return undefined;
  const layer = (url: string | undefined, state: string): unknown =>
    url ? image(url, `layer picture ${state}`) : flat ? tile(state) : nothing;
  return chestFrame(
    heap,
    shut,
    html`${heap ? html`<span class="beams"></span>` : nothing}
    ${heap === undefined ? nothing : layer(opened, heap ? 'opened' : 'opened nothing')}
    ${layer(closed, 'closed')} ${lid && heap !== undefined ? layer(lid, 'flying') : nothing}`,
  );
}

export async function* artOf(
  source: SkinSource,
  own: () => Promise<PickArt>,
  host: Element,
): AsyncGenerator<PickArt> {
  for await (const skin of loadSkin(source, [...STAGE_KEYS, 'pick'])) {
    const { shut, open, empty, shelf } = skin.pick!;
    const flat = skin.finish === 'flat';
    const [stage, ours] = await Promise.all([
      stageArt(skin, own, host),
      flat || (shut && open && empty) ? undefined : (own() as Promise<typeof OwnArt>),
    ]);
    // Our chests borrow their gold from our scene.
    const apart = ours && !hasOwnScene(skin);
    yield {
      ...stage,
      styles: [
        ...(apart ? [ours.chestStyles] : []),
        ...stage.styles,
        pictureStyles,
        ...(hasOwnScene(skin) && shelf === undefined ? [] : [noLedgeStyles]),
        ...(flat ? [flatStyles] : []),
      ],
      defs: () => [ours?.defs(), apart ? ours.treasure : nothing],
      icons: (ours) => iconsOver(ours, skin),
      shelf: shelf ? image(shelf, 'ledge') : nothing,
      chest: (heap, isShut = heap === undefined) =>
        drawChest(skin, heap, isShut) ?? ours!.chest(heap, isShut),
    };
  }
}
