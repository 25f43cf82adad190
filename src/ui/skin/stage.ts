import { css, html, nothing, type TemplateResult } from 'lit';
import { ICON_NAMES } from '../../core/rules/icons.ts';
import type { IconSet } from '../icons/icon-set.ts';
import type { StageArt } from '../kit/game-screen.ts';
import { ownFont } from '../kit/font.ts';
import { fontOf } from './fonts.ts';
import type { LoadedSkin } from './load.ts';
import { rule, unlessSet } from './properties.ts';

/** The keys of a skin that every stage reads. */
export const STAGE_KEYS = ['font', 'background', 'particle'];

const backgroundStyles = css`
  .scene.skinned {
    background: var(--stone);
  }
  /* A layer of its own, so that it is painted once whatever changes over it. */
  .scene > img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    will-change: transform;
  }
`;

/** Our sizes allow for our own font, which is narrow and has one weight. */
const otherFontStyles = css`
  .stage:not(#_) {
    --weight: 400;
  }
  bonusround-spinner:not(#_) {
    --bonusround-spinner-font-weight: 600;
  }
`;

/** A skin's picture. It is an element, and never CSS, so that its address stays data. */
export function image(url: string, name: string, part?: string): TemplateResult {
  return html`<img class=${name} part=${part ?? nothing} src=${url} alt="" draggable="false" />`;
}

export const listOf = (pictures: string | string[] | undefined): string[] =>
  [pictures ?? []].flat();

/** A flat skin has no scene of ours to fall back on. */
export function hasOwnScene({ background, finish }: LoadedSkin): boolean {
  return background === undefined && finish !== 'flat';
}

/** The scene, colours, font, particles and sounds of a skin. */
export async function stageArt(
  skin: LoadedSkin,
  own: () => Promise<StageArt>,
  host: Element,
): Promise<StageArt> {
  const { background, files } = skin;
  const font = fontOf(skin, host);
  const [ours, { loadFont }] = await Promise.all([
    hasOwnScene(skin) ? own() : undefined,
    font ?? ownFont(),
  ]);
  const scene = html`<div class="scene skinned" part="scene" aria-hidden="true">
    ${background ? image(background, '') : nothing}
  </div>`;
  const fonts = rule('.stage', {
    display: font && `${unlessSet('display-font', font.family)},var(--prose)`,
    prose: skin.font === null && unlessSet('font', `${font!.family},sans-serif`),
  });
  return {
    scene: ours?.scene ?? (() => scene),
    styles: [
      ...(ours?.styles ?? [backgroundStyles]),
      ...(font ? [otherFontStyles, fonts] : []),
      ...skin.theme(skin),
    ],
    finish: skin.finish,
    loadFont,
    particles: listOf(skin.particle).flatMap((url) => (files.get(url) as HTMLImageElement) ?? []),
    sounds: skin.sounds,
  };
}

/** A skin's icons over ours, which are fetched only if it lacks one. `extras` are a game's own. */
export async function iconsOf(
  skin: LoadedSkin,
  own: () => Promise<{ icons: IconSet }>,
  extras: readonly string[] = [],
): Promise<IconSet> {
  const names = [...ICON_NAMES, ...extras];
  const ours = names.every((name) => skin.icons?.[name]) ? undefined : (await own()).icons;
  return iconsOver(ours, skin, names);
}

export function iconsOver(
  ours: IconSet | undefined,
  { icons = {} }: LoadedSkin,
  names: readonly string[] = ICON_NAMES,
): IconSet {
  return {
    replaced: Object.fromEntries(Object.entries(icons).filter(([id]) => !names.includes(id))),
    builtIn: (name) => (names.includes(name) ? (icons[name] ?? ours?.builtIn(name)) : undefined),
  };
}
