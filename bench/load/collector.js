// Loaded into a server whose memory is measured: SIGURG makes it collect and compact its heap.
import { Session } from 'node:inspector';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('SIGURG', () => {
    const session = new Session();
    session.connect();
    session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
  });
}
