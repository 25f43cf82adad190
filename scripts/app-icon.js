import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

export const NIGHT = '#120c2e';

const SOURCE = fileURLToPath(new URL('../web/public/icon.svg', import.meta.url));

/** The app icon as a PNG. `margin` is the share of each side that a launcher may crop away. */
export function appIcon(size, margin = 0) {
  const edge = Math.round(size * margin);
  return sharp(SOURCE)
    .resize(size - 2 * edge)
    .extend({ top: edge, right: edge, bottom: edge, left: edge, extendWith: 'copy' })
    .png()
    .toBuffer();
}
