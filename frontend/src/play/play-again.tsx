import type { Game, NewGameInput } from '@reverse-hangman/shared/contracts/game';
import { movesSoloRating } from '@reverse-hangman/shared/games/solo';
import { isWorthReviewing } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { lazy, Suspense, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../platform/api/use-connection';
import { Button, ButtonLink, ButtonRow } from '../ui/button';
import { Alert, Problem } from '../ui/notices';
import { WayOn } from './challenges/way-on';
import { isOnDevice } from './device/kept';
import { dictionaryIn } from './dictionaries/names';
import { useDictionary } from './dictionaries/use-dictionary';
import { OnlineContext } from './stage';
import { sameAgain, useStartGame } from './use-start-game';

function ReviewLink({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  if (!isWorthReviewing(game) || isOnDevice(game)) return null;
  return <ButtonLink to={`/games/${game.id}/review`}>{t('lookBack.review')}</ButtonLink>;
}

function ReplayLink({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  if (isOnDevice(game)) return null;
  return (
    <ButtonLink look="quiet" to={`/games/${game.id}/replay`}>
      {t('lookBack.replay')}
    </ButtonLink>
  );
}

/** The ways to go over a finished game again. */
export function LookBack({ game, children }: { game: Game; children?: ReactNode }): ReactNode {
  return (
    <ButtonRow>
      <ReviewLink game={game} />
      <ReplayLink game={game} />
      {children}
    </ButtonRow>
  );
}

/** Starts a game like this one. For a spectator, that is their first. */
function Again({ game, request }: { game: Game; request: NewGameInput }): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useStartGame();
  const dictionary = dictionaryIn(game.settings) ?? 'en';
  const isGone = useDictionary(dictionary, problem !== null).data === null;

  return (
    <>
      <ButtonRow>
        {dictionary !== hiddenListId && (
          <Button look="filled" busy={starting} onClick={() => start(request)}>
            {t(game.yourSeats.length > 0 ? 'play.again' : 'site.play')}
          </Button>
        )}
        <ReviewLink game={game} />
      </ButtonRow>
      {problem &&
        (isGone ? <Alert text={t('dictionaries.obstacles.gone')} /> : <Problem code={problem} />)}
    </>
  );
}

const SoloShift = lazy(() => import('./solo-shift'));

function SoloRating({ game }: { game: Game }): ReactNode {
  const player = usePlayer();
  const counts = movesSoloRating({ ...game, dictionary: dictionaryIn(game.settings) ?? null });
  if (!counts || isOnDevice(game) || !player || player.guest || game.yourSeats.length === 0)
    return null;
  return (
    <Suspense>
      <SoloShift gameId={game.id} playerId={player.id} />
    </Suspense>
  );
}

interface PlayAgainProps {
  game: Game;
  /** The path of the page where such a game is set up. */
  start?: string;
  /** Goes beside the link to the replay. */
  children?: ReactNode;
}

/** What there is to do once a game is over. Online, the room or the queue leads to the next. */
export function PlayAgain({ game, start = '/', children }: PlayAgainProps): ReactNode {
  const { t } = useTranslation();
  const request = sameAgain(game);
  if (game.challenge) return <WayOn game={game} board={game.challenge} />;
  if (!request) {
    return (
      <>
        {use(OnlineContext)?.afterwards}
        <LookBack game={game}>{children}</LookBack>
      </>
    );
  }
  return (
    <>
      <Again game={game} request={request} />
      <SoloRating game={game} />
      <ButtonRow>
        <ReplayLink game={game} />
        {children}
        <ButtonLink look="quiet" to={start}>
          {t('site.home')}
        </ButtonLink>
      </ButtonRow>
    </>
  );
}
