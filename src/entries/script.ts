// Everything for a plain script tag, as the global `Bonusround`.
import.meta.glob(['./pick.ts', './wheel.ts', './spinner.ts'], { eager: true });

export * from './index.ts';
