import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import { meaningOf } from '@reverse-hangman/shared/credit';
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import { ghostLetters } from '@reverse-hangman/shared/games/ghost/terms';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { limits } from '@reverse-hangman/shared/limits';
import { about, resultText, seatName, seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { beside, cut, excerpt, gutter, stack, table, widthOf, wrap } from '../terminal/layout';
import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';
import { capital, creditLines, inSentence, spell } from './letters';
import type { Seating } from './names';
import type { Scene, Stage } from './stage';

const faces = {
  watching: ['o   o', ' o '],
  gleeful: ['^   ^', '\\_/'],
  beaten: ['x   x', '~~~'],
} as const;
type GhostMood = keyof typeof faces;

export function drawGhost(mood: GhostMood, paint: Paint): Block {
  const [eyes, mouth] = faces[mood];
  return [
    '    .-----.    ',
    '   /       \\   ',
    `  |  ${eyes}  |  `,
    `\\_|   ${mouth}   |_/`,
    '  |         |  ',
    '  |         |  ',
    '  |/\\/\\_/\\/\\|  ',
  ].map((line) => paint('accent', line));
}

type View = ViewOf<'ghost'>;

const mostNamed = 5;

/** More seats stand in two columns, with shorter names, so that a small terminal holds them. */
const crowd = { rows: 4, nameLength: 11 };

function scores(client: Client, game: Seating, view: View): Block {
  const { t, paint } = client;
  const isCrowded = view.losses.length > crowd.rows;
  const nameLength = isCrowded ? crowd.nameLength : limits.nameLength;
  const rows = view.losses.map((count, seat) => [
    `${game.toMove.includes(seat) ? paint('accent', '>') : ' '} ${cut(seatName(client, game, seat), nameLength)}`,
    view.maxRounds === null
      ? paint('bad', ghostLetters.slice(0, count)) +
        paint('faint', '·'.repeat(Math.max(ghostLetters.length - count, 0)))
      : t('ghost.losses', { count }),
    view.out.includes(seat) ? t('ghost.out') : '',
  ]);
  if (!isCrowded) return table(rows);
  // A seat that is out needs no more said of it, and the row has no room for more.
  const brief = rows.map(([name = '', losses = '', out = '']) => [name, out || losses]);
  const half = Math.ceil(brief.length / 2);
  return beside(table(brief.slice(0, half)), table(brief.slice(half)));
}

export function endingText(client: Client, game: Seating, round: GhostRoundView): string {
  const { t, paint } = client;
  const { ending, word, loser, fragment } = round;
  const lost = t(`ghost.lost.${ending}`, {
    ...about(client, game, loser),
    fragment: paint('strong', inSentence(fragment)),
  });
  if (word === null) return lost;
  const kind = ending === 'word' ? 'made' : 'possible';
  return `${lost} ${t(`ghost.wordWas.${kind}`, { word: paint('strong', inSentence(round.written ?? word)) })}`;
}

/** Where the round was lost, and what would have won it. */
function lessonText(client: Client, game: GameOf<'ghost'>, round: GhostRoundView): string {
  const { t } = client;
  const { language } = game.view;
  const { mistake, ending, loser } = round;
  if (ending === 'timeout' || ending === 'resignation') return '';
  const isCrowd = game.seats.length > 2;
  const aside = game.view.vocabulary === 'everyday' ? ` ${t('ghost.rareAside')}` : '';
  if (!mistake)
    return t(isCrowd ? 'ghost.outnumbered' : 'ghost.hopeless', about(client, game, loser)) + aside;

  const played = Array.from(round.fragment);
  const slip = t(mistake.at === 0 ? 'ghost.slipFirst' : 'ghost.slip', {
    before: inSentence(played.slice(0, mistake.at).join('')),
    letter: capital(played[mistake.at] ?? '', language),
  });
  const { winningLetters } = mistake;
  const letters = winningLetters.slice(0, mostNamed).map((one) => capital(one, language));
  const better = winningLetters.length > mostNamed ? 'ghost.betterSuchAs' : 'ghost.better';
  return `${slip} ${t(better, { letters, context: isCrowd ? 'many' : undefined })}${aside}`;
}

/** The ghost beside the fragment: for a game of its own, and for a tiebreak. */
export function ghostBoard(
  client: Client,
  view: View,
  mood: GhostMood,
  below: Block,
  columns: number,
): Block {
  const { t, paint } = client;
  const ghost = drawGhost(mood, paint);
  const width = columns - widthOf(ghost) - gutter;
  const marks = Array.from(view.fragment, (one) => paint('strong', capital(one, view.language)));
  if (mood === 'watching') marks.push(paint('accent', '_'));
  const rule = wrap(
    paint('faint', t('ghost.counts', { minLength: view.minLength, context: view.vocabulary })),
    width,
  );
  return beside(ghost, stack([spell(marks, view.language, width), below, rule], ghost.length + 1));
}

export function ghostTask(
  client: Client,
  game: Seating,
  { fragment, players, language }: View,
  move: (letter: string) => Move,
): Pick<Scene, 'prompt' | 'turn'> {
  const { t } = client;
  const seat = seatToPlay(game);
  const last = players.at(-1) ?? null;
  const letter = capital(Array.from(fragment).at(-1) ?? '', language);
  const news = last === null ? '' : t('ghost.added', { ...about(client, game, last), letter });
  const task = t(
    fragment ? 'ghost.prompt.add' : 'ghost.prompt.open',
    about(client, game, seat ?? game.toMove[0] ?? 0),
  );
  return {
    prompt: `${news} ${task}`.trim(),
    turn: seat === undefined ? undefined : { asks: 'letter', move },
  };
}

function moodOf({ result, yourSeats }: GameOf<'ghost'>): GhostMood {
  if (!result) return 'watching';
  return result.winners.some((seat) => yourSeats.includes(seat)) ? 'beaten' : 'gleeful';
}

export function ghostStage(client: Client): Stage<'ghost'> {
  const { t, paint } = client;

  function lastRound(game: GameOf<'ghost'>, columns: number): Block {
    const { rounds } = game.view;
    const round = rounds.at(-1);
    if (!round) return [];
    const label = paint('strong', t('terminal.table.round', { round: rounds.length }));
    return [
      ...wrap(`${label}: ${endingText(client, game, round)}`, columns),
      ...excerpt(paint('faint', meaningOf(round) ?? ''), columns, 1),
      ...creditLines(client, round, game.view.language, columns),
      ...wrap(paint('prize', lessonText(client, game, round)), columns),
    ];
  }

  function scene(game: GameOf<'ghost'>): Scene {
    const { view } = game;
    const { round, maxRounds: rounds } = view;
    return {
      place: t(rounds === null ? 'terminal.table.round' : 'match.round', { round, rounds }),
      body: ({ columns }) => [
        ghostBoard(client, view, moodOf(game), scores(client, game, view), columns),
        lastRound(game, columns),
      ],
      ...(game.result
        ? { prompt: resultText(client, game, game.result) }
        : ghostTask(client, game, view, (letter) => ({ type: 'letter', letter }))),
    };
  }

  return { scene };
}
