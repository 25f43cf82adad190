import { css } from 'lit';

export const lobbyStyles = css`
  .lobby {
    grid-template-rows: auto minmax(0, 1fr) auto auto;
    gap: 0.7em;
    width: min(100%, 56em);
    margin: auto;
  }
  .lobby h1 {
    font-size: 2.7em;
    line-height: 1;
    text-align: center;
  }
  .spacer {
    width: max(44px, 2.75em);
  }

  .cards {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.9em;
  }
  .card {
    --hue: #8a2fd0;
    position: relative;
    container-type: size;
    overflow: clip;
    border: 0.28em solid transparent;
    border-radius: 1.4em;
    background:
      radial-gradient(
          70% 75% at 50% 38%,
          var(--light),
          var(--hue) 62%,
          color-mix(in srgb, var(--hue) 35%, #000)
        )
        padding-box,
      var(--metal) border-box;
    box-shadow:
      0 0 0 0.1em var(--ink),
      0 0.3em 0 0.05em var(--gold-dark),
      0.1em 0.7em 0.9em #000a;
    color: inherit;
    text-decoration: none;
    transition: transform 0.15s;
  }
  .card.wheel {
    --hue: #1466c8;
  }
  .card:active {
    transform: translateY(0.2em);
  }
  .rays {
    position: absolute;
    top: calc(38% - 80cqmax);
    left: calc(50% - 80cqmax);
    width: 160cqmax;
    height: 160cqmax;
    background: repeating-conic-gradient(#fff0 0 6deg, #ffffff1c 7deg 14deg, #fff0 15deg);
  }
  .art,
  .art > span {
    position: absolute;
  }
  .art {
    inset: 0 0 3.6em;
    container-type: size;
    transition: transform 0.25s;
    --size: min(58cqw, 100cqh);
  }
  .hero {
    bottom: calc(50cqh - var(--size) * 0.54);
    left: calc(50% - var(--size) / 2);
    width: var(--size);
  }
  .beside {
    bottom: calc(50cqh - var(--size) * 0.44);
    width: calc(var(--size) * 0.56);
  }
  .beside.left {
    right: calc(50% + var(--size) * 0.3);
  }
  .beside.right {
    left: calc(50% + var(--size) * 0.3);
  }
  bonusround-spinner {
    --size: min(86cqw, 150cqh);
    position: absolute;
    top: 3cqh;
    left: calc(50% - var(--size) / 2);
    width: var(--size);
  }
  .caption {
    position: absolute;
    inset: auto -1px -1px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.6em;
    padding: 0.45em 0.7em 0.6em 0.9em;
    border-top: 0.14em solid var(--gold-deep);
    background: linear-gradient(var(--panel), var(--ink));
    box-shadow: 0 -0.3em 0.7em #0008;
  }
  .name {
    container-type: inline-size;
    font-size: 1.7em;
    line-height: 1;
  }
  .about {
    grid-row: 2;
    color: var(--soft);
    font-size: max(11px, 0.78em);
  }
  .caption .button {
    grid-area: 1 / 2 / 3;
  }
  @media (hover: hover) {
    .card:hover .art {
      transform: scale(1.04);
    }
  }

  .belongings {
    display: grid;
    gap: 0.6em;
  }
  .inventory {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: safe center;
    gap: 0.15em 0.3em;
    max-height: 5em;
    margin: 0;
    padding: 0.3em 0.5em;
    overflow: hidden auto;
    list-style: none;
    scrollbar-width: thin;
  }
  .inventory li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .icon {
    flex: none;
    width: 1.85em;
    height: 1.85em;
  }
  .none .icon {
    opacity: 0.5;
  }
  .none .amount {
    color: var(--soft);
  }
  .amount {
    flex: 1;
    container-type: inline-size;
    display: flex;
    font-size: 1.1em;
  }
  .records {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
  .records output {
    font-size: 1.35em;
  }
  .footnote {
    margin: -0.2em 0 -0.3em;
    font-size: max(11px, 0.8em);
    text-align: center;
  }
  .aside {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
  }
  .aside .button {
    font-size: 1em;
  }

  @container stage (aspect-ratio > 1.15) {
    .cards,
    .belongings {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
      gap: 1.1em;
    }
  }
  /* On a large screen, stand back and let the vault show. */
  @container stage (aspect-ratio > 1.15) and (min-height: 600px) {
    .lobby {
      width: min(100%, 50em);
      height: min(100%, 35em);
      font-size: 0.78em;
    }
  }
`;
