import { constants } from 'node:os';
import { httpUrlSetting, type Environment } from '@reverse-hangman/shared/node/settings';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import type { Mode, Wishes } from './client';
import { badCodeText, destinationIn } from './menus/codes';
import { runHome } from './menus/home';
import { openOptions } from './saved';
import { isProblem } from './server/api';
import { barrierText } from './server/closed-site';
import {
  connect,
  type Absence,
  type Connection,
  type Server,
  type Visitor,
} from './server/connection';
import { printable } from './server/printable';
import { createPaint, noPaint } from './terminal/paint';
import { openScreen } from './terminal/screen';
import { EndOfInput } from './terminal/terminal';
import { openTranscript } from './terminal/transcript';
import { loadTexts, type Translate } from './texts';

function serverAt(typed: string, t: Translate): Server {
  const url = httpUrlSetting().safeParse(typed).data;
  if (!url) throw new StartupError(t('terminal.start.badAddress', { url: printable(typed) }));
  const { origin, pathname } = new URL(url);
  const address = origin + pathname.replace(/\/(api\/v1)?$/, '');
  return { url: address, identity: address, isOwn: false, close: () => Promise.resolve() };
}

async function ownServer(environment: Environment): Promise<Server> {
  const { startOwnServer } = await import('./server/own-server');
  return startOwnServer(environment);
}

async function connectTo(server: Server, who: Visitor, t: Translate): Promise<Connection> {
  try {
    return await connect(server, who);
  } catch (error) {
    if (who.token && isProblem(error, 'unauthenticated'))
      throw new StartupError(t('terminal.access.badToken'));
    const key = isProblem(error, 'rate-limited') ? 'problems.rate-limited' : null;
    throw new StartupError(t(key ?? 'terminal.start.noServer', { url: server.url }));
  }
}

function absenceText(absence: Absence, t: Translate): string {
  if (absence.why !== 'lapsed' && absence.why !== 'signedOut') return barrierText(absence.why, t);
  return `${t('account.lapsed.text', absence)} ${t('terminal.access.account')}`;
}

/** Runs the terminal client until the player leaves, and then ends the process. */
export async function play(
  mode: Mode | undefined,
  { server: address, code, signIn = false }: Wishes,
  environment: Environment,
): Promise<void> {
  const options = openOptions();
  const texts = await loadTexts(environment, () => options.get().language);
  const { t } = texts;

  const { stdin, stdout } = process;
  const isCapable = stdout.isTTY && environment.TERM !== 'dumb';
  if (isCapable) console.log(t('site.loading'));

  const destination = code === undefined ? undefined : destinationIn(code);
  let server: Connection;
  try {
    if (code !== undefined && !destination) throw new StartupError(badCodeText(t));
    if (signIn && address === undefined) throw new StartupError(t('terminal.rooms.ownServer'));
    const found = address === undefined ? await ownServer(environment) : serverAt(address, t);
    const token = found.isOwn ? undefined : environment.REVERSE_HANGMAN_TOKEN?.trim();
    server = await connectTo(
      found,
      { name: options.get().name, code: destination?.code, token },
      t,
    );
    const absence = server.absence();
    // Piped lines that were meant as moves must not be taken for a name and a password.
    if (absence && !stdin.isTTY && !signIn) throw new StartupError(absenceText(absence, t));
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }

  const paint =
    isCapable && !environment.NO_COLOR ? createPaint(() => options.get().colourBlind) : noPaint;

  const interrupted = new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.once(signal, () => resolve(128 + constants.signals[signal]));
    // Whoever was reading has gone.
    stdout.on('error', () => resolve(0));
  });
  const terminal = isCapable && stdin.isTTY ? openScreen(paint) : openTranscript(paint);
  process.on('exit', () => terminal.close());

  let farewell: string;
  let status = 0;
  try {
    const home = runHome(
      { ...texts, terminal, paint, options, server },
      { mode, destination, signIn },
    );
    status = (await Promise.race([home, interrupted])) ?? 0;
    farewell = t('terminal.end.bye');
  } catch (error) {
    if (error instanceof EndOfInput) farewell = t('terminal.end.input');
    else [farewell, status] = [t('terminal.end.crash', { cause: printable(String(error)) }), 1];
  }
  terminal.close();
  (status === 1 ? process.stderr : stdout).write(`${farewell}\n`);
  await server.close();
  stdout.write('', () => process.exit(status));
}
