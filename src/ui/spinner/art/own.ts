import { caption, captionStyles } from '../caption.ts';
import type { LookArt } from './art.ts';
import { wheels } from './metals.ts';

export const ownArt: LookArt = { wheels, caption, styles: [captionStyles] };
