// Loaded into each step of the build. Short of memory, the system kills the largest process, which
// is often one that the step has started. The step would report that as any other failure.
import { subscribe } from 'node:diagnostics_channel';
import { killedStatus } from './step.js';

subscribe('child_process', (message) => {
  const child = /** @type {{ process: import('node:child_process').ChildProcess }} */ (message)
    .process;
  child.once('exit', (_code, signal) => {
    if (signal === 'SIGKILL' && !child.killed) process.exit(killedStatus);
  });
});
