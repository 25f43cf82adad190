import { css } from 'lit';

export const sceneStyles = css`
  /* Not display: none, under which browsers drop the gradients that it defines. */
  .defs {
    position: absolute;
    width: 0;
    height: 0;
  }
  .scene {
    position: absolute;
    inset: 0;
    overflow: hidden;
    direction: ltr;
  }
`;
