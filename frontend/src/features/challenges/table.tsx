import { computerOn, outcomeName } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge, ResultRow, Score } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { useResults } from '../../play/challenges/use-challenge';
import { scoreText } from '../../play/challenges/wording';
import { nameOf } from '../../play/players/names';
import { ButtonLink } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import { Empty, Loaded, Spoken } from '../../ui/notices';
import { Panel } from '../../ui/page';
import styles from './challenges.module.css';

function PlayerRow({ challenge, row }: { challenge: Challenge; row: ResultRow }): ReactNode {
  const { t } = useTranslation();
  const { kind, wordCount } = challenge;
  const { player, place, played } = row;
  const isYours = player.id === usePlayer()?.id;
  const name = nameOf(t, player);
  const only = wordCount === 1 && played === 1 ? row.words[0] : undefined;

  function detail(): string | undefined {
    if (only) return outcomeName(t, only.outcome);
    if (played === wordCount) return undefined;
    return wordCount > 1
      ? t('challenge.progress', { played, wordCount })
      : t('challenge.table.playing');
  }

  return (
    <li data-yours={isYours}>
      <i aria-hidden>{played > 0 && place}</i>
      {played > 0 && place !== null && <Spoken>{t('challenge.table.place', { place })}, </Spoken>}
      <span>
        <strong>
          <bdi>{name}</bdi> {isYours && <mark>{t('challenge.table.you')}</mark>}
        </strong>{' '}
        <small>{detail()}</small>
      </span>{' '}
      {only?.gameId && !isYours && (
        <ButtonLink
          look="quiet"
          aria-label={t('challenge.replayOf', { name: isolate(name) })}
          to={`/games/${only.gameId}/replay`}
          state={player}
        >
          {t('challenge.replay')}
        </ButtonLink>
      )}{' '}
      <b>{played > 0 ? scoreText(t, kind, row) : '…'}</b>
    </li>
  );
}

function ComputerRow({ challenge, score }: { challenge: Challenge; score: Score }): ReactNode {
  const { t } = useTranslation();
  return (
    <li data-computer>
      <i aria-hidden />
      <span>
        <strong>{t('seats.computer')}</strong>{' '}
        <small>{challenge.wordCount === 1 && outcomeName(t, score.outcome)}</small>
      </span>{' '}
      <b>{scoreText(t, challenge.kind, score)}</b>
    </li>
  );
}

/** Everybody's total, the best first, and the computer where its points would put it. */
export function Table({
  challenge,
  children,
}: {
  challenge: Challenge;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const results = useResults(challenge.code);
  const isMaker = challenge.you.role === 'maker';
  const computer = computerOn(challenge);

  function rowsOf(rows: ResultRow[]): ReactNode[] {
    const shown = rows.map((row) => (
      <PlayerRow key={row.player.id} challenge={challenge} row={row} />
    ));
    if (!computer) return shown;
    const ahead = rows.findLastIndex(({ played, points }) => played && points >= computer.points);
    return shown.toSpliced(
      ahead + 1,
      0,
      <ComputerRow key="computer" challenge={challenge} score={computer} />,
    );
  }

  return (
    <Panel title={t('challenge.table.title', { context: isMaker ? 'maker' : undefined })}>
      <Loaded query={results}>
        {(rows) => (
          <>
            {rows.length === 0 && <Empty>{t('challenge.table.nobody')}</Empty>}
            {(rows.length > 0 || computer) && <ol className={styles.rows}>{rowsOf(rows)}</ol>}
          </>
        )}
      </Loaded>
      <ShowMore list={results} />
      {challenge.tableHidden && !isMaker && (
        <p>{t('challenge.table.hidden', { name: isolate(nameOf(t, challenge.maker)) })}</p>
      )}
      {children}
    </Panel>
  );
}
