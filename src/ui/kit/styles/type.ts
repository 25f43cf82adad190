import { css } from 'lit';

export const typeStyles = css`
  .outlined,
  .figures,
  .lettering {
    font-family: var(--display);
    /* For the scripts that the display font lacks. */
    font-weight: 700;
    paint-order: stroke fill;
    -webkit-text-stroke: 0.16em var(--outline, var(--ink));
    text-shadow: 0 0.12em 0 var(--outline, var(--ink));
  }
  .figures,
  .lettering {
    position: relative;
    display: inline-flex;
    font-size: min(1em, var(--room, 100cqw) / var(--ems));
    line-height: 1.15;
    white-space: pre;
  }
  /* With --two-lines, the size at which there is room for two. */
  .lettering,
  .fitted {
    max-width: var(--room, 100cqw);
    font-size: max(
      min(var(--one-line, 1em), var(--room, 100cqw) / var(--ems)),
      min(var(--two-lines, 0em), var(--room, 100cqw) / var(--wrapped))
    );
    white-space: normal;
    word-break: keep-all;
  }
  .fitted {
    line-height: 1;
    text-align: center;
  }
  .figures {
    direction: ltr;
  }
  .figures .rtl {
    direction: rtl;
  }
  .figures i {
    font-style: normal;
  }
  .figures i::before {
    content: attr(data-text);
  }
  .figures .digit {
    display: flex;
    justify-content: center;
    /* Right for our font, and near the width of a zero in any other. */
    width: clamp(0.9ch, 0.6em, 1ch);
  }
  .lettering {
    --outline: color-mix(in srgb, var(--gold-dark) 55%, #000);
    color: var(--gold);
  }
  /* The same words again, filled with metal, over the outlined ones. */
  .lettering > ::before {
    content: attr(data-text);
    position: absolute;
    inset: 0;
    background: linear-gradient(
      #fff 18%,
      var(--gold-light) 38%,
      var(--gold) 55%,
      var(--gold-deep) 85%
    );
    background-size: 100% 1lh;
    -webkit-background-clip: text;
    background-clip: text;
    color: transparent;
    -webkit-text-stroke: 0;
    text-shadow: none;
  }
`;
