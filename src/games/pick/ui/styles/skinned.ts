import { css } from 'lit';

export const pictureStyles = css`
  /* A picture may fill its square, where our chest leaves the top third empty. */
  .shelves:has(.picture) {
    --pitch: 0.98;
  }
  .board:has(.picture) {
    --dim: 0.94;
  }
  .board.played:has(.picture) {
    --dim: 0.8;
  }
  .chest.asleep .chest-art:has(.picture) {
    filter: brightness(var(--dim)) saturate(var(--dim));
  }
  .chest-art .picture {
    object-fit: contain;
    object-position: bottom;
  }
  .chest-art:has(.picture) .shadow:not(#_) {
    inset: 80% 0 -4%;
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--ink) 40%, transparent) 55%,
      transparent
    );
  }
  /* Unseen but painted, so that it is ready on the frame that it is needed. */
  .chest-art.shut :is(.opened, .flying),
  .chest-art.open :is(.closed, .flying) {
    opacity: 0.001;
  }
  .chest.opening :is(.opened, .closed, .flying) {
    will-change: transform;
  }
  .chest-art.open .flying {
    transform-origin: 50% 50%;
    animation: fly-off 0.6s ease-out;
  }
  .chest-art.bare .flying {
    animation: none;
  }
  /* A skin's background may be anything, so the words bring their own. */
  .prompt:not(#_) {
    border: 0;
    background: none;
  }
  .prompt span:not(#_) {
    padding: 0.28em 0.7em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--ink) 88%, transparent);
    font-size: clamp(0.8em, 105cqw / var(--ems), 1.25em);
  }
  .tag:not(.empty) {
    background: linear-gradient(var(--ink), color-mix(in srgb, var(--plain) 45%, var(--ink)));
  }
  .celebration:not(#_) {
    --edge: color-mix(in srgb, var(--hue) 30%, var(--stone));
  }
  .celebration .ribbon > div {
    background: linear-gradient(var(--plain), color-mix(in srgb, var(--plain) 75%, var(--ink)));
  }
  .ledge {
    position: absolute;
    bottom: calc(var(--size) * -0.06);
    left: -1.5%;
    width: 103%;
    height: calc(var(--size) * 0.32);
  }
  @keyframes fly-off {
    from,
    65% {
      opacity: 1;
    }
    to {
      transform: translate(34%, -85%) rotate(42deg) scale(0.8);
    }
  }
`;

export const noLedgeStyles = css`
  .shelf::before,
  .shelf::after {
    content: none;
  }
`;

export const flatStyles = css`
  .prompt span:not(#_) {
    --on: var(--on-stone);
    padding: 0.3em 0.6em;
    border-radius: 0.5em;
    background: var(--stone);
    font-size: clamp(0.8em, 100cqw / var(--ems), 1.1em);
    font-weight: 500;
  }
  .tag:not(#_) {
    border: 1px solid var(--line);
    background: var(--panel);
  }
  .chest:has(.picture) .tag:not(#_) {
    padding: 0.1em 0.5em;
    font-size: max(12px, var(--size) * 0.16);
  }
  .halo {
    display: none;
  }

  .shelves:has(.tile) {
    --pitch: 0.96;
    --row: clamp(var(--size), (100cqh - 1em) / var(--rows), var(--size) * 1.25);
    --taller: calc(var(--row) - var(--size));
    --cell: var(--size);
  }
  .chest-art .layer.tile {
    inset: 10% 5% 0;
    width: 90%;
    height: 90%;
    border: 1px solid var(--go);
    border-radius: 13%;
    background: var(--go);
    fill: none;
    stroke: var(--on-go);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .chest .chest-art .layer.tile {
    top: calc(10% - var(--taller, 0px));
    height: calc(90% + var(--taller, 0px));
    border-radius: calc(var(--size) * 0.12);
    /* Keeps it apart from its neighbours as it rattles. */
    outline: 2px solid var(--stone);
  }
  .chest-art .layer.tile > svg {
    inset: 28%;
    width: 44%;
    height: 44%;
  }
  .chest-art .layer.tile.opened {
    background: var(--panel);
    border-width: 2px;
    stroke: color-mix(in srgb, var(--go) 65%, var(--text));
    stroke-width: 1.9;
  }
  .chest-art .layer.tile.nothing {
    border: 1px dashed var(--soft);
    stroke: var(--soft);
  }
  .chest .layer.tile.opened > svg {
    inset: 18% 34%;
    width: 32%;
    height: 32%;
  }
  .chest.asleep .layer.tile {
    border-color: color-mix(in srgb, var(--go) 25%, var(--panel));
    background: color-mix(in srgb, var(--go) 12%, var(--panel));
    stroke: color-mix(in srgb, var(--go) 65%, var(--text));
  }
  .chest.asleep .chest-art:has(.tile) {
    filter: none;
  }
  .chest-art:has(.tile) :is(.shadow, .beams) {
    display: none;
  }
  .chest:has(.tile) .box {
    animation: none;
  }
  .chest:has(.tile.opened) .tag:not(#_) {
    bottom: calc(var(--size) * 0.19 + var(--taller) * 0.4);
    border-color: transparent;
    background: none;
    --room: calc(var(--size) * 0.76);
  }
  /* An amount stays on its tile, as it could not be read over the others. */
  .chest:has(.tile) .open + .tag,
  .chest:has(.tile) .open + .find .tag {
    animation: tag-swell 0.4s cubic-bezier(0.3, 1.8, 0.5, 1) backwards;
  }
  @keyframes tag-swell {
    from {
      transform: scale(0.2);
    }
  }
  .chest:focus-visible::after {
    height: calc(var(--size) + var(--taller, 0px));
    border-color: var(--on-stone);
  }

  @container stage (aspect-ratio < 0.54) {
    .stepper,
    .play {
      width: 100%;
    }
    .play {
      font-size: 1.9em;
    }
  }

  .celebration {
    --on: var(--on-go);
  }
  .celebration::before {
    background: var(--go);
  }
  .celebration p:not(#_) {
    font-weight: 400;
  }
  .celebration > .prize-chest {
    width: 11em;
    margin: 2em 0 5.2em;
  }
  /* Away from the board, a win has no amount on it, and stands by itself. */
  .chest-art:not(.chest *) .layer.tile.opened {
    border-radius: 50%;
    background: var(--go);
    outline: 0.6em solid color-mix(in srgb, var(--go) 16%, var(--panel));
    stroke: var(--on-go);
  }
  .celebration .chest-art .layer.tile.opened:not(#_) {
    --ring: color-mix(in srgb, var(--on-go) 9%, transparent);
    background: var(--on-go);
    outline: 0;
    box-shadow:
      0 0 0 1em var(--ring),
      0 0 0 2.2em var(--ring);
    fill: var(--go);
    stroke: var(--go);
  }
  .ribbon {
    rotate: none;
  }
  .ribbon::before {
    content: none;
  }
  .celebration .ribbon > div {
    border: 0;
    background: none;
    font-size: 2.2em;
    text-transform: none;
  }
  .celebration .total {
    margin-top: 0;
    border: 0;
    background: none;
    font-size: 3.2em;
  }
`;
