import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { GhostRoundView } from '@reverse-hangman/shared/contracts/games/ghost';
import type { ViewOf } from '@reverse-hangman/shared/contracts/games/registry';
import { ghostLetters } from '@reverse-hangman/shared/games/ghost';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Client } from '../client';
import { drawGhost, type GhostMood } from '../drawings/ghost';
import { beside, excerpt, gutter, stack, table, widthOf, wrap } from '../terminal/layout';
import type { Block } from '../terminal/terminal';
import { capital, inSentence, spell } from './letters';
import { about, resultText, seatName, seatToPlay, type Seating } from './names';
import type { Scene, Stage } from './stage';

type View = ViewOf<'ghost'>;

const thinkingMs = 500;

function scores(client: Client, game: Seating, view: View): Block {
  const { t, paint } = client;
  return table(
    view.losses.map((count, seat) => [
      `${game.toMove.includes(seat) ? paint('accent', '>') : ' '} ${seatName(client, game, seat)}`,
      view.maxRounds === null
        ? paint('bad', ghostLetters.slice(0, count)) +
          paint('faint', '·'.repeat(Math.max(ghostLetters.length - count, 0)))
        : t('terminal.ghost.losses', { count }),
      view.out.includes(seat) ? t('terminal.ghost.out') : '',
    ]),
  );
}

export function endingText(client: Client, game: Seating, round: GhostRoundView): string {
  const { t } = client;
  const values = {
    ...about(client, game, round.loser),
    fragment: inSentence(round.fragment),
    word: inSentence(round.word ?? ''),
  };
  const ending = t(`terminal.ghost.endings.${round.ending}`, values);
  const isOpen = round.ending !== 'word' && round.word;
  return isOpen ? `${ending} ${t('terminal.ghost.possible', values)}` : ending;
}

/** Where the round was lost, and what would have won it. */
function lessonText({ t }: Client, round: GhostRoundView, language: Language): string {
  const { mistake, ending } = round;
  if (!mistake) return ending === 'word' || ending === 'dead-end' ? t('terminal.ghost.doomed') : '';
  const letters = Array.from(round.fragment);
  return t(mistake.at === 0 ? 'terminal.ghost.lessonFirst' : 'terminal.ghost.lesson', {
    before: inSentence(letters.slice(0, mistake.at).join('')),
    played: capital(letters[mistake.at] ?? '', language),
    letters: mistake.winningLetters.map((letter) => capital(letter, language)),
  });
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
  const rule = wrap(paint('faint', t('terminal.ghost.rule', { least: view.minLength })), width);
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
  const news = last === null ? '' : t('terminal.ghost.added', { ...about(client, game, last), letter });
  const task = t('terminal.ghost.prompt', about(client, game, seat ?? game.toMove[0] ?? 0));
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
    const { rounds, language } = game.view;
    const round = rounds.at(-1);
    if (!round) return [];
    const label = paint('strong', t('terminal.table.round', { round: rounds.length }));
    return [
      ...wrap(`${label}: ${endingText(client, game, round)}`, columns),
      ...excerpt(paint('faint', round.definition ?? ''), columns, 1),
      ...wrap(paint('prize', lessonText(client, round, language)), columns),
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
        ? { prompt: resultText(client, game) }
        : ghostTask(client, game, view, (letter) => ({ type: 'letter', letter }))),
    };
  }

  return {
    scene,
    async pass(before, _after, show) {
      const isComputers = before.toMove.every((seat) => before.seats[seat]?.computer);
      if (isComputers && client.terminal.animated) await show(scene(before), thinkingMs);
    },
  };
}
