import { html, svg } from 'lit';
import { bulbs, glass, glossy, lights, marks, paints } from './parts.ts';
import type { Look, LookArt, Palette, SpinnerArt } from './art.ts';

const BULBS: Record<Look, number> = { bronze: 16, silver: 20, gold: 24 };

const PALETTES: Record<Look, Palette> = {
  bronze: {
    metal: ['#ffe3bd', '#f5a461', '#c4672b', '#71330f', '#2e1207'],
    slices: ['#008ea6', '#ffb238', '#6a4bc4'],
    jewel: '#10b5c0',
    bulb: '#ffd66b',
  },
  silver: {
    metal: ['#fff', '#d5e1f5', '#8d9fc4', '#485585', '#171b3d'],
    slices: ['#1d4fd1', '#45b8ff', '#5b43d6'],
    jewel: '#2b7bff',
    bulb: '#8fe6ff',
  },
  gold: {
    metal: ['#fffbd6', '#ffd93f', '#f09c10', '#9c4f06', '#421c04'],
    slices: ['#6d17c9', '#d63fd0', '#3b3fd9'],
    jewel: '#b92cf2',
    bulb: '#fff08a',
  },
};

const feather = svg`<path d="M0 0C-13-14-12-40 0-58 12-40 13-14 0 0z" />
  <path d="M0-4v-50C10-38 11-16 0-4z" class="shaded" />`;

const wing = [0, 1, 2, 3, 4, 5].map(
  (at) => svg`<g transform="rotate(${66 - at * 8.5}) translate(0 -172) rotate(${at * 14 - 60})
    scale(${0.8 + Math.sin(at * 0.62) * 0.5})">${feather}</g>`,
);

/** Repeats what is drawn at the top of the rim around it. */
const around = (id: string, count: number, first: number, drawing: unknown): unknown =>
  marks(id, count, first, 100, svg`<g transform="translate(0 100)">${drawing}</g>`, true);

const ray = (tip: number, at: number): unknown =>
  svg`<g transform="rotate(${at * 15})">
    <path d="M-23-176L0-${tip}L23-176z" /><path d="M0-176V-${tip}L23-176z" class="shaded" /></g>`;

/** Bronze is a riveted cog, silver is winged, and gold is a jewelled sun. */
const ORNAMENTS: Record<Look, unknown> = {
  bronze: around(
    'cog',
    16,
    11.25,
    svg`<path d="M-20-178l5-17h30l5 17z" /><path d="M-13-192h26" class="glint" />`,
  ),
  // The path turns a corner, so that its end has a wing a quarter turn from its start.
  silver: svg`<marker id="wing" markerUnits="userSpaceOnUse" overflow="visible" orient="auto">${wing}</marker>
    ${[1, -1].map(
      (side) =>
        svg`<path d="M0 0h.2v.2" transform="scale(${side} 1)" stroke="none" marker-start="url(#wing)" marker-end="url(#wing)" />`,
    )}`,
  gold: [
    around('rays', 4, 7.5, [199, 212, 236, 236, 212, 199].map(ray)),
    around(
      'spire',
      4,
      45,
      svg`<path d="M0-268l22 52-22 40-22-40z" /><path d="M0-268l22 52-22 40z" class="shaded" />
      <path d="M0-242l11 26-11 19-11-19z" fill="url(#jewel)" />`,
    ),
  ],
};

const EMBLEMS: Record<Look, string> = {
  bronze: 'M0-17l4.5 12.5L17 0 4.5 4.5 0 17-4.5 4.5-17 0-4.5-4.5z',
  silver: 'M0-16q7 5 14 4Q15 9 0 17-15 9-14-12q7 1 14-4z',
  gold: 'M-13 11l-4-19 10 7 7-14 7 14 10-7-4 19z',
};

const BLADE = 'M0 46C-5 34-18 16-18 0a18 18 0 0 1 36 0C18 16 5 34 0 46z';

const pointer = html`<svg viewBox="-26 -20 52 72">
  <path d=${BLADE} transform="translate(3 4)" fill="#05010f" fill-opacity=".45" />
  <path d=${BLADE} class="edged" fill="url(#bevel)" />
  <path d="M0 44V0h17C17 16 5 33 0 44z" class="shaded" />
  <path d="M-14 4A14.5 14.5 0 0 1 3-14" class="glint" />
  <circle r="10.5" class="edged" fill="url(#jewel)" />
  <circle cx="-3.5" cy="-4" r="2.5" fill="#fff" fill-opacity=".9" />
</svg>`;

function metalArt(look: Look): SpinnerArt {
  return {
    ...glossy,
    palette: PALETTES[look],
    back: html`<svg viewBox="-200 -200 400 400">
      ${paints}
      <circle cx="2" cy="4" r="196" fill="url(#shadow)" />
      <g class="edged" fill="url(#bevel)">${ORNAMENTS[look]}</g>
      <circle cy="3" r="184" class="edged" fill="var(--m5)" />
      <circle r="184" class="edged" fill="url(#metal)" />
      <circle r="181.5" fill="none" stroke="url(#gloss)" stroke-width="2.5" />
      <circle r="170" fill="none" stroke="url(#groove)" stroke-width="16" />
      <circle r="160" fill="var(--m5)" />
    </svg>`,
    front: html`<svg viewBox="-200 -200 400 400">${glass} ${bulbs(BULBS[look], 170)}</svg>
      ${lights(BULBS[look], 170)}`,
    hub: html`<svg viewBox="-200 -200 400 400">
      <g part="hub">
        <circle cx="3" cy="5" r="44" fill="url(#shadow)" />
        <circle r="36" class="edged" fill="url(#metal)" />
        <circle r="29" fill="url(#groove)" />
        <circle r="25.5" class="edged" fill="url(#jewel)" />
        <path d=${EMBLEMS[look]} transform="translate(1 2)" fill-opacity=".4" />
        <path d=${EMBLEMS[look]} class="edged" fill="url(#bevel)" />
        <path d="M-23-2A23 23 0 0 1 13-19Q-10-17-23-2z" fill="#fff" fill-opacity=".35" />
      </g>
    </svg>`,
    pointer,
  };
}

export const wheels: LookArt['wheels'] = {
  bronze: metalArt('bronze'),
  silver: metalArt('silver'),
  gold: metalArt('gold'),
};
