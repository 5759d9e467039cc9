import { outcomeName } from '@reverse-hangman/shared/challenge-standing';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Challenge, PlayedWord, ResultRow } from '@reverse-hangman/shared/contracts/challenge';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { scoreText } from '../../play/challenges/wording';
import { nameOf } from '../../play/players/names';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Failure } from '../../ui/notices';
import { Guesses } from './guesses';
import styles from './results.module.css';
import { verdictOf } from './verdict';
import { wordAt, wordName, WordName } from './word-name';

interface TryProps {
  challenge: Challenge;
  number: number;
  played: PlayedWord;
}

function Try({ challenge, number, played }: TryProps): ReactNode {
  const { t } = useTranslation();
  const { kind, language } = challenge;
  const verdict = verdictOf(played);
  const word = wordAt(challenge, number);
  return (
    <li className={styles.try} data-kind={kind} data-verdict={verdict}>
      <div>
        <h3>
          <WordName of={challenge} number={number} />
        </h3>
        <p>
          {verdict !== 'unplayed' && <Icon name={verdict === 'got' ? 'tick' : 'cross'} />}
          {outcomeName(t, played.outcome)}
          {verdict === 'got' && ` · ${scoreText(t, kind, played)}`}
        </p>
      </div>
      {word && language && (
        <Guesses guesses={played.guesses} word={word.word} language={language} />
      )}
      {verdict !== 'unplayed' && played.gameId && (
        <ButtonLink
          look="quiet"
          to={`/games/${played.gameId}/replay`}
          aria-label={t('challenge.replayOf', { name: wordName(t, challenge, number) })}
        >
          {t('challenge.replay')}
        </ButtonLink>
      )}
    </li>
  );
}

interface RemovalProps {
  code: string;
  player: ResultRow['player'];
  onRemoved: () => Promise<unknown>;
}

function Removal({ code, player, onRemoved }: RemovalProps): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) =>
        api('DELETE /challenges/:code/players/:playerId', { code, playerId: player.id }),
      ).catch((refusal: unknown) => {
        // An earlier try, whose answer was lost, has removed them.
        if (codeOf(refusal) !== 'not-found') throw refusal;
      }),
    onSuccess: onRemoved,
  });

  return (
    <div className={styles.removal}>
      {/* The other button does not take its place, where a double tap would confirm. */}
      <Button look="quiet" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {t('homework.remove.button')}
      </Button>
      {asking && (
        <>
          <p role="alert">{t('homework.remove.text', { name: isolate(nameOf(t, player)) })}</p>
          <Button data-danger busy={isPending} onClick={() => mutate()}>
            {t('homework.remove.confirm')}
          </Button>
          <Failure error={error} />
        </>
      )}
    </div>
  );
}

interface PupilDialogProps extends Pick<RemovalProps, 'onRemoved'> {
  challenge: Challenge;
  /** It is closed without one. */
  row: ResultRow | undefined;
  /** Of the one word to show. */
  number: number | undefined;
  onShowAll: () => void;
  onClose: () => void;
}

/** What a pupil has guessed, for one word or for all. */
export function PupilDialog(props: PupilDialogProps): ReactNode {
  const { challenge, row, number, onShowAll, onClose, onRemoved } = props;
  const { t } = useTranslation();
  const isWhole = number === undefined;
  return (
    <Dialog wide title={row ? nameOf(t, row.player) : ''} open={Boolean(row)} onClose={onClose}>
      {row && (
        <>
          <p className={styles.soft}>
            {t('challenge.progress', { played: row.played, wordCount: challenge.wordCount })} ·{' '}
            {scoreText(t, challenge.kind, row)}
            {row.place !== null && ` · ${t('challenge.table.place', { place: row.place })}`}
          </p>
          {isWhole && <Removal code={challenge.code} player={row.player} onRemoved={onRemoved} />}
          <ol className={styles.tries}>
            {row.words.map(
              (played, index) =>
                (isWhole || number === index + 1) && (
                  <Try key={index} challenge={challenge} number={index + 1} played={played} />
                ),
            )}
          </ol>
          {!isWhole && (
            <ButtonRow>
              <Button
                onClick={({ currentTarget }) => {
                  // This button is about to go.
                  currentTarget.closest('dialog')?.querySelector('button')?.focus();
                  onShowAll();
                }}
              >
                {t('homework.allWords')}
              </Button>
            </ButtonRow>
          )}
        </>
      )}
    </Dialog>
  );
}
