import { alphabetOf, type Alphabet, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue } from '../../platform/sound';
import { marksOf } from '../../play/board/marks';
import { OfferWord } from '../../play/challenges/offer';
import { useDrawing } from '../../play/drawing/choice';
import { Keyboard } from '../../play/letters/keyboard';
import { TeamKeyboard } from '../../play/letters/team-keyboard';
import { PlayAgain } from '../../play/play-again';
import { Resign } from '../../play/resign';
import { momentOf, seatToPlay, yourTeam } from '../../play/seats';
import { Stage } from '../../play/stage';
import type { Pacing } from '../../play/table';
import { ListGone, MoveTrouble } from '../../play/trouble';
import { useGameTitle, useTable, type GameScreenProps } from '../../play/use-table';
import { Button, ButtonRow } from '../../ui/button';
import { Loading } from '../../ui/notices';
import { Board, Ending, GameHeader, Markers, Tried } from './board';
import { Boxes, Find } from './boxes';
import { Drawing } from './drawing';
import { villainIn, type Hangman, type HangmanTable, type HangmanView } from './game';
import { cueFor, effectText, findText, narrate, promptFor, standingText } from './narration';
import { SecretEntry } from './secret-entry';
import { SolveForm, SolveSwitch } from './solving';
import { useUnboxing, type Unboxing } from './use-unboxing';
import { readingMs, Scene, speechIn, ThinkingPanel, ThinkingSwitch } from './villain/scene';

interface KeysProps {
  table: HangmanTable;
  alphabet: Alphabet;
}

function Keys({ table: { game, play, pending }, alphabet }: KeysProps): ReactNode {
  const yours = seatToPlay(game) !== undefined;
  const keys = {
    alphabet,
    oneAtATime: true,
    marks: marksOf(game.view),
    lit: pending.flatMap((move) => (move.type === 'guess' ? [move.letter] : [])),
    onLetter: yours ? (letter: Letter) => play({ type: 'guess', letter }) : undefined,
  };

  return (
    <Markers>
      {yours && yourTeam(game).length > 1 ? (
        <TeamKeyboard game={game} {...keys} />
      ) : (
        <Keyboard {...keys} />
      )}
    </Markers>
  );
}

/** The villain leaves each of his lines up for as long as it takes to read. */
const pacingFor = (t: TFunction): Pacing<'hangman'> => ({
  pauseAfter(game) {
    const speech = speechIn(t, game);
    return speech ? readingMs(speech) : 400;
  },
});

/** The view that this page showed before the latest move. */
function useBefore(game: Hangman): HangmanView | undefined {
  const [shown, setShown] = useState<{ game: Hangman; before?: HangmanView }>({ game });
  if (shown.game.version !== game.version) setShown({ game, before: shown.game.view });
  return shown.before;
}

interface ControlsProps {
  table: HangmanTable;
  unboxing: Unboxing;
  /** Given while the reader is typing the whole word. */
  stopSolving: (() => void) | undefined;
}

function Controls({ table, unboxing, stopSolving }: ControlsProps): ReactNode {
  const { t } = useTranslation();
  const { game, opening, goOn } = unboxing;
  const { view } = game;
  const alphabet = alphabetOf(view.language);

  if (view.phase === 'choosing') {
    if (seatToPlay(game) === undefined) return <Loading>{t('choosing.waiting')}</Loading>;
    return <SecretEntry table={table} alphabet={alphabet} />;
  }
  if (view.phase === 'over' && !opening) {
    return (
      <>
        <Ending game={game} />
        {view.guessed.length > 0 && <Tried view={view} />}
        <PlayAgain game={game} start={villainIn(game) ? '/villain' : '/hangman'} />
        {view.word && <OfferWord game={game} word={view.word} language={view.language} />}
      </>
    );
  }

  function underTheBoard(): ReactNode {
    if (opening || view.phase === 'boxes') return <Find opening={opening} onGoOn={goOn} />;
    if (stopSolving) {
      const solve = (word: string): void => {
        table.play({ type: 'solve', word });
        stopSolving();
      };
      return <SolveForm view={view} alphabet={alphabet} onSolve={solve} onCancel={stopSolving} />;
    }
    if (!villainIn(game)) return <Keys table={table} alphabet={alphabet} />;
    if (!table.catchingUp && game.yourSeats.length > 0)
      return <Loading>{t('hangman.villain.waiting')}</Loading>;
    return (
      <>
        <Tried view={view} />
        <ThinkingPanel view={view} />
        <ButtonRow>
          {table.catchingUp && (
            <Button data-onward onClick={table.next}>
              {t('hangman.villain.next')}
            </Button>
          )}
          <ThinkingSwitch />
        </ButtonRow>
      </>
    );
  }

  return (
    <>
      <Board view={view} secret={view.secret} opening={opening} />
      {underTheBoard()}
    </>
  );
}

export default function GameScreen({ loaded }: GameScreenProps<'hangman'>): ReactNode {
  const { t } = useTranslation();
  const table = useTable(loaded, pacingFor(t));
  const { refused, pending, play } = table;
  const unboxing = useUnboxing(table.game);
  const { game, opening } = unboxing;
  const { view } = game;
  const before = useBefore(game);
  const speech = speechIn(t, game);
  const drawing = useDrawing(game.settings);
  const [wantsToSolve, setWantsToSolve] = useState(false);
  const maySolve = view.phase === 'guessing' && !opening && seatToPlay(game) !== undefined;
  const isSolving = wantsToSolve && maySolve;
  useGameTitle(game, t('kinds.hangman'));
  useCue(`${game.version} ${opening?.box ?? ''}`, cueFor(game, before, opening));

  const direction = opening
    ? {
        prompt: findText(t, opening),
        seat: view.guesser,
        announcement: `${effectText(t, opening)} ${standingText(t, view)}`,
      }
    : {
        ...promptFor(t, game, before),
        ...(isSolving && { prompt: t('hangman.solve.prompt'), note: undefined }),
        announcement: `${narrate(t, view, before)} ${speech?.line ?? ''}`.trim(),
      };

  function picture(): ReactNode {
    if (speech) return <Scene speech={speech} view={view} drawing={drawing} />;
    if (!opening && view.phase !== 'boxes') {
      return (
        <>
          <Drawing view={view} drawing={drawing} />
          {maySolve && <SolveSwitch on={isSolving} toggle={() => setWantsToSolve(!isSolving)} />}
        </>
      );
    }
    const picked = unboxing.rattling ?? pending.find((move) => move.type === 'box')?.box;
    const mayPick = !opening && picked === undefined && seatToPlay(game) !== undefined;
    return (
      <Boxes
        opening={opening}
        rattling={picked}
        onPick={mayPick ? (box) => play({ type: 'box', box }) : undefined}
      />
    );
  }

  return (
    <Stage
      {...direction}
      title={t('kinds.hangman')}
      moment={[momentOf(game), opening?.box].join()}
      header={
        <GameHeader game={game}>
          {table.catchingUp ? (
            <Button look="quiet" onClick={table.skip}>
              {t('play.skip')}
            </Button>
          ) : (
            game.status === 'playing' && <Resign game={game} onResign={table.resign} />
          )}
        </GameHeader>
      }
      drawing={picture()}
    >
      <Controls
        table={table}
        unboxing={unboxing}
        stopSolving={isSolving ? () => setWantsToSolve(false) : undefined}
      />
      <ListGone table={table}>
        <MoveTrouble delay={table.delay} refused={refused} />
      </ListGone>
    </Stage>
  );
}
