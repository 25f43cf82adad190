import type { Command } from 'commander';
import { importCommand } from './import.ts';
import { reportCommand } from './report.ts';
import { simulateCommand } from './simulate.ts';
import { tuneCommand } from './tune.ts';

export const designerCommands: ((program: Command) => void)[] = [
  reportCommand,
  tuneCommand,
  importCommand,
  simulateCommand,
];
