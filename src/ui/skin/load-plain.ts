import plain, { flatArt, flatTheme } from './flat-finish.ts';
import { loadPicture } from './load-picture.ts';
import type { LoadedSkin } from './load.ts';

/**
 * `plain` extends nothing and names no file, so it can do without `loadSkin`. Where the page
 * forbids pictures such as its own, this gives nothing, and leaves `loadSkin` to replace them.
 */
export async function loadPlain(): Promise<LoadedSkin | undefined> {
  const address = plain.particle as string;
  const particle = await loadPicture(address).catch(() => undefined);
  const files = particle && new Map([[address, particle]]);
  return files && { ...plain, files, flat: { flatArt }, theme: flatTheme };
}
