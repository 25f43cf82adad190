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
`;
