import type { FileState } from '../api.ts';
import { readFile, writeFile } from './disk.ts';
import type { Draft } from './draft.ts';
import { failure, type Tell } from './notice.ts';

export interface SavingListener {
  tell: Tell;
  /** The file is not the one that the draft began from. Only the designer can say which stays. */
  conflict(onDisk: FileState): void;
}

/** Keeps a draft and its file in step, and loses neither unasked. */
export class Saving {
  /** The file as last read or saved. */
  file: FileState;

  readonly #draft: Draft;
  readonly #listener: SavingListener;
  #queue: Promise<void> = Promise.resolve();

  constructor(file: FileState, draft: Draft, listener: SavingListener) {
    this.file = file;
    this.#draft = draft;
    this.#listener = listener;
  }

  get isEdited(): boolean {
    return this.#draft.text !== this.file.text;
  }

  /** Saves a valid draft over the file that it began from, or over the one given. */
  save(over?: FileState): void {
    const { text } = this.#draft;
    this.#inTurn(async () => {
      try {
        const saved = await writeFile({ text, version: (over ?? this.file).version });
        if (!saved) return this.#listener.conflict(await readFile());
        this.file = { ...saved, text };
        this.#listener.tell({ tone: 'good', title: `Saved ${saved.name}.` });
      } catch (error) {
        this.#listener.tell(failure('Not saved. Your edits are still here.', error));
      }
    });
  }

  load(onDisk: FileState): void {
    this.file = onDisk;
    this.#draft.change(() => onDisk.text);
    const details = ['Undo brings back what was here before.'];
    this.#listener.tell({ tone: 'good', title: `Loaded ${onDisk.name} from disk.`, details });
  }

  /** Takes up a change made in another program, where no edit here would be lost. */
  follow(): void {
    this.#inTurn(async () => {
      const onDisk = await readFile().catch(() => this.file);
      const isNewer = onDisk.exists && onDisk.version !== this.file.version;
      if (!isNewer) return;
      this.#draft.settle();
      if (!this.isEdited) this.load(onDisk);
    });
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work);
  }
}
