import { css } from 'lit';

/** What each of our own scenes is painted on. */
export const backdropStyles = css`
  .backdrop,
  .backdrop::before,
  .stonework {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  /* A layer of its own, so that it is painted once whatever changes over it. */
  .backdrop {
    background: var(--stone);
    will-change: transform;
  }
  .backdrop::before {
    content: '';
    z-index: 1;
    background:
      linear-gradient(color-mix(in srgb, var(--ink) 70%, transparent), transparent 13%),
      radial-gradient(
        farthest-corner at 48% 48%,
        transparent 48%,
        color-mix(in srgb, var(--ink) 72%, transparent)
      );
  }
`;
