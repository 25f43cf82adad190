import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { lettering } from '../../ui/kit/controls.ts';
import { Dialog, type DialogContent } from '../../ui/kit/dialog.ts';
import { Motion } from '../../ui/kit/motion.ts';
import { scene } from '../../ui/kit/scene.ts';
import type { FileState } from '../api.ts';
import { Analyst } from './analyst.ts';
import { conflictQuestion } from './conflict.ts';
import { switcher } from './controls.ts';
import { Draft } from './draft.ts';
import { details, headlines, problemList } from './figures.ts';
import { iconChooser } from './forms/icon-chooser.ts';
import { failure, noticeBar, type Notice } from './notice.ts';
import { Preview } from './preview/preview.ts';
import { Saving } from './saving.ts';
import { importSpreadsheet } from './spreadsheet.ts';
import { studioStyles } from './styles/index.ts';
import { topBar } from './top-bar.ts';
import { watchWindow } from './window-events.ts';
import { Workbench } from './workbench.ts';

/** A narrow window has room for one of these beside the forms. */
const SIDES = [
  { id: 'game', label: 'Game' },
  { id: 'charts', label: 'Charts and warnings' },
] as const;

/** The whole page: forms, figures and the game, all drawn from one draft. */
export class Studio extends LitElement {
  static override styles: CSSResultGroup = studioStyles;

  readonly #redraw = (): void => this.requestUpdate();
  readonly #analyst = new Analyst(this.#redraw);
  readonly #preview = new Preview(this.#redraw);
  readonly #dialog = new Dialog(this, { name: 'question', motion: new Motion(this) });
  readonly #draft: Draft;
  readonly #saving: Saving;
  readonly #bench: Workbench;
  #question!: () => DialogContent;
  #notice: Notice | undefined;
  #side: (typeof SIDES)[number]['id'] = 'game';
  #isDragging = false;

  constructor(file: FileState) {
    super();
    const tell = this.#tell;
    const { close } = this.#dialog;
    const draft = (this.#draft = new Draft(file.text, {
      changed: () => tell(undefined),
      refused: (error) => tell(failure('That edit was not made.', error)),
    }));
    const saving = (this.#saving = new Saving(file, draft, {
      tell,
      conflict: (onDisk) => this.#ask(() => conflictQuestion(onDisk, saving, close)),
    }));
    this.#bench = new Workbench(this, draft, {
      tell,
      chooseIcon: (item) => this.#ask(() => iconChooser(this.#bench.form, item, close)),
      showWheel: (kind) => this.#preview.jump(kind),
    });
    watchWindow({
      save: this.#save,
      undo: () => this.#dialog.open || draft.undo(),
      redo: () => this.#dialog.open || draft.redo(),
      returned: () => saving.follow(),
      hasUnsavedEdits: () => {
        draft.settle();
        return saving.isEdited;
      },
      dragging: (isOver) => {
        this.#isDragging = isOver;
        this.requestUpdate();
      },
      dropped: async (dropped) => {
        this.#bench.show('pick');
        tell(await importSpreadsheet(draft, dropped));
      },
    });
  }

  protected override willUpdate(): void {
    this.#analyst.follow(this.#draft.rules);
    this.#preview.follow(this.#draft.rules);
    const { isEdited, file } = this.#saving;
    document.title = `${isEdited ? '• ' : ''}${file.name} · Bonusround Studio`;
  }

  protected override render(): TemplateResult {
    const [draft, bench] = [this.#draft, this.#bench];
    const { game, section } = bench;
    const { analysis, busy, fault } = this.#analyst;
    const problems = problemList(draft.problems, (problem) => void bench.reveal(problem));
    const onChoose = (side: (typeof SIDES)[number]['id']): void => {
      this.#side = side;
      this.requestUpdate();
    };
    return html`<div class="stage" tabindex="-1">
      ${scene()}
      ${topBar({ draft, saving: this.#saving, section, onChoose: (id) => bench.show(id), onSave: this.#save })}
      <main class="beside-${this.#side} ${draft.problems.length > 0 ? 'stale' : ''}">
        <section class="headlines" aria-label="Headline figures" aria-busy=${busy}>
          ${headlines(game, analysis)}
        </section>
        <section class="editor" aria-label="Config">
          <div class="forms">${bench.render(this.#notice)}</div>
          ${section === 'text' ? problems : nothing}
          ${noticeBar(this.#notice, () => this.#tell(undefined))}
        </section>
        ${switcher({ name: 'sides', label: 'Beside the forms', choices: SIDES, chosen: this.#side, onChoose })}
        <section class="details" aria-label="Figures" aria-busy=${busy} tabindex="0">
          ${problems}
          ${fault && html`<p class="warning">The figures could not be worked out. ${fault}</p>`}
          ${details(game, analysis)}
        </section>
        <section class="preview" aria-label="Game">${this.#preview.render(game)}</section>
      </main>
      ${this.#isDragging ? html`<div class="drop">${lettering('Drop to import a paytable')}</div>` : nothing}
      ${this.#dialog.render(this.#question)}
    </div>`;
  }

  readonly #tell = (notice: Notice | undefined): void => {
    this.#notice = notice;
    this.requestUpdate();
  };

  readonly #save = (): void => {
    this.#draft.settle();
    const [problem] = this.#draft.problems;
    const { isEdited, file } = this.#saving;
    if (problem) {
      this.#tell({ tone: 'bad', title: 'Not saved. Put right the marked problems first.' });
      void this.#bench.reveal(problem);
    } else if (isEdited || !file.exists) this.#saving.save();
  };

  #ask(question: () => DialogContent): void {
    this.#question = question;
    this.#dialog.toggle(true);
    this.requestUpdate();
  }
}
