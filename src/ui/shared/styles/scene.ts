import { css } from 'lit';

export const sceneStyles = css`
  .scene {
    position: absolute;
    inset: 0;
    background: radial-gradient(closest-side, #ffab4555, transparent), var(--stone);
  }
`;
