import type { LitElement } from 'lit';
import type { Motion, MoveOptions } from './motion.ts';
import type { Particles } from './particles/particles.ts';
import type { Cue } from './sound/cues.ts';
import type { Sound } from './sound/sound.ts';

/** Too short to be noticed. */
const SOUND_LAG_MS = 35;

type Move = [keyframes: Parameters<Motion['animate']>[1], options: MoveOptions];

/** The base of a game's effects: steps that move, sound and sparkle, and decide nothing. */
export class Effects {
  protected readonly host: LitElement;
  protected readonly motion: Motion;
  protected readonly particles: Particles;
  protected readonly sound: Sound;

  constructor(host: LitElement, motion: Motion, particles: Particles, sound: Sound) {
    this.host = host;
    this.motion = motion;
    this.particles = particles;
    this.sound = sound;
  }

  /** Animates an element, or the first that a selector finds. */
  protected readonly move = (
    target: Element | string | null | undefined,
    ...how: Move
  ): Promise<void> =>
    this.motion.animate(typeof target === 'string' ? this.find(target) : target, ...how);

  /** Keeps a sound out of the frame that starts its movement. */
  protected async playSoon(cue: Cue, step?: number): Promise<void> {
    await this.motion.wait(SOUND_LAG_MS);
    this.sound.play(cue, step);
  }

  /** Resolves once a change of its own state has been drawn. */
  protected redraw(): Promise<unknown> {
    this.host.requestUpdate();
    return this.host.updateComplete;
  }

  protected find<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.host.renderRoot.querySelector<Found>(selector);
  }

  protected all(selector: string): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }
}
