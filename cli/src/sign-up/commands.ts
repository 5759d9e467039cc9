import { limits } from '@reverse-hangman/shared/limits';
import { InvalidArgumentError, type Command } from 'commander';
import { counted, requireHistory, runCommand } from '../command';

interface Options {
  note?: string;
  uses: number;
  days: number;
}

const wholeUpTo =
  (most: number) =>
  (typed: string): number => {
    if (/^[1-9]\d*$/.test(typed) && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };

function oneLine(typed: string): string {
  if (typed.length <= limits.signUpNoteLength && !/[\p{Cc}\p{Bidi_Control}]/u.test(typed))
    return typed.trim();
  throw new InvalidArgumentError(
    `It must be one line of at most ${limits.signUpNoteLength} characters.`,
  );
}

async function invite({ note = '', uses, days }: Options): Promise<void> {
  const { readSettings, serverSettings } = await import('@reverse-hangman/shared/node/settings');
  const { historyServiceSettings, inviteToSignUp } =
    await import('@reverse-hangman/history-service');
  const settings = readSettings(historyServiceSettings, process.env);
  const address = serverSettings.pick({ PUBLIC_URL: true, PORT: true, BASE_PATH: true });
  const { PUBLIC_URL, PORT, BASE_PATH } = readSettings(address, process.env);
  requireHistory(settings);

  const { code } = await inviteToSignUp(settings, { note, uses, days });
  const site = PUBLIC_URL ? `${PUBLIC_URL}/` : `http://127.0.0.1:${PORT}${BASE_PATH}`;
  console.error(
    `This link makes ${counted(uses, 'account')}, within ${counted(days, 'day')}. It is not shown again.`,
  );
  if (!PUBLIC_URL)
    console.error('PUBLIC_URL is not set, so change its address if the site has another.');
  console.log(`${site}sign-up?invitation=${code}`);
}

export function addInviteCommand(program: Command): void {
  program
    .command('invite')
    .summary('print a link with which somebody can sign up')
    .description(
      'print a link with which somebody can sign up, also where SIGN_UP is "invite" or "closed"',
    )
    .option('--note <text>', 'whom it is for, as the admin page lists it', oneLine)
    .option('--uses <number>', 'how many accounts it makes', wholeUpTo(limits.signUpUses), 1)
    .option('--days <number>', 'for how long it works', wholeUpTo(limits.signUpDays), 7)
    .addHelpText(
      'after',
      '\nSet DATA_DIR or DATABASE_URL, and PUBLIC_URL, as for the server. That may keep running.',
    )
    .action((options: Options) => runCommand(() => invite(options)));
}
