import { css } from 'lit';

export const haulStyles = css`
  .haul {
    position: relative;
    margin-top: 0.35em;
    --icon: 1.9em;
  }
  .tab {
    position: absolute;
    top: -0.75em;
    inset-inline-start: 1em;
    z-index: 1;
    max-width: 70%;
    padding: 0.1em 0.8em;
    border-radius: 1em;
    background: linear-gradient(var(--gold-light), var(--gold) 50%, var(--gold-deep));
    box-shadow: 0 0 0 0.1em var(--ink);
    color: #2b1200;
    font: var(--weight) 0.8em/1.1 var(--display);
    letter-spacing: 0.04em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .haul ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 0.25em 0.1em;
    margin: 0;
    padding: 0.3em 0.3em 0.1em;
    border-radius: 0.7em;
    overflow: hidden auto;
    scrollbar-width: thin;
    scrollbar-color: var(--gold-deep) transparent;
  }
  .haul p {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.6em;
    margin: 0;
    padding: 0 1em;
    color: var(--soft);
    font: var(--weight) 1em/1.2 var(--display);
    text-align: center;
    text-wrap: balance;
  }
  .haul p .icon {
    opacity: 0.3;
    filter: grayscale(1);
    --icon: 2.4em;
  }
  .haul .chip {
    flex: 1 0 3em;
    max-width: 4.5em;
  }
  .haul .name {
    position: absolute;
    width: 1px;
    height: 1px;
    clip-path: inset(50%);
  }
  .chip.awaited > :is(.icon, .name) {
    opacity: 0.3;
  }
  .chip.awaited > .amount {
    visibility: hidden;
  }

  .button.inventory {
    grid-area: inventory;
    font-size: 1em;
    --tone: color-mix(in srgb, var(--panel) 85%, #fff);
    --icon: 1.4em;
  }
  .board > .inventory .face {
    gap: 0.15em;
    padding: 0 0.3em;
  }
  .inventory .face > .icon {
    --icon: 2em;
  }
  .balance {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    max-width: 5em;
  }
  .balance .amount {
    flex: 1;
    justify-content: start;
    margin-inline-start: 0.15em;
  }
  .balance:nth-of-type(n + 4) {
    display: none;
  }
  @container stage (0.49 <= aspect-ratio <= 1.15) {
    .board > .inventory .face {
      flex-direction: column;
      gap: 0;
    }
    .inventory .face > .icon {
      --icon: 1.7em;
    }
    .balance {
      flex: none;
      width: 4em;
      --icon: 1.1em;
    }
    .balance:nth-of-type(n + 3) {
      display: none;
    }
    .balance .amount {
      justify-content: center;
    }
  }

  @container stage (not (0.49 <= aspect-ratio <= 1.15)) {
    .haul .chip {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 0 0.15em;
      padding: 0.2em 0.25em;
      border-radius: 0.6em;
      background: linear-gradient(#ffffff24, #ffffff0a);
      box-shadow:
        inset 0 0.06em #fff3,
        0 0.1em 0.1em #0008;
    }
    .haul .amount {
      font-size: 1.15em;
    }
  }
  @container stage (aspect-ratio < 0.49) {
    .haul .chip:first-child:nth-last-child(-n + 4),
    .haul .chip:first-child:nth-last-child(-n + 4) ~ .chip {
      grid-template-columns: 100%;
      max-width: 5.4em;
      padding-block: 0.5em 0.3em;
      --icon: 3.1em;
    }
    .haul ul {
      gap: 0.35em;
      padding: 0.55em 0.35em 0.3em;
    }
    .haul .chip {
      flex-basis: 5em;
      max-width: 7em;
    }
  }
  @container stage (aspect-ratio > 1.15) {
    .haul {
      display: flex;
      flex-direction: column;
      align-self: start;
      min-height: 9.4em;
      max-height: calc(100% - 0.35em);
      --icon: 1.85em;
    }
    .tab {
      inset-inline-start: 50%;
      translate: calc(-50% * var(--way));
      font-size: 1em;
    }
    .haul ul {
      position: relative;
      min-height: 0;
      align-content: start;
      gap: 0.2em;
      margin-top: 0.55em;
      padding: 0.15em 0.4em 0.3em;
    }
    .haul .chip {
      flex-basis: 100%;
      max-width: none;
      grid-template-columns: auto minmax(0, 1fr) 4.2em;
      gap: 0.35em;
      padding: 0.1em;
      padding-inline: 0.25em 0.4em;
      justify-items: start;
    }
    .haul .name {
      position: static;
      width: auto;
      height: auto;
      clip-path: none;
      font-size: 0.95em;
    }
    .haul .amount {
      justify-content: end;
    }
    .haul p .icon {
      margin: 0 30%;
      --icon: 4.5em;
    }
  }
  /* Narrow and tall: the name goes over the amount. */
  @container stage (1.15 < aspect-ratio < 1.5) {
    .haul .chip {
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0 0.5em;
      padding-block: 0.2em;
      --icon: 2.4em;
    }
    .haul .chip .icon {
      grid-row: span 2;
    }
    .haul .amount {
      justify-content: start;
      font-size: 1.3em;
    }
  }
`;
