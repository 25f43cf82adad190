import type { Command } from 'commander';

export const designerCommands: ((program: Command) => void)[] = [];
