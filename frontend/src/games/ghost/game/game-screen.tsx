import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListGone } from '../../../play/board/list-gone';
import { Lesson } from '../board/lesson';
import { narrate, roundText } from '../board/narration';
import { ghostPrompt } from '../board/prompt';
import { SoFar, Spelling } from '../board/spelling';
import { Leave } from '../../../play/leave';
import { MoveTrouble } from '../../../play/move-trouble';
import { PlayAgain } from '../../../play/play-again';
import { Resign } from '../../../play/resign';
import { about, momentOf, needsYou, resultText } from '../../../play/seats';
import { Stage } from '../../../play/stage';
import type { Rhythm } from '../../../play/table';
import { useGameTitle } from '../../../play/use-game-title';
import { useTable, type GameScreenProps, type Table } from '../../../play/use-table';
import { useCue } from '../../../platform/sound/use-cue';
import { Button } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Confetti } from '../../../ui/confetti';
import { Haunt } from '../drawing/haunt';
import { AllRounds } from './all-rounds';
import styles from './game.module.css';
import { LastRound } from './last-round';
import { captionOf, cueFor, isTriumph, lettersAdded, moodOf } from './moments';
import { Standings } from './standings';
import { useRoundsSeen } from './use-rounds-seen';

const rhythm: Rhythm<'ghost'> = { pauseAfter: () => 900 };

function InPlay({ table: { game, pending, play } }: { table: Table<'ghost'> }): ReactNode {
  const { t } = useTranslation();
  if (game.yourSeats.length > 0 && !needsYou(game)) {
    return (
      <>
        <SoFar game={game} view={game.view} />
        <div className={styles.out}>
          <p role="status">{t('ghost.youAreOut')}</p>
          <ButtonRow>
            <Leave roomCode={game.roomCode} />
          </ButtonRow>
        </div>
      </>
    );
  }
  return (
    <Spelling
      game={game}
      view={game.view}
      sent={pending.flatMap((move) => (move.type === 'letter' ? [move.letter] : []))}
      onLetter={needsYou(game) ? (letter) => play({ type: 'letter', letter }) : undefined}
    />
  );
}

export default function GameScreen({ loaded }: GameScreenProps<'ghost'>): ReactNode {
  const { t } = useTranslation();
  const table = useTable(loaded, rhythm);
  const { game } = table;
  const { view, result } = game;
  const [roundsSeen, goOn] = useRoundsSeen(game);

  const last = view.rounds.at(-1);
  const unseen = !result && view.rounds.length > roundsSeen ? last : undefined;
  // Online, nobody waits for a reader.
  const held = game.opponent === 'online' || game.yourSeats.length === 0 ? undefined : unseen;
  const ended = result ? last : held;
  const justEnded = lettersAdded(game) === 0 ? unseen : undefined;
  const told = ended ?? justEnded;
  const caption = captionOf(t, game, held ? view.rounds.length : view.round);
  useGameTitle(game, t('kinds.ghost'));
  useCue(game.version, cueFor(game, justEnded));

  function prompt(): string {
    if (result) return resultText(t, game, result);
    return held
      ? t('ghost.prompt.lost', about(t, game, held.loser))
      : ghostPrompt(t, game, view.fragment);
  }

  return (
    <Stage
      title={t('kinds.ghost')}
      moment={`${momentOf(game)} ${roundsSeen}`}
      ownBar
      header={
        <Standings game={game} caption={caption}>
          {result ? (
            view.rounds.length > 1 && <AllRounds game={game} />
          ) : (
            <Resign game={game} onResign={table.resign} />
          )}
        </Standings>
      }
      prompt={prompt()}
      seat={result ? result.winners[0] : (held?.loser ?? game.toMove[0])}
      announcement={
        told ? roundText(t, game, told, view.language) : narrate(t, game, view, view.language)
      }
      drawing={
        unseen && !held ? (
          <LastRound game={game} round={unseen} onClose={goOn} />
        ) : (
          <Haunt mood={moodOf(game, ended)} />
        )
      }
    >
      {isTriumph(game) && <Confetti />}
      {ended && ended.ending !== 'resignation' && (
        <Lesson game={game} round={ended} language={view.language} small={game.ranked} />
      )}
      {held && (
        <ButtonRow>
          <Button look="filled" data-onward onClick={goOn}>
            {t('match.next')}
          </Button>
        </ButtonRow>
      )}
      {result ? <PlayAgain game={game} start="/ghost" /> : !held && <InPlay table={table} />}
      <ListGone table={table}>
        <MoveTrouble delay={table.delay} refused={table.refused} />
      </ListGone>
    </Stage>
  );
}
