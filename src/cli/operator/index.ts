import type { Command } from 'commander';

export const operatorCommands: ((program: Command) => void)[] = [];
