import { css } from 'lit';

export const artStyles = css`
  .wheel {
    /* Labels are dark on slices that are lighter than this, out of 100. */
    --pale: 86;
  }
  .words,
  .caption {
    --text: var(--bonusround-spinner-text, #fff);
    --outline: #220c33;
    color: var(--text);
    -webkit-text-stroke: 0.2em var(--outline);
    paint-order: stroke;
    text-shadow: 0 0.12em var(--outline);
  }
  /* The text stands out from its slice, and the outline from the text. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    .words,
    .caption {
      --text: var(
        --bonusround-spinner-text,
        lch(from var(--slice) clamp(10, (var(--pale) - l) * 1000, 100) 0 0 / 1)
      );
      --outline: lch(
        from var(--text) clamp(8, (50 - l) * 1000, 100) clamp(0, (l - 50) * 1000, 26) 312
      );
    }
  }
`;
