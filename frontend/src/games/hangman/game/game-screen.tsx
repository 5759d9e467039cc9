import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListGone } from '../../../play/board/list-gone';
import { MoveTrouble } from '../../../play/move-trouble';
import { PlayAgain } from '../../../play/play-again';
import { Resign } from '../../../play/resign';
import { momentOf, seatToPlay } from '../../../play/seats';
import { Stage } from '../../../play/stage';
import { useGameTitle } from '../../../play/use-game-title';
import { useTable, type GameScreenProps } from '../../../play/use-table';
import { useCue } from '../../../platform/sound/use-cue';
import { Button } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Loading } from '../../../ui/notices';
import { Board } from '../board/board';
import { Tried } from '../board/tried';
import { Boxes } from '../boxes/boxes';
import { effectText, findText } from '../boxes/effects';
import { Find } from '../boxes/find';
import { useUnboxing, type Unboxing } from '../boxes/use-unboxing';
import { Drawing } from '../drawing/drawing';
import { Scene } from '../villain/scene';
import { speechIn } from '../villain/speech';
import { ThinkingPanel, ThinkingSwitch } from '../villain/thinking';
import { cueFor } from './cue';
import { Ending } from './ending';
import { villainIn, type HangmanTable } from './game';
import { Header } from './header';
import { Keys } from './keys';
import { narrate, standingText } from './narration';
import { promptFor } from './prompt';
import { rhythmFor } from './rhythm';
import { SecretEntry } from './secret-entry';
import { useBefore } from './use-before';

function Controls({ table, unboxing }: { table: HangmanTable; unboxing: Unboxing }): ReactNode {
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
      </>
    );
  }

  function underTheBoard(): ReactNode {
    if (opening || view.phase === 'boxes') return <Find opening={opening} onGoOn={goOn} />;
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
  const table = useTable(loaded, rhythmFor(t));
  const { refused, pending, play } = table;
  const unboxing = useUnboxing(table.game);
  const { game, opening } = unboxing;
  const { view } = game;
  const before = useBefore(game);
  const speech = speechIn(t, game);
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
        announcement: `${narrate(t, view, before)} ${speech?.line ?? ''}`.trim(),
      };

  function picture(): ReactNode {
    if (speech) return <Scene speech={speech} view={view} />;
    if (!opening && view.phase !== 'boxes') return <Drawing view={view} />;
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
        <Header game={game}>
          {table.catchingUp ? (
            <Button look="quiet" onClick={table.skip}>
              {t('play.skip')}
            </Button>
          ) : (
            game.status === 'playing' && <Resign game={game} onResign={table.resign} />
          )}
        </Header>
      }
      drawing={picture()}
    >
      <Controls table={table} unboxing={unboxing} />
      <ListGone table={table}>
        <MoveTrouble delay={table.delay} refused={refused} />
      </ListGone>
    </Stage>
  );
}
