import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../../platform/api/use-connection';
import { ListGone } from '../../../play/board/list-gone';
import { MoveTrouble } from '../../../play/move-trouble';
import { Resign } from '../../../play/resign';
import { momentOf, seatToPlay } from '../../../play/seats';
import { Stage } from '../../../play/stage';
import { useGameTitle } from '../../../play/use-game-title';
import { useTable, type GameScreenProps } from '../../../play/use-table';
import { useCue } from '../../../platform/sound/use-cue';
import { Button } from '../../../ui/button';
import { Loading } from '../../../ui/notices';
import { WordForm } from '../choosing/word-form';
import { HintButton } from '../coach/hint-button';
import { useHint } from '../coach/use-hint';
import { Drawing } from '../drawing/drawing';
import { asSeenBy } from './champions';
import { direct } from './direction';
import { InPlay } from './in-play';
import { sceneOf } from './match';
import { rhythm } from './rhythm';
import { RoundEnd } from './round-end';
import { soundOf } from './scene-cue';
import { Scoreboard } from './scoreboard';
import { useTip } from './use-tip';
import { useWitness } from './use-witness';

const MatchEnd = lazy(() => import('./match-end'));
const RaceTiebreak = lazy(() => import('../race/race-tiebreak'));

export default function MatchScreen({
  loaded,
  ending,
}: GameScreenProps<'reverse-hangman'>): ReactNode {
  const { t } = useTranslation();
  const table = useTable(loaded, rhythm);
  const { game, refused } = table;
  const { roundsSeen, commitments, goOn } = useWitness(game);
  const playerId = usePlayer()?.id;
  const scene = sceneOf(game, roundsSeen);
  const { picture, figure, note, ...direction } = direct(t, game, scene, playerId);
  const hinting = useHint(table);
  const hint = scene.name === 'in-play' ? hinting : null;
  const tip = useTip(game, scene);
  useCue(...soundOf(game, scene));
  const alphabet = alphabetOf(game.view.language);

  const over = scene.name === 'match-end';
  const round = scene.name === 'round-end' ? game.view.rounds.length : game.view.round;
  const progress = over
    ? t('match.over')
    : t('match.round', { round, rounds: game.settings.rounds });
  const caption = game.daily ? t('daily.title') : progress;
  useGameTitle(asSeenBy(game, playerId), caption);

  // A race does not wait until the computer's guesses have all been shown.
  const isLate = table.catchingUp && loaded.view.tiebreak?.kind === 'hashi';
  const { skip } = table;
  useEffect(() => {
    if (isLate) skip();
  }, [isLate, skip]);

  if (over && ending) return ending;
  if (game.view.tiebreak?.kind === 'hashi') {
    return (
      <Suspense fallback={<Loading />}>
        <RaceTiebreak table={table} race={game.view.tiebreak.view} />
      </Suspense>
    );
  }

  return (
    <Stage
      {...direction}
      note={hint?.text ?? note ?? tip}
      title={t('kinds.reverse-hangman')}
      moment={[momentOf(game), scene.name, game.view.tiebreak?.champions].join()}
      header={
        <Scoreboard game={game} caption={caption} guesser={over ? undefined : figure}>
          {table.catchingUp && scene.name === 'in-play' ? (
            <Button look="quiet" data-onward onClick={table.skip}>
              {t('play.skip')}
            </Button>
          ) : (
            game.status === 'playing' && <Resign game={game} onResign={table.resign} />
          )}
        </Scoreboard>
      }
      drawing={
        <>
          <Drawing key={round} {...picture} seat={figure} />
          {hint && <HintButton ask={hint.ask} />}
        </>
      }
    >
      {scene.name === 'choosing' &&
        (seatToPlay(game) === undefined ? (
          <Loading>{t('choosing.waiting')}</Loading>
        ) : (
          <WordForm key={round} table={table} alphabet={alphabet} />
        ))}
      {scene.name === 'in-play' && (
        <InPlay
          key={round}
          table={table}
          view={scene.view}
          alphabet={alphabet}
          advice={hint?.move}
        />
      )}
      {scene.name === 'round-end' && (
        <RoundEnd game={game} round={scene.round} witnessed={commitments[round]} onGoOn={goOn} />
      )}
      <Suspense fallback={<Loading />}>{over && <MatchEnd game={game} />}</Suspense>
      <ListGone table={table}>
        <MoveTrouble delay={table.delay} refused={refused} />
      </ListGone>
    </Stage>
  );
}
