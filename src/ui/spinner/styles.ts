import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    aspect-ratio: 1;
    max-width: 100%;
    container-type: size;
    contain: strict;
    contain-intrinsic-width: 320px;
    font-family: var(--bonusround-spinner-font, system-ui, sans-serif);
    font-weight: var(--bonusround-spinner-font-weight, 800);
    -webkit-tap-highlight-color: transparent;
    user-select: none;
    -webkit-user-select: none;
  }
  :host([hidden]) {
    display: none;
  }
  .wheel {
    position: absolute;
    inset: 0;
    width: 100cqmin;
    height: 100cqmin;
    margin: auto;
    direction: ltr;
    font-style: normal;
    letter-spacing: normal;
    word-spacing: normal;
    text-transform: none;
    text-indent: 0;
    forced-color-adjust: none;
    /* These five are invalid, and so fall back to the look's own, unless the host sets a metal. */
    --own-1: color-mix(in srgb, var(--bonusround-spinner-metal) 20%, #fff);
    --own-2: color-mix(in srgb, var(--bonusround-spinner-metal) 70%, #fff);
    --own-3: color-mix(in srgb, var(--bonusround-spinner-metal) 85%, #000);
    --own-4: color-mix(in srgb, var(--bonusround-spinner-metal) 50%, #000);
    --own-5: color-mix(in srgb, var(--bonusround-spinner-metal) 20%, #000);
    --m1: var(--own-1, #ffe3bd);
    --m2: var(--own-2, #f5a461);
    --m3: var(--own-3, #c4672b);
    --m4: var(--own-4, #71330f);
    --m5: var(--own-5, #2e1207);
    --s1: #008ea6;
    --s2: #ffb238;
    --s3: #6a4bc4;
    --jewel: #10b5c0;
    --bulb: #ffd66b;
  }
  .silver {
    --m1: var(--own-1, #fff);
    --m2: var(--own-2, #d5e1f5);
    --m3: var(--own-3, #8d9fc4);
    --m4: var(--own-4, #485585);
    --m5: var(--own-5, #171b3d);
    --s1: #1d4fd1;
    --s2: #45b8ff;
    --s3: #5b43d6;
    --jewel: #2b7bff;
    --bulb: #8fe6ff;
  }
  .gold {
    --m1: var(--own-1, #fffbd6);
    --m2: var(--own-2, #ffd93f);
    --m3: var(--own-3, #f09c10);
    --m4: var(--own-4, #9c4f06);
    --m5: var(--own-5, #421c04);
    --s1: #6d17c9;
    --s2: #d63fd0;
    --s3: #3b3fd9;
    --jewel: #b92cf2;
    --bulb: #fff08a;
  }
  .wheel > *,
  .rotor > *,
  .spotlight > svg {
    position: absolute;
  }
  .wheel > svg,
  .rotor > svg,
  .spotlight,
  div > svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  /* Clips the turning square's corners, which would widen what each frame redraws. */
  .well {
    inset: 10%;
    overflow: clip;
  }
  .rotor {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
  .well ~ *,
  .rotor > div,
  .trim {
    pointer-events: none;
  }
  .pointer {
    left: 43.5%;
    top: 0;
    width: 13%;
    height: 18%;
    transform-origin: 50% 27.78%;
    will-change: transform;
  }
  .lights {
    inset: 2.5%;
    opacity: 0;
    will-change: opacity;
    animation: twinkle 1.6s steps(1) infinite;
  }
  .turning .lights,
  .won .lights {
    animation-duration: 0.7s;
  }
  @keyframes twinkle {
    50% {
      opacity: 1;
    }
  }
  .spotlight {
    opacity: 0;
    transition: opacity 0.18s;
    will-change: opacity;
  }
  .won .spotlight {
    opacity: 1;
  }

  [part='icon'],
  [part='label'] {
    left: 50%;
    top: 50%;
  }
  [part='label'] {
    box-sizing: border-box;
    padding: 0 0.12em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    text-align: center;
    line-height: 1.3;
    color: var(--bonusround-spinner-text, #fff);
    -webkit-text-stroke: 0.2em #220c33;
    paint-order: stroke;
    text-shadow: 0 0.12em #220c33;
  }
  .shade-1 {
    fill: var(--bonusround-spinner-slice-1, var(--s1));
  }
  .shade-2 {
    fill: var(--bonusround-spinner-slice-2, var(--s2));
  }
  .shade-3 {
    fill: var(--bonusround-spinner-slice-3, var(--s3));
  }
  .rays {
    fill: none;
    stroke: #fff;
    stroke-width: 154;
    stroke-dasharray: 1;
    stroke-opacity: 0.05;
  }
  .track {
    fill: none;
    stroke: #12062b40;
    stroke-width: 12;
  }
  .spokes {
    stroke: var(--m2);
  }
  .peg {
    fill: url(#dome);
    stroke: var(--m5);
    stroke-width: 0.8;
  }
  .edged {
    stroke: var(--m5);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .lip {
    stroke: var(--m5);
  }
  .underside {
    fill: var(--m5);
  }
  .shaded {
    fill: var(--m4);
    stroke: none;
    fill-opacity: 0.4;
  }
  .glint {
    fill: none;
    stroke: var(--m1);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .lit {
    fill: url(#glow);
  }
  .spark {
    fill: #fff;
  }
  .bulb {
    fill: color-mix(in srgb, var(--bulb) 75%, var(--m4));
  }
  .m1 {
    stop-color: var(--m1);
  }
  .m2 {
    stop-color: var(--m2);
  }
  .m3 {
    stop-color: var(--m3);
  }
  .m4 {
    stop-color: var(--m4);
  }
  .m5 {
    stop-color: var(--m5);
  }
  .m-jewel {
    stop-color: var(--jewel);
  }
  .m-glint {
    stop-color: color-mix(in srgb, var(--jewel) 40%, #fff);
  }
  .m-deep {
    stop-color: color-mix(in srgb, var(--jewel) 35%, #0b0420);
  }
  .m-bulb,
  .m-halo,
  .m-clear {
    stop-color: var(--bulb);
  }
  .m-halo {
    stop-opacity: 0.65;
  }
  .m-clear {
    stop-opacity: 0;
  }

  ol {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (prefers-reduced-motion: reduce) {
    .lights {
      animation: none;
    }
    .rotor {
      transition: opacity 0.15s;
    }
    .turning .rotor {
      opacity: 0.35;
    }
  }
`;
