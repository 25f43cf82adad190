import { css } from 'lit';
import { sunburstStyles } from '../../../../ui/items/sunburst-styles.ts';

/** Behind the wheel and the prize, in any glossy skin. */
export const raysStyles = [
  sunburstStyles,
  css`
    .mount > .rays {
      --glow: #ffe9a8;
      inset: -38%;
      opacity: 0.4;
      pointer-events: none;
    }
  `,
];
