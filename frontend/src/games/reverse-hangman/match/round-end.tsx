import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatToPlay } from '../../../play/seats';
import { Button } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Icon } from '../../../ui/icon';
import { Outcome } from '../board/outcome';
import { Guesses } from './guesses';
import type { Match } from './match';
import styles from './rounds.module.css';
import { checkSeal } from './seal';
import { goesOnMeanwhile, useMovingOn } from './use-moving-on';

const TiebreakEnd = lazy(() => import('../tiebreak/tiebreak-end'));

interface RoundEndProps {
  game: Match;
  round: FinishedRoundView;
  /** The commitment that this page saw during the round. */
  witnessed: string | undefined;
  onGoOn: () => void;
}

export function RoundEnd({ game, round, witnessed, onGoOn }: RoundEndProps): ReactNode {
  const { t } = useTranslation();
  const seal = checkSeal(round, witnessed);
  // The keyboard may take a button's place at any moment, and a late tap would be a guess.
  const awaitsWord = goesOnMeanwhile(game) && seatToPlay(game) === undefined;
  useMovingOn(game, onGoOn);

  return (
    <>
      <Suspense>{round.tiebreak && <TiebreakEnd game={game} round={round} />}</Suspense>
      <Outcome {...round} language={game.view.language} />
      <div className={styles.recap}>
        <Guesses round={round} language={game.view.language} />
        <p className={styles.seal} data-seal={seal}>
          <Icon name={seal === 'broken' ? 'cross' : 'tick'} />
          {t(`seal.${seal}`)}
        </p>
      </div>
      <ButtonRow>
        {goesOnMeanwhile(game) && (
          <p role="status" className={styles.meanwhile}>
            {t(awaitsWord ? 'match.begun' : 'match.begunForYou')}
          </p>
        )}
        {!awaitsWord && (
          <Button look="filled" data-onward onClick={onGoOn}>
            {t(game.status === 'over' ? 'match.result' : 'match.next')}
          </Button>
        )}
      </ButtonRow>
    </>
  );
}
