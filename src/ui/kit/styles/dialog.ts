import { css } from 'lit';

export const dialogStyles = css`
  .scrim {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: var(--edges, 0.6em);
    background: color-mix(in srgb, var(--ink) 80%, transparent);
  }
  .scrim.below-bar {
    z-index: 3;
    padding-top: calc(max(44px, 2.75em) + 0.3em + max(0.5em, env(safe-area-inset-top)));
  }
  .bar-in-reach .bar {
    z-index: 4;
  }
  .scrim:not(.open) {
    opacity: 0;
  }
  .dialog {
    --tone: var(--panel);
    --ribbon: var(--plain);
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, var(--dialog-width, 27em));
    max-height: 100%;
    border: 0.28em solid transparent;
    border-radius: 1.4em;
    background:
      radial-gradient(120% 70% at 25% 0, #fff2, transparent) padding-box,
      linear-gradient(var(--tone), color-mix(in srgb, var(--tone) 55%, var(--shade))) padding-box,
      var(--metal) border-box;
    box-shadow:
      inset 0 0 0 0.1em var(--ink),
      0 0 0 0.1em var(--ink),
      0 0.35em 0 0.05em var(--gold-dark);
  }
  .dialog.danger {
    --tone: color-mix(in srgb, var(--danger) 32%, var(--well));
    --ribbon: var(--danger);
  }
  .dialog > h2 {
    container-type: inline-size;
    display: grid;
    flex: none;
    place-items: center;
    height: max(54px, 2em);
    margin: 0.06em 0.06em 0;
    padding: 0 max(52px, 1.9em);
    border-bottom: 0.08em solid var(--gold-deep);
    border-radius: 0.6em 0.6em 0 0;
    background:
      linear-gradient(177deg, #fff4, #fff1 48%, transparent 50%),
      linear-gradient(var(--ribbon), color-mix(in srgb, var(--ribbon) 60%, #000));
    box-shadow: 0 0.1em 0.2em #0008;
    font-size: 1.7em;
    text-align: center;
    --two-lines: 0.75em;
  }
  .dialog > .close {
    position: absolute;
    top: max(5px, 0.3em);
    inset-inline-end: 0.35em;
  }
  .dialog-body {
    min-height: 0;
    margin: 0.2em 0.2em 0.4em;
    padding: 0.8em 0.9em 0.4em;
    border-radius: 0.8em;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
    scrollbar-color: var(--gold-deep) transparent;
    scrollbar-width: thin;
  }
  .dialog-actions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
    padding: 0.2em 1em 1em;
  }
  .dialog-actions .button {
    flex: 1 1 auto;
  }
  @container stage (aspect-ratio > 1.15) {
    .dialog {
      width: min(100%, var(--dialog-width, 36em));
    }
  }
`;
