import { html, nothing, type TemplateResult } from 'lit';
import { ConfigError } from '../../core/config/problems.ts';
import { tool } from './controls.ts';
import type { DraftListener } from './draft.ts';

/** The outcome of the last thing that the designer asked for. */
export interface Notice {
  readonly tone: 'good' | 'bad';
  readonly title: string;
  readonly details?: readonly string[];
}

export type Tell = (notice: Notice) => void;

export function failure(title: string, error: unknown): Notice {
  const details =
    error instanceof ConfigError
      ? error.problems.map(({ message, remedy }) => `${message} ${remedy}`)
      : [(error as Error).message];
  return { tone: 'bad', title, details };
}

/** An edit takes down the last notice, or gives one if it is refused. */
export function editNotices(tell: (notice: Notice | undefined) => void): DraftListener {
  return {
    changed: () => tell(undefined),
    refused: (error) => tell(failure('That edit was not made.', error)),
  };
}

export function noticeBar(notice: Notice | undefined, dismiss: () => void): TemplateResult {
  return html`<div class="notice ${notice?.tone ?? 'none'}">
    <div role="status" tabindex=${notice?.details?.length ? 0 : nothing}>
      ${notice && html`<strong>${notice.title}</strong>`}
      ${notice?.details?.map((detail) => html`<p>${detail}</p>`)}
    </div>
    ${notice && tool({ sign: 'remove', label: 'Dismiss', onPress: dismiss })}
  </div>`;
}
