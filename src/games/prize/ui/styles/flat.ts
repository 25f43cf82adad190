import { css } from 'lit';

export const flatStyles = css`
  .line:not(#_) {
    background: none;
  }
  .line span {
    padding: 0.2em 0.6em;
    border-radius: 0.5em;
    background: var(--stone);
    color: var(--on-stone);
  }
  .wallet .chip {
    --icon: 1.4em;
    border: 1px solid var(--line);
    background: var(--panel);
  }
  .wallet .icon {
    margin-inline-start: 0.3em;
  }
  .wallet .amount {
    font-size: 0.95em;
  }
  #prize-card-scrim {
    padding: var(--edges);
    background: #0a0a14a0;
  }
  #prize-card-scrim::before,
  .prize-card::before,
  .twinkle {
    display: none;
  }
  .prize-card:not(#_) > h2 {
    margin: 0.2em 0 0;
    border: 0;
    font-size: 1.9em;
  }
  .prize-card .dialog-body:not(#_) {
    padding: 0 0.8em 0.8em;
  }
  .showcase {
    background: radial-gradient(
      circle closest-side,
      color-mix(in srgb, var(--go) 16%, var(--panel)) 76%,
      color-mix(in srgb, var(--go) 7%, var(--panel)) 76.6% 94%,
      transparent 94.6%
    );
    --icon: 44cqmin;
  }
  .details {
    gap: 0.7em;
  }
  .showcase .icon {
    animation: none;
  }
  .prize-name {
    font-size: clamp(1.1em, 140cqw / var(--ems), 1.6em);
  }
  .coupon {
    padding: 0.4em;
    border: 1px dashed var(--soft);
    background: none;
    mask: none;
  }
  .coupon > span {
    border: 0;
  }
  .coupon code {
    color: var(--text);
  }
  .coupon .button {
    outline-color: var(--text);
  }
`;
