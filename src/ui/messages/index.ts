import { panelMessages } from './panels.ts';
import { pickMessages } from './pick.ts';
import { sharedMessages } from './shared.ts';
import { wheelMessages } from './wheel.ts';

export const ENGLISH = { ...sharedMessages, ...pickMessages, ...wheelMessages, ...panelMessages };

export type MessageKey = keyof typeof ENGLISH;

/** Every piece of text, by key. A `{name}` in a message is replaced by its value. */
export type Messages = Record<MessageKey, string>;
