import plain from '../../skins/plain.ts';
import { flatArt } from '../spinner/art/flat.ts';
import { flatThemeOf } from './flat-theme.ts';
import { loadPicture } from './load-picture.ts';
import type { LoadedSkin } from './load.ts';

/**
 * `plain` extends nothing and names no file or colour, so it can do without `loadSkin`. Where the page
 * forbids pictures such as its own, this gives nothing, and leaves `loadSkin` to replace them.
 */
export async function loadPlain(): Promise<LoadedSkin | undefined> {
  const address = plain.particle as string;
  const particle = await loadPicture(address).catch(() => undefined);
  const files = particle && new Map([[address, particle]]);
  const theme: LoadedSkin['theme'] = (skin) => flatThemeOf(skin, { on: { go: '#ffffff' } });
  return files && { ...plain, files, flat: { flatArt }, theme };
}
