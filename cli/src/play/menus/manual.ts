import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import { powerUps } from '@reverse-hangman/shared/games/hangman/terms';
import { levels } from '@reverse-hangman/shared/games/levels';
import {
  distinctLetterRange,
  outcomes,
  pointsFor,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { modes, type Client, type Mode } from '../client';
import { drawingFor } from '../drawings/choice';
import { modeName } from '../games/names';
import { beside, chunks, gutter, pad, stack, widthOf, wrap } from '../terminal/layout';
import {
  keepKey,
  manualKey,
  menuKey,
  openingKey,
  solveKey,
  type Block,
  type Page,
} from '../terminal/terminal';
import { runMenu } from './menu';

type Topic = Mode | 'rooms' | 'keys';

const titleOf = (client: Client, topic: Topic): string =>
  topic === 'rooms' || topic === 'keys'
    ? client.t(`terminal.manual.${topic}.title`)
    : modeName(client, topic);

function chapter(client: Client, topic: Topic, columns: number): Block[] {
  const { t, paint, options } = client;
  const context = drawingFor(client, options.get());
  const paragraphs = (key: string): Block[] =>
    t(key, { menuKey, manualKey, context })
      .split('\n')
      .map((text) => wrap(text, columns));
  const rules = (stem: string, names: string[], values = {}): Block[] =>
    names.map((name) => [
      paint('strong', t(`${stem}.${name}.title`)),
      ...wrap(t(`${stem}.${name}.text`, values), columns),
    ]);
  function glossary(entries: [string, string][]): Block {
    const width = widthOf(entries.map(([term]) => term));
    return entries.flatMap(([term, text]) =>
      beside([pad(paint('prize', term), width)], wrap(text, columns - width - gutter)),
    );
  }

  switch (topic) {
    case 'reverse-hangman':
      return [
        ...paragraphs('rules.intro'),
        ...rules('rules', ['word'], distinctLetterRange),
        ...rules('terminal.manual', ['dodge', 'opening'], { openingKey, keepKey }),
        ...rules('rules', ['decide']),
        glossary(
          outcomes.map((outcome) => [
            `${String(pointsFor[outcome]).padStart(2)}  ${t(`outcomes.${outcome}`, { context })}`,
            t(`rules.how.${outcome}`),
          ]),
        ),
        ...rules('rules', ['tiebreak', 'match', 'tips']),
        ...rules('terminal.manual', ['seal']),
      ];
    case 'hangman':
      return [
        ...paragraphs('hangman.rules.intro'),
        ...rules('terminal.manual', ['guess', 'solve', 'boxes'], { solveKey }),
        glossary(
          powerUps.map((one) => [
            t(`hangman.powerUps.${one}.name`),
            t(`hangman.powerUps.${one}.rule`),
          ]),
        ),
        ...rules('hangman.rules', ['friends']),
      ];
    case 'villain':
      return [
        ...rules('hangman.rules', ['villain']),
        glossary(
          levels.map((one) => [
            t(`villain.characters.${one}.name`),
            t(`hangman.rules.levels.${one}`),
          ]),
        ),
        ...rules('hangman.rules', ['mistakes']),
      ];
    case 'ghost':
      return [
        ...paragraphs('ghost.rules.intro'),
        ...rules('ghost.rules', ['turn', 'lose', 'match', 'vocabulary', 'list', 'tips', 'levels'], {
          minLength: defaultMinLength,
        }),
      ];
    case 'hashi':
      return rules('terminal.manual', ['bridges', 'islands', 'arrows', 'typing', 'races']);
    default:
      return paragraphs(`terminal.manual.${topic}.text`);
  }
}

/** As many whole paragraphs on each sheet as fit. */
function sheetsOf(blocks: Block[], rows: number): Block[][] {
  const sheets: Block[][] = [];
  for (const block of blocks.flatMap((lines) => chunks(lines, Math.max(rows, 1)))) {
    const sheet = sheets.at(-1);
    if (sheet && stack([...sheet, block]).length <= rows) sheet.push(block);
    else sheets.push([block]);
  }
  return sheets;
}

export async function readManual(
  client: Client,
  topic: Topic,
  status?: Page['status'],
): Promise<undefined> {
  const { t, terminal } = client;
  const title = `${t('terminal.home.manual')} · ${titleOf(client, topic)}`;
  if (!terminal.animated) {
    await terminal.show({ title, body: ({ columns }) => chapter(client, topic, columns) }, 0);
    return;
  }
  // How many sheets there are depends on the window, and so is known only once one is drawn.
  let count = 1;
  for (let sheet = 0; sheet < count; sheet++) {
    const typed = await terminal.ask({
      title,
      status,
      hint: t('terminal.manual.hint'),
      body({ columns, rows }) {
        const sheets = sheetsOf(chapter(client, topic, columns), rows - 1);
        count = sheets.length;
        const place = client.paint('faint', `${Math.min(sheet + 1, count)}/${count}`);
        return [...(sheets[sheet] ?? sheets.at(-1) ?? []), count > 1 ? [place] : []];
      },
    });
    if (typed?.trim() === '0') return;
  }
}

export const runManual = (client: Client): Promise<string | undefined> =>
  runMenu(client, () => ({
    title: client.t('terminal.home.manual'),
    items: [...modes, 'rooms' as const, 'keys' as const].map((topic) => ({
      label: titleOf(client, topic),
      value: () => readManual(client, topic),
    })),
  }));
