import { html, svg, type TemplateResult } from 'lit';
import { pointAt } from './slices.ts';

export const LOOKS = ['bronze', 'silver', 'gold'] as const;
export type Look = (typeof LOOKS)[number];

const BULBS: Record<Look, number> = { bronze: 16, silver: 20, gold: 24 };

function around(count: number, first: number, draw: (index: number) => unknown): unknown {
  return Array.from(
    { length: count },
    (_, index) => svg`<g transform="rotate(${first + (index * 360) / count})">${draw(index)}</g>`,
  );
}

/** Placed by coordinates, as each transform in an SVG adds to the cost of every later repaint. */
function bulbs(look: Look, draw: (x: number, y: number, odd: boolean) => unknown): unknown {
  return Array.from({ length: BULBS[look] }, (_, index) =>
    draw(...pointAt(((index + 0.5) * 360) / BULBS[look], 170), index % 2 === 1),
  );
}

function disc(name: string, x: number, y: number, radius: number): unknown {
  return svg`<circle class=${name} cx=${x} cy=${y} r=${radius} />`;
}

function bulb(x: number, y: number): unknown {
  return [disc('peg', x, y, 7.2), disc('bulb', x, y, 5), disc('spark', x - 1.5, y - 1.7, 1.5)];
}

/** Stops are shades of the look's metal, from 1 (bright) to 5 (dark), or plain colours. */
function stops(list: string): unknown {
  return list.split(',').map((stop) => {
    const [offset, color = ''] = stop.split(' ');
    return svg`<stop offset=${offset!} class="m${color}" stop-color=${color[0] === '#' ? color : '#000'} />`;
  });
}

const paints = svg`
  <linearGradient id="metal" x1=".15" x2=".85" y2="1">
    ${stops('0 1,.16 2,.34 3,.46 2,.52 1,.6 3,.82 4,1 3')}</linearGradient>
  <linearGradient id="bevel" x1=".2" x2=".8" y2="1">${stops('0 1,.35 2,.65 3,1 4')}</linearGradient>
  <linearGradient id="groove" x1=".2" x2=".8" y2="1">${stops('0 5,.55 4,1 3')}</linearGradient>
  <radialGradient id="dome" cx=".35" cy=".3" r=".75">${stops('0 #fff,.2 1,.55 2,1 4')}</radialGradient>
  <radialGradient id="jewel" cx=".35" cy=".3" r=".8">${stops('0 -glint,.45 -jewel,1 -deep')}</radialGradient>
  <radialGradient id="glow">${stops('0 #fff,.24 #fff,.34 -bulb,.36 -halo,1 -clear')}</radialGradient>
  <radialGradient id="dish">
    ${stops('.2 #2a0630a0,.48 #2a063000,.5 #fff0,.72 #fffbe040,.9 #fff0')}</radialGradient>
  <radialGradient id="shadow">${stops('.8 #05010fc0,1 #05010f00')}</radialGradient>
  <radialGradient id="inset" cx=".52" cy=".53" r=".53">${stops('.88 #0b031c00,1 #0b031c80')}</radialGradient>
  <linearGradient id="gloss" x1=".2" x2=".6" y2=".8">${stops('0 #ffffff60,.6 #fff0')}</linearGradient>`;

const feather = svg`<path d="M0 0C-13-14-12-40 0-58 12-40 13-14 0 0z" />
  <path d="M0-4v-50C10-38 11-16 0-4z" class="shaded" />`;

const wing = svg`${[0, 1, 2, 3, 4, 5].map(
  (at) => svg`<g transform="rotate(${66 - at * 8.5}) translate(0 -172) rotate(${-52 + at * 14 - 8})
    scale(${0.8 + Math.sin(at * 0.62) * 0.5})">${feather}</g>`,
)}`;

/** Bronze is a riveted cog, silver is winged, and gold is a jewelled sun. */
const ORNAMENTS: Record<Look, () => unknown> = {
  bronze: () =>
    around(
      16,
      11.25,
      () => svg`<path d="M-20-178l5-17h30l5 17z" fill="url(#bevel)" />
        <path d="M-13-192h26" class="glint" />`,
    ),
  silver: () =>
    svg`${[1, -1].map(
      (side) =>
        svg`<g transform="scale(${side} 1)">${wing}<g transform="rotate(90)">${wing}</g></g>`,
    )}`,
  gold: () =>
    svg`${around(24, 7.5, (index) => {
      const tip = [199, 212, 236, 236, 212, 199][index % 6]!;
      return svg`<path d="M-23-176L0-${tip}L23-176z" /><path d="M0-176V-${tip}L23-176z" class="shaded" />`;
    })}${around(
      4,
      45,
      () => svg`<path d="M0-268l22 52-22 40-22-40z" /><path d="M0-268l22 52-22 40z" class="shaded" />
      <path d="M0-242l11 26-11 19-11-19z" fill="url(#jewel)" />`,
    )}`,
};

const EMBLEMS: Record<Look, string> = {
  bronze: 'M0-17l4.5 12.500L17 0 4.5 4.5 0 17-4.5 4.5-17 0-4.5-4.500z',
  silver: 'M0-16q7 5 14 4Q15 9 0 17-15 9-14-12q7 1 14-4z',
  gold: 'M-13 11l-4-19 10 7 7-14 7 14 10-7-4 19z',
};

/** What lies under the turning face. */
export function backOf(look: Look): TemplateResult {
  return html`<svg viewBox="-200 -200 400 400">
    ${paints}
    <circle cx="2" cy="4" r="196" fill="url(#shadow)" />
    <g class="edged" fill="url(#bevel)">${ORNAMENTS[look]()}</g>
    <circle cy="3" r="184" class="edged underside" />
    <circle r="184" class="edged" fill="url(#metal)" />
    <circle r="181.5" fill="none" stroke="url(#gloss)" stroke-width="2.5" />
    <circle r="170" fill="none" stroke="url(#groove)" stroke-width="16" />
    <circle r="160" class="underside" />
  </svg>`;
}

/** What lies over it: the lip, the glass, the hub, and the bulbs, of which every other one is lit. */
export function frontOf(look: Look): TemplateResult {
  return html`<svg viewBox="-200 -200 400 400">
    <circle r="157" fill="url(#inset)" />
    <path
      d="M-146 36A150 150 0 0 1 92-119C10-110-100-60-146 36z"
      fill="url(#gloss)"
      fill-opacity=".45"
    />
    <circle r="159.5" fill="none" class="lip" stroke-width="8" />
    <circle r="159.5" fill="none" stroke="url(#metal)" stroke-width="5.5" />
    ${bulbs(look, (x, y, odd) => [bulb(x, y), odd ? disc('lit', x, y, 19) : ''])}
    <g part="hub">
      <circle cx="3" cy="5" r="44" fill="url(#shadow)" />
      <circle r="36" class="edged" fill="url(#metal)" />
      <circle r="29" fill="url(#groove)" />
      <circle r="25.5" class="edged" fill="url(#jewel)" />
      <path d=${EMBLEMS[look]} transform="translate(1 2)" fill-opacity=".4" />
      <path d=${EMBLEMS[look]} class="edged" fill="url(#bevel)" />
      <path d="M-23-2A23 23 0 0 1 13-19Q-10-17-23-2z" fill="#fff" fill-opacity=".35" />
    </g>
  </svg>`;
}

/** The other bulbs' light. Fading this one layer makes the ring twinkle. */
export function lightsOf(look: Look): TemplateResult {
  return html`<svg viewBox="-190 -190 380 380">
    ${bulbs(look, (x, y, odd) => (odd ? bulb(x, y) : disc('lit', x, y, 19)))}
  </svg>`;
}

const BLADE = 'M0 46C-5 34-18 16-18 0a18 18 0 0 1 36 0C18 16 5 34 0 46z';

/** Hinged at the origin. */
export const pointer = html`<svg viewBox="-26 -20 52 72">
  <path d=${BLADE} transform="translate(3 4)" fill="#05010f" fill-opacity=".45" />
  <path d=${BLADE} class="edged" fill="url(#bevel)" />
  <path d="M0 44V0h17C17 16 5 33 0 44z" class="shaded" />
  <path d="M-14 4A14.5 14.5 0 0 1 3-14" class="glint" />
  <circle r="10.5" class="edged" fill="url(#jewel)" />
  <circle cx="-3.5" cy="-4" r="2.5" fill="#fff" fill-opacity=".9" />
</svg>`;
