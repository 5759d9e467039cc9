import type { Mistakes } from '@reverse-hangman/shared/contracts/puzzle';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { MoveTrouble } from '../../play/trouble';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { Loaded, Loading } from '../../ui/notices';
import { Mascot, Page, useTitle } from '../../ui/page';
import { Modes } from './modes';
import { Onward, PuzzleScreen } from './puzzle-screen';
import styles from './puzzles.module.css';
import { useAttempt } from './use-attempt';

const none: Mistakes = { left: 0, reviewing: false, puzzle: null };
const lookAgainMs = 2000;

function NoMistakes(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('puzzles.mistakes.none')} intro={t('puzzles.mistakes.noneText')}>
      <Mascot mood="proud" />
      <ButtonRow>
        <ButtonLink look="filled" to="/">
          {t('site.play')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}

/** Positions from the player's own games, in which they went wrong. */
export default function MistakesPage(): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const queries = useQueryClient();
  const playerId = usePlayer()?.id;
  const queryKey = ['mistakes', playerId];
  const mistakes = useQuery({
    queryKey,
    queryFn: () => (playerId ? call((api) => api('GET /puzzles/mistakes')) : none),
    refetchInterval: ({ state: { data } }) => (data?.reviewing && !data.puzzle ? lookAgainMs : 0),
    gcTime: 0,
  });
  const { attempt, trouble, answer, forget } = useAttempt(
    'mistakes',
    () => void queries.resetQueries({ queryKey }),
  );
  useTitle(t('puzzles.mistakes.title'));

  const puzzle = attempt?.puzzle ?? mistakes.data?.puzzle;
  const verdict = attempt?.verdict;
  const left = mistakes.data?.left ?? 0;

  return (
    <>
      <Modes>
        {left > 0 && <p className={styles.count}>{t('puzzles.mistakes.left', { number: left })}</p>}
      </Modes>
      {puzzle ? (
        <PuzzleScreen
          puzzle={puzzle}
          sent={attempt?.move}
          solution={verdict}
          onMove={(move) => answer(puzzle, move)}
          onward={
            <Onward
              label={t('puzzles.next')}
              aside={t(verdict?.correct ? 'puzzles.mistakes.mended' : 'puzzles.mistakes.again')}
              onClick={forget}
            />
          }
        />
      ) : (
        <Loaded query={mistakes}>
          {({ reviewing }) =>
            reviewing ? <Loading>{t('puzzles.mistakes.reviewing')}</Loading> : <NoMistakes />
          }
        </Loaded>
      )}
      <MoveTrouble {...trouble} />
    </>
  );
}
