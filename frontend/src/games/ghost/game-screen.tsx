import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../platform/hooks';
import { useCue } from '../../platform/sound';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { appraise } from '../../play/board/appraisal';
import { OfferWord } from '../../play/challenges/offer';
import { PlayAgain } from '../../play/play-again';
import { Leave, Resign } from '../../play/resign';
import { about, momentOf, needsYou, resultText } from '../../play/seats';
import { Stage } from '../../play/stage';
import type { Pacing } from '../../play/table';
import { ListGone, MoveTrouble } from '../../play/trouble';
import { useGameTitle, useTable, type GameScreenProps, type Table } from '../../play/use-table';
import { Button, ButtonRow } from '../../ui/button';
import { Confetti } from '../../ui/confetti';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Lesson, SoFar, Spelling } from './board';
import { Drawing } from './drawing';
import { captionOf, cueFor, isTriumph, lettersAdded, moodOf, type GhostGame } from './game';
import styles from './game-screen.module.css';
import { ghostPrompt, narrate, roundText } from './narration';
import { Standings } from './standings';

/** Every round's lesson, to read at leisure. */
function AllRounds({ game }: { game: GhostGame }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const { rounds } = game.view;

  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('ghost.allRounds')}
      </Button>
      {open && (
        <Dialog wide open title={t('ghost.allRounds')} onClose={() => setOpen(false)}>
          <ol tabIndex={0} aria-label={t('rounds.title')} className={styles.rounds}>
            {rounds.map((round, index) => (
              <li key={index}>
                <h3>{t('replay.round', { round: index + 1 })}</h3>
                <Lesson game={game} round={round} terms={game.view} small />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}

const lingersMs = 10_000;

interface LastRoundProps {
  game: GhostGame;
  round: GhostRoundView;
  onClose: () => void;
}

/** Online the next round is on at once, so its lesson takes the ghost's place and leaves the keys alone. */
function LastRound({ game, round, onClose }: LastRoundProps): ReactNode {
  const { t } = useTranslation();

  const isUnderWay = lettersAdded(game) > game.seats.length;

  useTimeout(onClose, isUnderWay ? lingersMs : null);

  return (
    <section aria-label={t('ghost.lastRound')} className={styles.lastRound}>
      <div>
        <h2>{t('ghost.lastRound')}</h2>
        <button type="button" aria-label={t('site.close')} onClick={onClose}>
          <Icon name="cross" />
        </button>
        <Lesson game={game} round={round} terms={game.view} small />
      </div>
    </section>
  );
}

/** How many finished rounds this tab has gone on from, and the way to go on. It survives a reload. */
function useRoundsSeen(game: GhostGame): [number, () => void] {
  const { id, view } = game;
  const [seen] = useState(() => storedValue<number>('sessionStorage', `${id}:rounds-seen`));
  // Two letters into a round, its players have long gone on from the last.
  const [missed] = useState(lettersAdded(game) > 1 ? view.rounds.length : 0);
  return [Math.max(useStored(seen) ?? 0, missed), () => seen.set(view.rounds.length)];
}

const pacing: Pacing<'ghost'> = { pauseAfter: () => 900 };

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
  const table = useTable(loaded, pacing);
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
      announcement={told ? roundText(t, game, told, view) : narrate(t, game, view, view.language)}
      drawing={
        unseen && !held ? (
          <LastRound game={game} round={unseen} onClose={goOn} />
        ) : (
          <Drawing mood={moodOf(game, ended)} />
        )
      }
    >
      {isTriumph(game) && <Confetti />}
      {ended && ended.ending !== 'resignation' && (
        <Lesson
          game={game}
          round={ended}
          terms={view}
          small={game.ranked || game.seats.length > 2}
        />
      )}
      {held && (
        <ButtonRow>
          <Button look="filled" data-onward onClick={goOn}>
            {t('match.next')}
          </Button>
        </ButtonRow>
      )}
      {result ? <PlayAgain game={game} start="/ghost" /> : !held && <InPlay table={table} />}
      {ended?.word && !appraise(ended.word, alphabetOf(view.language)).flaw && (
        <OfferWord game={game} word={ended.word} language={view.language} />
      )}
      <ListGone table={table}>
        <MoveTrouble delay={table.delay} refused={table.refused} />
      </ListGone>
    </Stage>
  );
}
