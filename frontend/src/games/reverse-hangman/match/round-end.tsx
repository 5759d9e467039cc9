import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { movesToChoose } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../../platform/hooks';
import { OfferWord } from '../../../play/challenges/offer';
import { WayOn } from '../../../play/challenges/way-on';
import { seatToPlay } from '../../../play/seats';
import { Button, ButtonRow } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { Guesses, Outcome } from '../board/outcome';
import { TiebreakSoFar } from '../tiebreak/tiebreak';
import { hurriesOn, type Match } from './match';
import styles from './rounds.module.css';
import { checkSeal } from './seal';

const readingMs = 6000;
const affordableShare = 0.15;

/** Leaves a round's end by itself, at a small cost to the player whose clock is running. */
function useMovingOn(game: Match, goOn: () => void): void {
  const clockMs =
    game.settings.moveSeconds * 1000 * (game.view.phase === 'choosing' ? movesToChoose : 1);
  const affordableMs = seatToPlay(game) === undefined ? Infinity : clockMs * affordableShare;
  useTimeout(goOn, hurriesOn(game) ? Math.min(readingMs, affordableMs) : null);
}

interface RoundEndProps {
  game: Match;
  round: FinishedRoundView;
  /** The commitment that this page saw during the round. */
  witnessed: string | undefined;
  onGoOn: () => void;
  /** Plays the round back. */
  onWatch?: () => void;
}

export function RoundEnd({ game, round, witnessed, onGoOn, onWatch }: RoundEndProps): ReactNode {
  const { t } = useTranslation();
  const seal = checkSeal(round, witnessed);
  // The keyboard may take a button's place at any moment, and a late tap would be a guess.
  const awaitsWord = hurriesOn(game) && seatToPlay(game) === undefined;
  useMovingOn(game, onGoOn);

  return (
    <>
      {round.tiebreak && <TiebreakSoFar game={game} tiebreak={round.tiebreak} ended={round} />}
      <Outcome {...round} language={game.view.language} settings={game.settings} />
      <div className={styles.recap}>
        <Guesses round={round} language={game.view.language} />
        <p className={styles.seal} data-seal={seal}>
          <Icon name={seal === 'broken' ? 'cross' : 'tick'} />
          {t(`seal.${seal}`)}
        </p>
      </div>
      {game.challenge ? (
        <WayOn game={game} board={game.challenge} />
      ) : (
        <ButtonRow>
          {hurriesOn(game) && (
            <p role="status" className={styles.meanwhile}>
              {t(awaitsWord ? 'match.begun' : 'match.begunForYou')}
            </p>
          )}
          {!awaitsWord && (
            <Button look="filled" data-onward onClick={onGoOn}>
              {t(game.status === 'over' ? 'match.result' : 'match.next')}
            </Button>
          )}
          {onWatch && (
            <Button look="quiet" onClick={onWatch}>
              {t('slow.recap.again')}
            </Button>
          )}
        </ButtonRow>
      )}
      {!hurriesOn(game) && game.days === null && (
        <OfferWord game={game} word={round.word} language={game.view.language} />
      )}
    </>
  );
}
