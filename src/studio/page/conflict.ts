import { html, nothing } from 'lit';
import { button } from '../../ui/kit/controls.ts';
import type { DialogContent } from '../../ui/kit/dialog.ts';
import type { FileState } from '../api.ts';
import type { Saving } from './saving.ts';

/** Asks which should stay: the draft, or the file that changed under it. */
export function conflictQuestion(
  onDisk: FileState,
  saving: Saving,
  close: () => void,
): DialogContent {
  const answer = (
    name: string,
    tone: 'gold' | 'plain',
    content: string,
    act: () => void,
  ): unknown =>
    button({
      name,
      tone,
      content,
      onPress() {
        close();
        act();
      },
    });
  const load = answer('load', 'plain', 'Load the file', () => saving.load(onDisk));
  return {
    title: onDisk.exists ? 'The file has changed' : 'The file is gone',
    closeLabel: 'Cancel',
    body: onDisk.exists
      ? html`<p>Something else changed <b>${onDisk.name}</b> on disk, so nothing was saved.</p>
          <p>
            If you load it, Undo brings back your edits. If you overwrite it, that change is lost.
          </p>`
      : html`<p><b>${onDisk.name}</b> was moved or deleted, so nothing was saved.</p>`,
    actions: [
      onDisk.exists ? load : nothing,
      answer('overwrite', 'gold', onDisk.exists ? 'Overwrite it' : 'Save it again', () =>
        saving.save(onDisk),
      ),
    ],
  };
}
