// Our own art for the game. A page whose skin replaces it never loads this.
import { html, svg } from 'lit';
import { backdropStyles } from '../../../../ui/kit/art/backdrop-styles.ts';
import { raysStyles } from '../styles/rays.ts';
import { facetedStar } from './rim.ts';
import { sceneStyles } from './styles.ts';

export { OWN_ICONS as icons } from '../../../../ui/icons/icons.ts';
export { fairground as scene } from './fairground.ts';
export { RIM as wheel, STAND as stand } from './rim.ts';

export const styles = [backdropStyles, sceneStyles, ...raysStyles];

export const crest = html`<svg class="crest" viewBox="-75 -30 150 56" aria-hidden="true">
  ${[-1, 1, 0].map(
    (side) =>
      svg`<g transform="translate(${side * 42} ${side ? 8 : 0}) rotate(${side * 16})"><g class="pop">${facetedStar(side ? 19 : 27, '#ffd93f')}</g></g>`,
  )}
</svg>`;
