import type { ReactiveController, ReactiveControllerHost } from 'lit';

export const EASE_OUT = 'cubic-bezier(.2,.8,.3,1)';
/** Overshoots a little, then settles. */
export const EASE_POP = 'cubic-bezier(.3,1.6,.5,1)';

/** A frame that took longer than this missed the one after it. */
export const SLOW_FRAME_MS = 26;

const FRAME_MS = 16;
const FADE_MS = 120;

export interface MoveOptions extends KeyframeAnimationOptions {
  /** What replaces the movement under reduced motion. With none, nothing plays. */
  fade?: 'in' | 'out';
}

/**
 * Animations as steps to await. Each one resolves, and at once when nobody would see it: under
 * reduced motion, in a hidden tab, after removal, or once the player has skipped.
 */
export class Motion implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #finishers = new Set<() => void>();
  #preference: MediaQueryList | undefined;
  #skipping = false;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  get reduced(): boolean {
    return (this.#preference ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
  }

  /** Whether even a fade or a pause would be wasted. */
  get unseen(): boolean {
    return this.#skipping || document.hidden || !this.#host.isConnected;
  }

  /** Whether movement is off, for any reason. */
  get still(): boolean {
    return this.unseen || this.reduced;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.finish);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.finish);
    this.finish();
  }

  /** Jumps everything that is playing to its end. */
  readonly finish = (): void => {
    for (const finish of [...this.#finishers]) finish();
  };

  /** Plays over the element's own style, so set the end state first. It must not repeat for ever. */
  animate(
    element: Element | null | undefined,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    { fade, ...options }: MoveOptions,
  ): Promise<void> {
    if (!element || this.unseen || (this.reduced && !fade)) return Promise.resolve();
    const animation = this.reduced
      ? element.animate({ opacity: fade === 'in' ? [0, 1] : [1, 0] }, FADE_MS)
      : element.animate(keyframes, { fill: 'backwards', ...options });
    return this.#track((done) => {
      animation.onfinish = animation.oncancel = done;
      return () => animation.playState === 'idle' || animation.finish();
    });
  }

  /** A beat between movements, and so nothing under reduced motion. */
  wait(ms: number): Promise<void> {
    return this.reduced ? Promise.resolve() : this.hold(ms);
  }

  /** Time to read something, which reduced motion keeps. */
  hold(ms: number): Promise<void> {
    if (this.unseen) return Promise.resolve();
    return this.#track((done) => {
      // It ends just after a frame, so that whatever follows has the pause before the next to run in.
      let frame = 0;
      let timer = setTimeout(
        () => {
          frame = requestAnimationFrame(() => (timer = setTimeout(done)));
        },
        ms - FRAME_MS / 2,
      );
      return () => {
        clearTimeout(timer);
        cancelAnimationFrame(frame);
      };
    });
  }

  /** Calls `draw` each frame with a progress from 0 to 1. Its last call is always with 1. */
  tween(ms: number, draw: (progress: number) => void): Promise<void> {
    if (this.still || ms <= 0) return Promise.resolve(draw(1));
    return this.#track((done) => {
      const start = performance.now();
      let frame = requestAnimationFrame(function step(now) {
        if (now - start >= ms) return done();
        draw(Math.max(0, now - start) / ms);
        frame = requestAnimationFrame(step);
      });
      return () => {
        cancelAnimationFrame(frame);
        draw(1);
      };
    });
  }

  /** Runs a script that any tap or key in the element cuts short. That input does nothing else. */
  async skippable(script: () => Promise<void>): Promise<void> {
    const listening = new AbortController();
    const skip = (event: Event): void => {
      const { key, repeat } = event as KeyboardEvent;
      if (key === ' ' || key === 'Enter') event.preventDefault();
      if (repeat) return;
      if (event.type === 'click') event.stopPropagation();
      this.#skipping = true;
      this.finish();
    };
    for (const type of ['click', 'keydown']) {
      this.#host.addEventListener(type, skip, { capture: true, signal: listening.signal });
    }
    try {
      await script();
    } finally {
      listening.abort();
      this.#skipping = false;
    }
  }

  #track(start: (done: () => void) => () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        if (!this.#finishers.delete(done)) return;
        stop();
        resolve();
      };
      this.#finishers.add(done);
      const stop = start(done);
    });
  }
}
