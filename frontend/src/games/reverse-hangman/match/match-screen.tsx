import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../../platform/api/use-connection';
import { useCue } from '../../../platform/sound';
import { captionOf } from '../../../play/challenges/board';
import { useDrawing } from '../../../play/drawing/choice';
import { Resign } from '../../../play/resign';
import { momentOf, seatToPlay } from '../../../play/seats';
import { Stage } from '../../../play/stage';
import { ListGone, MoveTrouble } from '../../../play/trouble';
import { useGameTitle, useTable, type GameScreenProps } from '../../../play/use-table';
import { Button } from '../../../ui/button';
import { Loading } from '../../../ui/notices';
import { Drawing } from '../board/drawing';
import { WordForm } from '../choosing/word-form';
import { HintButton, useHint } from '../coach/hint';
import { OpeningButtons } from '../opening/buttons';
import { useTelling } from '../opening/telling';
import { useOpening } from '../opening/use-opening';
import { TiebreakScreen } from '../tiebreak/tiebreak';
import { tiebreakOf } from '../tiebreak/tiebreaks';
import { InPlay } from './in-play';
import { asSeenBy, isWorthWatching, pacing, sceneOf } from './match';
import { RoundEnd } from './round-end';
import { Scoreboard } from './scoreboard';
import { useSeen } from './seen';
import { soundOf, stagingOf } from './staging';
import { useTip } from './tips';

const MatchEnd = lazy(() => import('./match-end'));
const Recap = lazy(() => import('./recap'));

export default function MatchScreen({
  loaded,
  ending,
}: GameScreenProps<'reverse-hangman'>): ReactNode {
  const { t } = useTranslation();
  const table = useTable(loaded, pacing);
  const { game, refused } = table;
  const { roundsSeen, commitments, goOn } = useSeen(game);
  const playerId = usePlayer()?.id;
  const scene = sceneOf(game, roundsSeen);
  const watchable = scene.name === 'round-end' && isWorthWatching(game, scene.round);
  // A round that ended while the reader was away is offered before its end is shown.
  const [recap, setRecap] = useState<'offered' | 'asked' | null>(watchable ? 'offered' : null);
  const drawing = useDrawing(game.settings);
  const { picture, figure, note, ...staging } = stagingOf(t, game, scene, drawing, playerId);
  const hinting = useHint(table);
  const hint = scene.name === 'in-play' ? hinting : null;
  const tip = useTip(game, scene);
  const inPlay = scene.name === 'in-play' ? scene.view : undefined;
  const opening = useOpening(table, inPlay);
  const telling = useTelling(opening, inPlay, {
    announcement: staging.announcement,
    note: hint?.text ?? note ?? tip,
  });
  useCue(...soundOf(game, scene));
  const alphabet = alphabetOfMatch(game.view);

  const reactions = game.opponent === 'online' ? 'reactions' : undefined;
  const over = scene.name === 'match-end';
  const round = scene.name === 'round-end' ? game.view.rounds.length : game.view.round;
  const progress = over
    ? t('match.over')
    : t('match.round', { round, rounds: game.settings.rounds });
  const caption = game.daily ? t('daily.title') : progress;
  const board = game.challenge && captionOf(t, game.kind, game.challenge);
  useGameTitle(asSeenBy(game, playerId), board?.caption ?? caption);

  // A race does not wait until the computer's guesses have all been shown.
  const isLate = table.catchingUp && loaded.view.tiebreak?.kind === 'hashi';
  const { skip } = table;
  useEffect(() => {
    if (isLate) skip();
  }, [isLate, skip]);

  if (over && ending) return ending;
  if (watchable && recap) {
    return (
      <Suspense fallback={<Loading />}>
        <Recap
          key={round}
          game={game}
          round={scene.round}
          atOnce={recap === 'asked'}
          onDone={() => setRecap(null)}
        />
      </Suspense>
    );
  }
  if (game.view.tiebreak && tiebreakOf(game.view.tiebreak).Screen) {
    return (
      <Suspense fallback={<Loading />}>
        <TiebreakScreen table={table} tiebreak={game.view.tiebreak} />
      </Suspense>
    );
  }

  return (
    <Stage
      {...staging}
      {...telling}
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
          <Drawing key={round} {...picture} seat={figure} drawing={drawing} />
          {inPlay && seatToPlay(game) !== undefined && (
            <OpeningButtons view={inPlay} opening={opening} beside={hint ? 'hint' : reactions} />
          )}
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
          opening={opening}
        />
      )}
      {scene.name === 'round-end' && (
        <RoundEnd
          game={game}
          round={scene.round}
          witnessed={commitments[round]}
          onGoOn={goOn}
          onWatch={watchable ? () => setRecap('asked') : undefined}
        />
      )}
      <Suspense fallback={<Loading />}>{over && <MatchEnd game={game} />}</Suspense>
      <ListGone table={table}>
        <MoveTrouble delay={table.delay} refused={refused} />
      </ListGone>
    </Stage>
  );
}
