import type { BoardOfChallenge } from '@reverse-hangman/shared/contracts/board-of-challenge';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { contextOf } from './board';
import { usePlayChallenge } from './use-challenge';

interface AfterBoardProps {
  game: Game;
  board: BoardOfChallenge;
}

/** The way on from a finished board: to the next word, or to the results. */
export default function AfterBoard({ game, board }: AfterBoardProps): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = usePlayChallenge({ replace: true });
  const { code, number, wordCount, roomCode } = board;
  const isYours = game.yourSeats.length > 0;

  // It has closed or gone meanwhile, which its own page tells.
  if (problem === 'wrong-phase' || problem === 'forbidden' || problem === 'not-found')
    return <Navigate replace to={`/c/${code}`} />;
  if (!isYours || roomCode || number === wordCount) {
    return (
      <ButtonRow>
        <ButtonLink look="filled" data-onward to={`/c/${code}`}>
          {t(isYours ? 'challenge.toResults' : 'challenge.toTable')}
        </ButtonLink>
      </ButtonRow>
    );
  }
  return (
    <>
      <ButtonRow>
        <Button look="filled" data-onward busy={starting} onClick={() => start(code)}>
          {t('challenge.next', contextOf(game.kind))}
        </Button>
        <ButtonLink look="quiet" to={`/c/${code}`}>
          {t('challenge.pause')}
        </ButtonLink>
      </ButtonRow>
      {problem && <Problem code={problem} />}
    </>
  );
}
