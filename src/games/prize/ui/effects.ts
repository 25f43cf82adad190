import { Effects } from '../../../ui/kit/effects.ts';
import { EASE_OUT } from '../../../ui/kit/motion.ts';
import type { SpinnerElement } from '../../../ui/spinner/spinner-element.ts';
import type { CardEffects } from './card-effects.ts';

/** Long enough to see which slice it was, before the card covers the wheel. */
const ADMIRING_MS = 620;

/** What the Prize Wheel's screen can act out. */
export class PrizeEffects extends Effects {
  /** They come with the late parts, as does the card. */
  card: CardEffects | undefined;

  get spinner(): SpinnerElement | null {
    return this.find('bonusround-spinner');
  }

  start(): void {
    this.sound.play('spin');
    this.spinner?.start();
  }

  miss(): void {
    this.sound.play('miss');
  }

  /** The winning slice has the stage to itself. */
  async light(): Promise<void> {
    this.sound.play('reward');
    this.particles.burst('spark', this.find('.winner'), 22, 1.1);
    const bump = { transform: ['none', 'scale(1.035)', 'none'] };
    void this.move(this.spinner, bump, { duration: 320, easing: EASE_OUT });
    await this.motion.skippable(() => this.motion.hold(ADMIRING_MS));
  }
}
