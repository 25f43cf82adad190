// The Prize Wheel in a skin. A page with none never loads this.
import { css, html } from 'lit';
import { iconIn } from '../../../ui/icons/icon-set.ts';
import { icon } from '../../../ui/items/chips.ts';
import type { SkinSource } from '../../../ui/skin/controller.ts';
import { loadSkin } from '../../../ui/skin/load.ts';
import { STAGE_KEYS } from '../../../ui/skin/stage.ts';
import { wheelArt } from '../../../ui/spinner/art/skinned.ts';
import { dress } from './dress.ts';
import type { PrizeArt } from './screen.ts';
import { flatStyles } from './styles/flat.ts';
import { raysStyles } from './styles/rays.ts';

const glossyStyles = css`
  .crest {
    display: flex;
    align-items: end;
    justify-content: center;
    --icon: 2.8em;
  }
  .crest > :nth-child(2) {
    --icon: 4em;
  }
  #prize-card-scrim {
    background: radial-gradient(
      circle,
      color-mix(in srgb, var(--plain) 94%, transparent) 40%,
      color-mix(in srgb, color-mix(in srgb, var(--plain) 45%, var(--ink)) 94%, transparent)
    );
  }
  .line {
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--well) 94%, transparent);
  }
  .prize-card::before {
    border-color: var(--trim, var(--gold-deep));
  }
  .prize-card > h2 {
    border-color: var(--trim, var(--gold));
  }
`;

export async function* artOf(
  source: SkinSource,
  own: () => Promise<PrizeArt>,
  host: Element,
): AsyncGenerator<PrizeArt> {
  for await (const skin of loadSkin(source, [...STAGE_KEYS, 'wheel', 'prize', 'icons'])) {
    const wheel = wheelArt(skin, 'prize', async () => (await own()).wheel);
    const finishStyles = skin.flat ? [flatStyles] : [glossyStyles, ...raysStyles];
    const art = await dress(skin, wheel, finishStyles, own, host);
    const star = html`<span class="pop">${icon(iconIn(art.icons, 'star'))}</span>`;
    yield skin.flat ? art : { ...art, crest: html`<div class="crest">${star}${star}${star}</div>` };
  }
}
