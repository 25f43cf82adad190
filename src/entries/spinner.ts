import { define } from '../ui/kit/define.ts';
import { ownArt } from '../ui/spinner/art/own.ts';
import { bundleOwnArt, SpinnerElement } from '../ui/spinner/spinner-element.ts';

bundleOwnArt(ownArt);
define('bonusround-spinner', SpinnerElement);

export { SpinnerElement };
export type { SpinnerSlice } from '../ui/spinner/slices.ts';
export type { Skin } from '../skins/format.ts';
