// What every game can start without.
import { fairnessStyles } from '../fairness/panel.ts';
import { popupStyles } from '../items/popup-styles.ts';
import { smallBoxStyles } from './styles/small-box.ts';

export { FairnessPanel } from '../fairness/panel.ts';
export { fairnessMessages as english } from '../fairness/messages.ts';
export { DialogFrame } from './dialog.ts';
export { ParticleCanvas } from './particles/canvas.ts';
export { sharedCues as cues } from './sound/cues.ts';
export { Synth } from './sound/synth.ts';

export const styles = [fairnessStyles, popupStyles, smallBoxStyles];
