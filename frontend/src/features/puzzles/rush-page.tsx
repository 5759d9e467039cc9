import type { MissedPuzzle, Verdict } from '@reverse-hangman/shared/contracts/puzzle';
import { rushStrikes } from '@reverse-hangman/shared/games/puzzle-rush';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { MoveTrouble } from '../../play/trouble';
import { Failure, Loaded } from '../../ui/notices';
import { useTitle } from '../../ui/page';
import { Modes } from './modes';
import { Onward, PuzzleScreen } from './puzzle-screen';
import { RushBar } from './rush-bar';
import { RushLobby } from './rush-lobby';
import { useAttempt } from './use-attempt';
import { useRush, type TimedRush } from './use-rush';

/** When the rush began that was last played in this tab. */
const playedHere = storedValue<string>('sessionStorage', 'rush');

interface RunningProps {
  rush: TimedRush;
  update: ReturnType<typeof useRush>['update'];
}

function Running({ rush, update }: RunningProps): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { puzzle, score, strikes, startedAt } = rush;
  const [previous, setPrevious] = useState<Verdict>();
  const { attempt, trouble, answer } = useAttempt(`rush ${startedAt}`, (verdict) => {
    setPrevious(verdict);
    update(verdict?.rush);
  });
  const end = useMutation({
    mutationFn: () => call((api) => api('DELETE /puzzles/rush')),
    onSuccess: update,
  });
  useTitle(t('puzzles.rush.title'));
  useEffect(() => playedHere.set(startedAt), [startedAt]);

  return (
    <>
      <RushBar rush={rush} onEnd={() => end.mutate()} />
      <Failure error={end.error} />
      {puzzle && (
        <PuzzleScreen
          puzzle={puzzle}
          sent={attempt?.puzzle.id === puzzle.id ? attempt.move : undefined}
          previous={previous}
          forNewcomer
          news={t('puzzles.rush.standing', { score, strikes, most: rushStrikes })}
          onMove={(move) => answer(puzzle, move)}
        />
      )}
      <MoveTrouble {...trouble} />
    </>
  );
}

interface LookBackProps {
  puzzle: MissedPuzzle;
  number: number;
  total: number;
}

function LookBack({ puzzle, number, total }: LookBackProps): ReactNode {
  const { t } = useTranslation();
  const [, setAddress] = useSearchParams();
  const isLast = number === total;
  useTitle(t('puzzles.rush.missed'));
  return (
    <PuzzleScreen
      puzzle={puzzle}
      solution={puzzle}
      onward={
        <Onward
          label={t(isLast ? 'puzzles.rush.back' : 'puzzles.next')}
          aside={t('puzzles.rush.nth', { number, total })}
          onClick={() => setAddress(isLast ? {} : { missed: String(number + 1) })}
        />
      }
    />
  );
}

export default function RushPage(): ReactNode {
  const { query, update } = useRush();
  const startedHere = useStored(playedHere);
  const number = Number(useSearchParams()[0].get('missed'));
  if (query.data?.status === 'playing')
    return <Running key={query.data.startedAt} rush={query.data} update={update} />;

  const missed = query.data?.missed ?? [];
  const puzzle = missed[number - 1];
  return (
    <>
      <Modes />
      <Loaded query={query}>
        {(rush) =>
          puzzle ? (
            <LookBack puzzle={puzzle} number={number} total={missed.length} />
          ) : (
            <RushLobby latest={rush} isFresh={rush?.startedAt === startedHere} onStart={update} />
          )
        }
      </Loaded>
    </>
  );
}
