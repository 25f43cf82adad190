import type { Command } from 'commander';
import { auditCommand } from './audit.ts';
import { backupCommand } from './backup.ts';
import { reseedCommand } from './reseed.ts';
import { serveCommand } from './serve.ts';

export const operatorCommands: ((program: Command) => void)[] = [
  serveCommand,
  auditCommand,
  backupCommand,
  reseedCommand,
];
