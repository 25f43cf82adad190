import type { CSSResult } from 'lit';
import type { Skin } from '../../skins/format.ts';
import { flatStyles } from './flat.ts';
import { BRAND, PAPER, rule, unlessSet } from './properties.ts';

/** The colours that are worked out from a skin's, so that its text can be read. */
interface Readable {
  panel?: string | undefined;
  text?: string | undefined;
  on: Partial<Record<'go' | 'button' | 'stone', string | undefined>>;
}

/** With no panel or stone, a flat skin is as light or dark as the page's `color-scheme`. */
export function flatThemeOf({ colors = {} }: Skin, readable: Readable): CSSResult[] {
  const { gold, go = BRAND, button, danger } = colors;
  const { panel = PAPER, text = colors.text ?? 'color-mix(in srgb, CanvasText 88%, #667)' } =
    readable;
  const under = (color: string): string => `color-mix(in srgb, var(--text) 4%, ${color})`;
  const behind = readable.panel ? under(panel) : 'color-mix(in srgb, Canvas 96%, #225)';
  /** The text on a colour: from the page's property if that is set, or else the skin's. */
  const on = (name: keyof Readable['on']): string =>
    `var(--on-own-${name},${readable.on[name] ?? 'var(--text)'})`;
  return [
    flatStyles,
    rule('.stage', {
      go: unlessSet('go', go),
      gold: unlessSet('gold', gold ?? 'var(--go)'),
      light: unlessSet('light', colors.light ?? 'var(--gold)'),
      plain: unlessSet('button', button ?? 'var(--panel)'),
      danger: unlessSet('danger', danger),
      panel: unlessSet('panel', panel),
      // This is invalid unless the page sets a panel.
      'own-stone': under('var(--bonusround-panel)'),
      stone: unlessSet('stone', colors.stone ?? `var(--own-stone,${behind})`),
      text: unlessSet('text', `var(--on-own-panel,${text})`),
      'on-go': on('go'),
      'on-plain': on('button'),
      'on-stone': on('stone'),
    }),
  ];
}
