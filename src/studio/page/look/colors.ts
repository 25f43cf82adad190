import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { editText } from '../../../core/config/edit.ts';
import type { Path } from '../../../core/config/problems.ts';
import { readablePanel } from '../../../skins/colors.ts';
import { extend } from '../../../skins/extend.ts';
import { BRAND } from '../../../ui/skin/properties.ts';
import { tool } from '../controls.ts';
import { valueAt } from '../values.ts';
import type { Look } from './look.ts';
import { baseOf } from './slots.ts';

/** Each with where its picker starts: in a glossy skin, and in a flat one. */
const COLORS = [
  ['go', 'Main button', '#2fb62a', BRAND],
  ['button', 'Other buttons', '#6650dd', '#ffffff'],
  ['gold', 'Titles and wins', '#ffc62e', BRAND],
  ['trim', 'Frames', '#ffc62e'],
  ['panel', 'Panels', '#2c2172', '#ffffff'],
  ['text', 'Text', '#f6f1ff', '#16161d'],
  ['stone', 'Scene', '#2b2170', '#f6f6f8'],
  ['light', 'Glow', '#ffab45', BRAND],
  ['danger', 'Danger', '#e0302a', '#e0302a'],
  ['wood', 'Wood', '#a8501e'],
] as const;
const SLICES = ['#c9703a', '#f2c98a'];

interface Well {
  label: string;
  path: Path;
  usual: string;
  /** What the key holds for a colour, where that is not the colour itself. */
  listWith?(color: string): unknown;
  index?: number;
}

const asHex = (color: unknown): string | undefined =>
  typeof color === 'string' && /^#([\da-f]{3}){1,2}$/i.test(color)
    ? (color.length === 4 ? color.replace(/\w/g, '$&$&') : color).toLowerCase()
    : undefined;

function well(look: Look, { label, path, usual, index, listWith }: Well): TemplateResult {
  const { draft } = look;
  const given = asHex(draft.at(index === undefined ? path : [...path, index]));
  const onInput = ({ target }: Event): void => {
    const color = (target as HTMLInputElement).value;
    const value = listWith?.(color) ?? color;
    draft.type(label, (text) => editText(text, { op: 'set', path, value }));
  };
  return html`<div class="well">
    <label>
      <input
        type="color"
        aria-label="Colour: ${label}"
        .value=${live(given ?? usual)}
        @input=${onInput}
        @change=${() => draft.settle()}
      />
      <b>${label}</b>
      <span class="hint">${given ?? 'Built in'}</span>
    </label>
    ${given ? tool({ sign: 'remove', label: `Reset ${label}`, onPress: () => look.set(path) }) : nothing}
  </div>`;
}

/** `slices` is where the game on show keeps the colours of its slices, if it has any. */
export function colorWells(look: Look, slices: Path | undefined): TemplateResult[] {
  const { skin } = look;
  const base = baseOf(skin);
  const { colors } = extend(base, skin);
  const isFlat = (skin.finish ?? base.finish) === 'flat';
  const { go = BRAND, gold, panel } = colors!;
  const following: Record<string, string | undefined> = {
    text: panel && readablePanel(panel)[1],
    ...(isFlat ? { gold: go, light: gold ?? go, button: panel } : { trim: gold }),
  };
  const usualSlices = isFlat ? [go, panel ?? '#ffffff'] : SLICES;
  const wells = COLORS.flatMap(([key, label, glossy, flat]): Well[] => {
    const usual = asHex(colors?.[key] ?? following[key]) ?? (isFlat ? flat : glossy);
    return usual ? [{ label, path: ['colors', key], usual }] : [];
  });
  const now =
    slices && ((valueAt(skin, slices) ?? valueAt(base, slices) ?? usualSlices) as string[]);
  now?.forEach((color, index) => {
    const listWith = (chosen: string): unknown => now.with(index, chosen);
    wells.push({
      label: `Slices ${index + 1}`,
      path: slices!,
      usual: asHex(color)!,
      index,
      listWith,
    });
  });
  return wells.map((one) => well(look, one));
}
