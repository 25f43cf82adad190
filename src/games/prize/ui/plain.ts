// The Prize Wheel in `plain`, for a shop's page, where every kilobyte counts.
import { loadPlain } from '../../../ui/skin/load-plain.ts';
import { dress } from './dress.ts';
import type { PrizeArt } from './screen.ts';
import { flatStyles } from './styles/flat.ts';

export async function plainArt(
  own: () => Promise<PrizeArt>,
  host: Element,
): Promise<PrizeArt | undefined> {
  const skin = await loadPlain();
  return skin && dress(skin, skin.flat!.flatArt(skin, 'prize'), [flatStyles], own, host);
}
