// WebKit's driver tells nothing of a page's errors. So the browser reaches the site through a proxy,
// which puts a listener for them into the first script that every page loads.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { stopWithFile } from '../../testing/processes';

/** The tab's storage outlasts a reload. */
const listener = `{
  sessionStorage.errors ??= '';
  const note = (text) => (sessionStorage.errors += text + '\\n');
  // Firefox fails a hint to preload a module that it already has. A failed import is still noted.
  const isHint = ({ target }) => target.rel === 'modulepreload';
  const noteError = (event) => isHint(event) || note(event.message ?? event.target.outerHTML);
  addEventListener('error', noteError, true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note('Refused: ' + event.blockedURI));
  console.error = (...parts) => note(parts.join(' '));
}`;

/** Gives the proxy's address, and the paths that have been asked for over plain HTTP. */
export async function watchSite(url: string) {
  const paths: string[] = [];
  const proxy = createServer(async (asked, answer) => {
    paths.push(asked.url);
    if (asked.url.startsWith('/assets/early-')) {
      const script = await (await fetch(url + asked.url)).text();
      answer.setHeader('Content-Type', 'text/javascript').end(listener + script);
      return;
    }
    const { method, headers } = asked;
    const passed = request(url + asked.url, { method, headers, agent: false }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(passed).on('error', () => answer.destroy());
  });
  proxy.on('upgrade', (asked, socket) => {
    const { hostname, port } = new URL(url);
    const server = connect(Number(port), hostname);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(socket, server, socket, () => socket.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  stopWithFile(() => proxy.close().closeAllConnections());
  return { url: `http://127.0.0.1:${proxy.address().port}`, paths };
}
