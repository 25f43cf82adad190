import { css } from 'lit';

export const proseStyles = css`
  .prose {
    font-size: max(14px, 0.9em);
    line-height: 1.45;
    text-align: start;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  .prose :is(p, ul, ol) {
    margin: 0 0 0.7em;
  }
  .prose :is(ul, ol) {
    padding-inline-start: 1.3em;
  }
  .prose li {
    padding-inline-start: 0.25em;
  }
  .prose ::marker {
    color: var(--accent);
    font-family: var(--display);
  }
  .prose h3 {
    margin: 0.9em 0 0.3em;
    color: var(--accent);
    font: var(--weight) 1.25em/1.2 var(--display);
  }
  .prose h3:first-child {
    margin-top: 0;
  }
  .prose table {
    width: 100%;
    margin-bottom: 0.7em;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  .prose :is(th, td) {
    padding: 0.35em 0.55em;
    text-align: start;
  }
  .prose thead th {
    color: var(--soft);
    font-size: 0.85em;
    overflow-wrap: normal;
  }
  .prose tbody tr:nth-child(odd) {
    background: #0004;
  }
`;
