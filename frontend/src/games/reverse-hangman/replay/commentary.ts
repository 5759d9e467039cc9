import type { TFunction } from 'i18next';
import { isHit } from '../../../play/board/marks';
import { lastMoveText } from '../../ghost/board/narration';
import { isolate } from '../../../platform/i18n/isolate';
import { letterName } from '../../../play/letters/writing';
import { about, resultText } from '../../../play/seats';
import { commentOn, moverOf } from '../../../play/replay/commentary';
import { showdownCommentary } from '../../showdown/board/showdown-commentary';
import { buildingOf } from '../race/moves';
import { roundEndedIn, type MatchFrame } from './moments';

function deed(t: TFunction, frame: MatchFrame): string[] {
  const { game, turn, before } = frame;
  if (!turn) return [];
  const { move } = turn;
  const mover = moverOf(t, game, turn);
  const ended = roundEndedIn(frame);

  switch (move.type) {
    case 'word':
    case 'bank':
    case 'continue':
      return [t(`replay.moves.${move.type}`, mover)];
    case 'guess': {
      // The move holds what was typed, and the view the letter that it stands for.
      const letter = (ended?.guesses ?? game.view.guessed).at(-1) ?? '';
      const mark = isHit(ended ?? game.view, letter) ? 'hit' : 'safe';
      return [
        t(`replay.moves.${mark}`, { ...mover, letter: letterName(letter, game.view.language) }),
      ];
    }
    case 'champion': {
      const champion = game.seats[turn.seat]?.players.find(({ id }) => id === move.playerId);
      return [t('replay.moves.champion', { ...mover, champion: isolate(champion?.name ?? '') })];
    }
    case 'tiebreak': {
      const tiebreak = (ended ?? game.view).tiebreak;
      if (tiebreak?.kind === 'ghost')
        return [lastMoveText(t, game, tiebreak.view, game.view.language)];
      if (move.move.type === 'bridge' || move.move.type === 'restart')
        return [t(`hashi.tiebreak.${buildingOf(move.move)}`, mover)];
      return tiebreak && tiebreak.kind !== 'hashi' && move.move.type !== 'letter'
        ? showdownCommentary(t, mover, move.move, tiebreak.view)
        : [];
    }
    case 'timeout':
      return before.phase === 'choosing' ? [t('replay.moves.standIn')] : [];
    case 'resign':
      return [];
  }
}

function consequence(t: TFunction, frame: MatchFrame): string[] {
  const { game, before } = frame;
  const ended = roundEndedIn(frame);
  if (ended) {
    const points = t('match.points', { count: ended.points });
    return [t('prompt.scored', { ...about(t, game, ended.guesser), points })];
  }
  const { phase } = game.view;
  const isNews = phase !== before.phase && (phase === 'deciding' || phase === 'tiebreak');
  return isNews ? [t(`replay.reached.${phase}`)] : [];
}

/** Who did what, and what came of it. It never gives the word away. */
export function matchCommentary(t: TFunction, frame: MatchFrame): string {
  const { game, turn, before } = frame;
  if (turn?.move.type !== 'timeout' || before.tiebreak?.kind !== 'hashi')
    return commentOn(t, frame, [...deed(t, frame), ...consequence(t, frame)]);

  // The clock of a race runs for both sides, so that neither has missed anything.
  if (!roundEndedIn(frame)) return t('hashi.tiebreak.begins');
  const verdict = [
    ...consequence(t, frame),
    ...(game.result ? [resultText(t, game, game.result)] : []),
  ];
  return t('hashi.race.timeUp', { verdict: verdict.join(' ') });
}
