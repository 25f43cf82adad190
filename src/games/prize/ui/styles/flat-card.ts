import { css } from 'lit';

export const flatCardStyles = css`
  .flat #prize-card-scrim {
    padding: var(--edges);
    background: #0a0a14a0;
  }
  .flat #prize-card-scrim::before,
  .flat .prize-card::before,
  .flat .twinkle {
    display: none;
  }
  .flat .prize-card:not(#_) > h2 {
    margin: 0.2em 0 0;
    border: 0;
    font-size: 1.9em;
  }
  .flat .prize-card .dialog-body:not(#_) {
    padding: 0 0.8em 0.8em;
  }
  .flat .showcase {
    background: radial-gradient(
      circle closest-side,
      color-mix(in srgb, var(--go) 16%, var(--panel)) 76%,
      color-mix(in srgb, var(--go) 7%, var(--panel)) 76.6% 94%,
      transparent 94.6%
    );
    --icon: 44cqmin;
  }
  .flat .details {
    gap: 0.7em;
  }
  .flat .showcase .icon {
    animation: none;
  }
  .flat .prize-name {
    font-size: clamp(1.1em, 140cqw / var(--ems), 1.6em);
  }
  .flat .coupon {
    padding: 0.4em;
    border: 1px dashed var(--soft);
    background: none;
    mask: none;
  }
  .flat .coupon > span {
    border: 0;
  }
  .flat .coupon code {
    color: var(--text);
  }
  .flat .coupon .button {
    outline-color: var(--text);
  }
`;
