import { html, type TemplateResult } from 'lit';
import { iconNamed } from '../../ui/icons/icons.ts';
import { picture } from '../../ui/icons/picture.ts';
import { button, lettering } from '../../ui/kit/controls.ts';
import { countOf, switcher, tool } from './controls.ts';
import type { Draft } from './draft.ts';
import type { Saving } from './saving.ts';
import { sectionOf, SECTIONS, type Section } from './sections.ts';

interface TopBar {
  draft: Draft;
  saving: Saving;
  section: Section;
  onChoose(section: Section): void;
  onSave(): void;
}

export function topBar({ draft, saving, section, onChoose, onSave }: TopBar): TemplateResult {
  const choices = SECTIONS.map(({ id, label, icon }) => ({
    id,
    label,
    icon: picture(iconNamed(icon)),
    problems: draft.problems.filter((problem) => sectionOf(problem) === id).length,
  }));
  const [tone, state] = stateOf(draft, saving);
  return html`<header>
    <h1><span class="outlined">Bonusround</span> ${lettering('Studio')}</h1>
    ${switcher({ name: 'sections', label: 'Section', choices, chosen: section, onChoose })}
    <p class="file">
      <b title=${saving.file.name}>${saving.file.name}</b>
      <output class=${tone} aria-label="File state">${state}</output>
    </p>
    ${tool({ sign: 'undo', label: 'Undo', disabled: !draft.canUndo, onPress: () => draft.undo() })}
    ${tool({ sign: 'redo', label: 'Redo', disabled: !draft.canRedo, onPress: () => draft.redo() })}
    ${button({ name: 'save', tone: 'go', content: 'Save', disabled: tone !== 'edited', onPress: onSave })}
  </header>`;
}

function stateOf({ problems }: Draft, saving: Saving): [tone: string, words: string] {
  if (problems.length > 0) return ['faulty', countOf(problems.length, 'problem')];
  if (saving.isEdited) return ['edited', 'Unsaved edits'];
  return saving.file.exists ? ['saved', 'Saved'] : ['edited', 'New file'];
}
