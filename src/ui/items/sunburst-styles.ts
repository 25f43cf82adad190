import { css } from 'lit';

/** In the colour `--glow`. A flat skin has none. */
export const sunburstStyles = css`
  .rays {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--glow) 20%, transparent 85%),
      repeating-conic-gradient(
        from 4deg,
        var(--glow) 0 6deg,
        transparent 9deg 17deg,
        var(--glow) 20deg
      );
    mask-image: radial-gradient(closest-side, #000 30%, transparent);
  }
`;
