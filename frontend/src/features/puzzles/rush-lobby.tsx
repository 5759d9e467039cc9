import type { MissedPuzzle, Rush } from '@reverse-hangman/shared/contracts/puzzle';
import { rushSeconds, rushStrikes } from '@reverse-hangman/shared/games/puzzle-rush';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { languageOfBundled } from '../../play/dictionaries/names';
import { Written } from '../../play/letters/marked-letter';
import { useTapGuard } from '../../play/tap-guard';
import { Button } from '../../ui/button';
import { Confetti } from '../../ui/confetti';
import { Icon } from '../../ui/icon';
import { Failure } from '../../ui/notices';
import { Mascot, Page } from '../../ui/page';
import { ChoiceButton, usePuzzleChoice } from './choice';
import styles from './rush.module.css';

function Missed({ missed }: { missed: MissedPuzzle[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <section className={styles.missed}>
      <h2>{t('puzzles.rush.missed')}</h2>
      <ol>
        {missed.map(({ id, words, dictionary }, index) => (
          <li key={id}>
            <Link to={`?missed=${index + 1}`}>
              <Icon name="cross" />
              <Written language={languageOfBundled(dictionary)}>{words.join(', ')}</Written>
              <Icon name="arrow" />
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Result({ rush: { score, best, record } }: { rush: Rush }): ReactNode {
  const { t } = useTranslation();
  return (
    <p role="alert" className={styles.result}>
      {record && <Confetti />}
      <b>{score}</b> {t('puzzles.rush.solved')}{' '}
      {best > 0 && (
        <small>{record ? t('puzzles.rush.record') : t('puzzles.rush.best', { best })}</small>
      )}
    </p>
  );
}

interface RushLobbyProps {
  latest: Rush | null;
  /** Whether the latest rush has just been played here. */
  isFresh: boolean;
  onStart: (rush: Rush) => void;
}

/** Before a rush, and after one. */
export function RushLobby({ latest, isFresh, onStart }: RushLobbyProps): ReactNode {
  const { t } = useTranslation();
  const { callAsPlayer } = useConnection();
  const body = usePuzzleChoice();
  const start = useMutation({
    mutationFn: () => callAsPlayer((api) => api('POST /puzzles/rush', { body })),
    onSuccess: onStart,
  });
  const ended = isFresh && latest;
  // The clock may run out under a finger that is on its way to a key.
  const tapGuard = useTapGuard(ended ? ended.startedAt : undefined);
  const terms = { minutes: rushSeconds / 60, strikes: rushStrikes };

  return (
    <Page
      title={t(ended ? 'puzzles.rush.over' : 'puzzles.rush.title')}
      intro={ended ? undefined : t('puzzles.rush.intro', terms)}
    >
      <div className={styles.lobby} {...tapGuard}>
        {ended ? <Result rush={ended} /> : <Mascot mood="waiting" />}
        {!ended && latest && latest.best > 0 && (
          <p>{t('puzzles.rush.best', { best: latest.best })}</p>
        )}
        <ChoiceButton />
        <Button look="filled" busy={start.isPending} onClick={() => start.mutate()}>
          {t(ended ? 'play.again' : 'puzzles.rush.start')}
        </Button>
        <Failure error={start.error} />
        {ended && ended.missed.length === 0 && <Mascot mood={ended.record ? 'proud' : 'waiting'} />}
        {ended && ended.missed.length > 0 && <Missed missed={ended.missed} />}
      </div>
    </Page>
  );
}
