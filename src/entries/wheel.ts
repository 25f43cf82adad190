import { define } from '../ui/shared/define.ts';
import { WheelElement } from '../ui/wheel/wheel-element.ts';
import './spinner.ts';

define('bonusround-wheel', WheelElement);

declare global {
  interface HTMLElementTagNameMap {
    'bonusround-wheel': WheelElement;
  }
}

export { WheelElement };
export type { Icons } from '../ui/icons/icons.ts';
export type { Messages } from '../ui/messages/index.ts';
export type { RoundEnd, RoundStart } from '../ui/shared/round-events.ts';
export type { Sounds } from '../ui/shared/sound/cues.ts';
