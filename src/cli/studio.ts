import type { Command } from 'commander';

export const studioCommands: ((program: Command) => void)[] = [];
