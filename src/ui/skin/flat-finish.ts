// What only a flat skin needs. `plain` comes with it, as most flat skins extend that.
import type { CSSResult } from 'lit';
import { readablePanel, textOn } from '../../skins/colors.ts';
import type { Skin } from '../../skins/format.ts';
import { flatThemeOf } from './flat-theme.ts';
import { BRAND } from './properties.ts';

export { default } from '../../skins/plain.ts';
export { flatArt } from '../spinner/art/flat.ts';

export function flatTheme(skin: Skin): CSSResult[] {
  const { colors = {} } = skin;
  const { go = BRAND, button, stone } = colors;
  const given = colors.panel ?? stone;
  const [panel, text] = given ? readablePanel(given, colors) : [];
  const on = { go: textOn(go), button: button && textOn(button), stone: stone && textOn(stone) };
  return flatThemeOf(skin, { panel, text, on });
}
