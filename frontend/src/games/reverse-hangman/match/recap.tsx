import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../../platform/hooks';
import { useCue } from '../../../platform/sound';
import { isHit, marksOf } from '../../../play/board/marks';
import { useDrawing } from '../../../play/drawing/choice';
import { Keyboard } from '../../../play/letters/keyboard';
import { letterName } from '../../../play/letters/writing';
import { about } from '../../../play/seats';
import { Stage } from '../../../play/stage';
import { Button, ButtonRow } from '../../../ui/button';
import { Board } from '../board/board';
import { Drawing } from '../board/drawing';
import { pictureInPlay } from '../board/picture';
import { guessCue } from '../board/position';
import type { Match } from './match';
import { positionAfter } from './recap-position';
import { Scoreboard } from './scoreboard';

const pauseMs = { safe: 500, hit: 1200, last: 1500 };

interface RecapProps {
  game: Match;
  /** The last finished one, which the opponent guessed. */
  round: FinishedRoundView;
  /** Whether the reader has asked for it already. */
  atOnce: boolean;
  onDone: () => void;
}

/** How the opponent did on the reader's word, guess by guess. The score does not give it away. */
export default function Recap({ game, round, atOnce, onDone }: RecapProps): ReactNode {
  const { t } = useTranslation();
  const [count, setCount] = useState(atOnce ? 1 : 0);
  const drawing = useDrawing(game.settings);
  const { view, settings } = game;
  const { guesser, guesses, points, word } = round;
  const alphabet = alphabetOfMatch(view);
  const position = positionAfter(round, count);
  const letter = position.guessed.at(-1);
  const mark = letter !== undefined && isHit(round, letter) ? 'hit' : 'safe';
  const isLast = count === guesses.length;
  const mover = about(t, game, guesser);
  const score = view.score.map((total, seat) => (seat === guesser ? total - points : total));

  useTimeout(
    () => (isLast ? onDone() : setCount(count + 1)),
    count === 0 ? null : pauseMs[isLast ? 'last' : mark],
    count,
  );
  useCue(count, guessCue(position, false));

  return (
    <Stage
      title={t('kinds.reverse-hangman')}
      moment={`recap ${String(count > 0)}`}
      header={
        <Scoreboard
          game={{ ...game, view: { ...view, score } }}
          caption={t('match.round', { round: view.rounds.length, rounds: settings.rounds })}
          guesser={guesser}
        >
          <Button look="quiet" data-onward={count > 0 || undefined} onClick={onDone}>
            {t('play.skip')}
          </Button>
        </Scoreboard>
      }
      prompt={
        letter === undefined
          ? t('slow.recap.played', mover)
          : t(`replay.moves.${mark}`, { ...mover, letter: letterName(letter, view.language) })
      }
      seat={guesser}
      drawing={<Drawing {...pictureInPlay(position)} seat={guesser} drawing={drawing} />}
    >
      <Board position={position} alphabet={alphabet} secret={word} />
      {count === 0 ? (
        <ButtonRow>
          <Button look="filled" data-onward onClick={() => setCount(1)}>
            {t('slow.recap.watch')}
          </Button>
        </ButtonRow>
      ) : (
        <div inert>
          <Keyboard alphabet={alphabet} marks={marksOf(position)} />
        </div>
      )}
    </Stage>
  );
}
