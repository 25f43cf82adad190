import { dialogStyles } from './dialog.ts';
import { proseStyles } from './prose.ts';

/** What a game needs only once a dialog is open. Its own late styles go after these. */
export const panelStyles = [dialogStyles, proseStyles];
