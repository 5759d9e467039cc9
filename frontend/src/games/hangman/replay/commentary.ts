import type { TFunction } from 'i18next';
import { isHit } from '../../../play/board/marks';
import { letterName } from '../../../play/letters/writing';
import { moverOf } from '../../../play/replay/commentary';
import type { Frame } from '../../../play/replay/frames';
import { findText } from '../boxes/effects';
import { subject } from '../game/game';
import { shieldWasUsed } from '../game/narration';
import { endingText } from '../game/prompt';

function deed(t: TFunction, { game, turn, before }: Frame<'hangman'>): string[] {
  if (!turn) return [t('replay.opening')];
  const { view } = game;
  const mover = turn.playerId === null ? subject(t, game, turn.seat) : moverOf(t, game, turn);

  switch (turn.move.type) {
    case 'word':
      return [game.opponent === 'none' ? t('hangman.replay.dealt') : t('replay.moves.word', mover)];
    case 'guess': {
      // The move holds what was typed, and the view the letter that it stands for.
      const last = view.guessed.at(-1) ?? '';
      const letter = letterName(last, view.language);
      return [
        t(`hangman.replay.${isHit(view, last) ? 'hit' : 'miss'}`, { ...mover, letter }),
        ...(shieldWasUsed(view, before) ? [t('hangman.shield.used')] : []),
        ...(view.phase === 'boxes' ? [t('hangman.replay.boxes')] : []),
      ];
    }
    case 'box':
      return view.opened ? [findText(t, view.opened)] : [];
    case 'timeout':
      if (game.result) return [];
      return [t('play.timedOut', subject(t, game, turn.seat)), t('replay.moves.standIn')];
    case 'resign':
      return [];
  }
}

/** Who did what, and what came of it. */
export function commentaryOn(t: TFunction, frame: Frame<'hangman'>): string {
  const { game } = frame;
  return [...deed(t, frame), ...(game.result ? [endingText(t, game, game.result)] : [])].join(' ');
}
