import { css } from 'lit';

export const fairnessStyles = css`
  .fairness dl {
    margin: 0 0 0.7em;
  }
  .fairness :is(dt, label) {
    display: block;
    color: var(--soft);
    font-size: 0.9em;
  }
  .fairness :is(dd, input) {
    margin: 0.1em 0 0.45em;
    padding: 0.35em 0.6em;
    border-radius: 0.5em;
    background: var(--ink);
    box-shadow: inset 0 0.1em 0.25em #000;
    color: var(--text);
    font:
      0.9em/1.4 ui-monospace,
      monospace;
  }
  .fairness input {
    width: 100%;
    min-height: 44px;
    border: 2px solid var(--soft);
    /* Any smaller, and iOS zooms the page on focus. */
    font-size: max(16px, 1em);
  }
  .fairness .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    margin: 0.2em 0 0.8em;
  }
  .fairness .choices .button {
    flex: 1 1 auto;
    font-size: 1.1em;
  }
  .fairness .when {
    color: var(--soft);
    font-size: 0.85em;
  }
  .fairness :is(.when, .nonce) {
    overflow-wrap: normal;
  }
`;
