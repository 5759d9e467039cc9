import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { MoveTrouble } from '../../play/trouble';
import { Loaded } from '../../ui/notices';
import { useTitle } from '../../ui/page';
import { ChoiceButton, usePuzzleChoice } from './choice';
import { Modes } from './modes';
import { Onward, PuzzleScreen } from './puzzle-screen';
import styles from './puzzles.module.css';
import { Rating } from './rating';
import { useAttempt } from './use-attempt';

/** Until they have solved so many, a player is reminded of the rules. */
const newcomerSolved = 10;

/** The rated stream. The next puzzle is fetched while the verdict is being read. */
export default function PuzzlesPage(): ReactNode {
  const { t } = useTranslation();
  const { callAsPlayer } = useConnection();
  const queries = useQueryClient();
  const choice = usePuzzleChoice();
  const queryKey = ['next-puzzle', choice];
  const next = useQuery({
    queryKey,
    queryFn: () => callAsPlayer((api) => api('POST /puzzles/next', { body: choice })),
    gcTime: 0,
  });
  const { attempt, trouble, answer, forget } = useAttempt(
    'rated',
    () => void queries.resetQueries({ queryKey }),
  );
  useTitle(t('puzzles.title'));

  const puzzle = attempt?.puzzle ?? next.data;
  const verdict = attempt?.verdict;
  const solver = next.data?.solver;
  const standing = verdict ?? solver;

  return (
    <>
      <Modes>
        {standing && <Rating {...standing} />}
        <div className={styles.choice}>
          <ChoiceButton onChange={forget} />
        </div>
      </Modes>
      <Loaded query={{ ...next, data: puzzle }}>
        {(shown) => (
          <PuzzleScreen
            puzzle={shown}
            sent={attempt?.move}
            solution={verdict}
            forNewcomer={solver && solver.solved < newcomerSolved}
            news={verdict && t('puzzles.ratingNow', { rating: verdict.rating })}
            onMove={(move) => answer(shown, move)}
            onward={
              <Onward
                label={t('puzzles.next')}
                aside={t('puzzles.rated', { rating: shown.rating })}
                onClick={forget}
              />
            }
          />
        )}
      </Loaded>
      <MoveTrouble {...trouble} />
    </>
  );
}
