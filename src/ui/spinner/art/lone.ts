// The art of a spinner that is on its own, and has a skin or nothing at hand.
import { unsafeCSS } from 'lit';
import { SPINNER_KEYS } from '../../../skins/extend.ts';
import { SkinController, type SkinSource } from '../../skin/controller.ts';
import { fontOf } from '../../skin/fonts.ts';
import { loadSkin } from '../../skin/load.ts';
import { caption, captionStyles } from '../caption.ts';
import type { LookArt } from './art.ts';
import { looksOf } from './skinned.ts';

async function* artOf(
  source: SkinSource,
  own: () => Promise<LookArt>,
  host: Element,
): AsyncGenerator<LookArt> {
  for await (const skin of loadSkin(source, ['font', ...SPINNER_KEYS])) {
    const font = fontOf(skin, host.parentElement ?? host);
    const family = `var(--bonusround-spinner-font,${font?.family},system-ui,sans-serif)`;
    const styles = [captionStyles, ...(font ? [unsafeCSS(`:host{font-family:${family}}`)] : [])];
    yield { wheels: await looksOf(skin, own), caption, styles, loadFont: font?.loadFont };
  }
}

/** Keeps a spinner's art in step with its skin. */
export function skinsOf(
  spinner: ConstructorParameters<typeof SkinController>[0],
  ownArt: LookArt | undefined,
): SkinController<LookArt> {
  const own = async (): Promise<LookArt> => ownArt ?? (await import('./own.ts')).ownArt;
  return new SkinController(spinner, { own, skinned: async () => ({ artOf }) }, () => {});
}
