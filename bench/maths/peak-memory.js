import { isMainThread } from 'node:worker_threads';

// Loaded before the command, to tell its peak resident memory in kB.
if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));
