import type { Remedy, Report } from '@reverse-hangman/shared/contracts/report';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePages } from '../../../platform/api/queries';
import { useConnection } from '../../../platform/api/use-connection';
import { isolate } from '../../../platform/i18n/format';
import { dictionaryName } from '../../../play/dictionaries/names';
import { Button } from '../../../ui/button';
import { Failure } from '../../../ui/notices';
import { Panel } from '../../../ui/page';
import { accountPath, Moment, Note, Rows } from '../parts';
import styles from './reports.module.css';

/** Whose it is, or which dictionary's. */
function Source({ report: { about, owner, word, dictionary } }: { report: Report }): ReactNode {
  const { t, i18n } = useTranslation();
  if (word !== null && dictionary !== null) {
    const name = dictionaryName(t, i18n.language, dictionary, dictionary);
    return about === 'word' ? name : `${isolate(word)}, ${name}`;
  }
  return (
    <>
      {owner?.guest === false ? (
        <Link to={accountPath(owner.id)}>
          {t('reports.queue.account', { name: isolate(owner.name) })}
        </Link>
      ) : (
        t('reports.queue.guest', { name: isolate(owner?.name ?? '') })
      )}
      {dictionary !== null && (
        <>
          {' · '}
          <Link to={`/lists/${dictionary}`}>{t('reports.queue.openList')}</Link>
        </>
      )}
    </>
  );
}

/** A settled report keeps its place and its height, so that no other slides under the pointer. */
function Entry({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { id, at, about, text, reporters, comments, remedies } = report;
  const { mutate, data, isPending, variables, error } = useMutation({
    mutationFn: (remedy: Remedy) =>
      call((api) => api('POST /admin/reports/:id/settlement', { id, body: { remedy } })),
  });

  return (
    <li className={styles.entry}>
      <b>{t(`reports.queue.about.${about}`)}</b> · <Source report={report} />
      <blockquote dir="auto">{text}</blockquote>
      {comments.map((comment, nth) => (
        <q key={nth} dir="auto">
          {comment}
        </q>
      ))}
      <Note>
        <Moment at={at} /> · {t('reports.queue.reporters', { count: reporters })}
      </Note>
      <div className={styles.ending} data-settled={data !== undefined}>
        <div>
          {remedies.map((remedy) => (
            <Button
              key={remedy}
              data-danger={['ban', 'close', 'block'].includes(remedy) || undefined}
              busy={isPending && variables === remedy}
              onClick={() => isPending || mutate(remedy)}
            >
              {t(
                `reports.queue.remedies.${remedy === 'close' && about === 'list' ? 'remove' : remedy}`,
              )}
            </Button>
          ))}
        </div>
        <p role="status">{data && t(`reports.queue.done.${data.remedy}`)}</p>
      </div>
      <Failure error={error} />
    </li>
  );
}

export default function Reports(): ReactNode {
  const { t } = useTranslation();
  const pages = usePages(
    ['admin', 'reports'],
    (api, query) => api('GET /admin/reports', { query }),
    { limit: 20, isFixed: true },
  );
  return (
    <Panel title={t('reports.queue.title')}>
      <Rows pages={pages} empty={t('reports.queue.none')}>
        {(report) => <Entry key={report.id} report={report} />}
      </Rows>
    </Panel>
  );
}
