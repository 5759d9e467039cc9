import { nameSchema } from '@reverse-hangman/shared/contracts/player';
import { drawings } from '@reverse-hangman/shared/games/drawing';
import { limits } from '@reverse-hangman/shared/limits';
import type { Client } from '../client';
import { openingSetting } from '../games/opening';
import { isProblem } from '../server/api';
import { dictionarySetting, languageName, savedDictionary } from './dictionaries';
import { askText, runMenu } from './menu';
import { mistakeScale, moveTime, saveOptions, setting, toggle } from './settings';

async function askForName(client: Client): Promise<string | undefined> {
  const { t, server } = client;
  const page = {
    title: t('name.label'),
    prompt: t('terminal.options.namePrompt', { most: limits.nameLength }),
    hint: t('terminal.options.nameKept', { name: server.session().player.name }),
  };
  for (let notice: string | undefined; ; notice = t('name.refused')) {
    const typed = await askText(client, { ...page, notice });
    if (typed === undefined) return undefined;
    const name = nameSchema.safeParse(typed).data;
    if (name === undefined) continue;
    try {
      await server.rename(name);
      return saveOptions(client, { name });
    } catch (error) {
      if (!isProblem(error, 'invalid-request')) throw error;
    }
  }
}

/** Asks a guest who has chosen no name for one, before others see it. */
export async function introduce(client: Client): Promise<void> {
  if (!client.server.session().player.guest) return;
  if (client.options.get().name === null) await askForName(client);
}

export const runOptions = (client: Client): Promise<string | undefined> =>
  runMenu(client, async () => {
    const { name, guest } = client.server.session().player;
    const dictionary = await savedDictionary(client).catch(() => null);
    return {
      title: client.t('terminal.home.options'),
      items: [
        setting(
          client,
          'language',
          client.languages,
          (code) => languageName(code ?? '', code ?? ''),
          client.language(),
        ),
        {
          label: client.t('name.label'),
          note: name,
          // An account keeps its name.
          value: async () => (guest ? askForName(client) : client.t('account.intro', { name })),
        },
        dictionarySetting(client, dictionary),
        toggle(client, 'colourBlind'),
        toggle(client, 'typewriter'),
        toggle(client, 'thinking'),
        mistakeScale(client),
        moveTime(client),
        setting(client, 'drawing', [null, ...drawings], (one) =>
          client.t(one ? `drawings.${one}` : 'settings.drawing.game'),
        ),
        ...(dictionary ? [openingSetting(client, dictionary.language)] : []),
      ],
    };
  });
