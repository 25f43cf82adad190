import { css, nothing, type CSSResult } from 'lit';
import type { LoadedSkin } from '../../../ui/skin/load.ts';
import { rule } from '../../../ui/skin/properties.ts';
import { hasOwnScene, iconsOf, stageArt } from '../../../ui/skin/stage.ts';
import type { SpinnerArt } from '../../../ui/spinner/art/art.ts';
import type { PrizeArt } from './screen.ts';

const SOLD_OUT = 'color-mix(in srgb, #888 32%, var(--paper))';

const sharedStyles = css`
  .stage {
    --plum: initial;
  }
`;

const noStandStyles = css`
  .arena:not(#_) {
    --stand: 0;
    margin-bottom: 0;
  }
  .mount {
    bottom: calc(50% - var(--size) / 2);
  }
`;

const noSceneStyles = css`
  .stage {
    --berry: initial;
  }
  /* There are no flags for the balances to hang below. */
  @container stage (aspect-ratio < 0.52) {
    .board {
      top: 1.3em;
    }
  }
`;

/** The game in a skin, around a wheel that is already in it. Its card has no crest. */
export async function dress(
  skin: LoadedSkin,
  drawing: SpinnerArt | Promise<SpinnerArt>,
  finishStyles: CSSResult[],
  own: () => Promise<PrizeArt>,
  host: Element,
): Promise<PrizeArt> {
  const [stage, wheel, icons] = await Promise.all([
    stageArt(skin, own, host),
    drawing,
    iconsOf(skin, own),
  ]);
  const flat = skin.finish === 'flat';
  const { rim, slices } = skin.prize ?? {};
  const shades = slices || (flat && slices !== null) ? wheel.palette.slices : [];
  const colors = Object.fromEntries(shades.map((shade, at) => [`skin-slice-${at + 1}`, shade]));
  const stands = hasOwnScene(skin) && !rim;
  return {
    ...stage,
    styles: [
      ...stage.styles,
      sharedStyles,
      rule('.stage', colors),
      ...finishStyles,
      ...(stands ? [] : [noStandStyles]),
      ...(hasOwnScene(skin) ? [] : [noSceneStyles]),
    ],
    // The wheel has the colours too, as it is also shown away from the stage.
    wheel: {
      ...wheel,
      styles: [...wheel.styles, rule('.wheel', { ...colors, 'sold-out': flat && SOLD_OUT })],
    },
    icons,
    stand: stands ? (await own()).stand : nothing,
    crest: nothing,
  };
}
