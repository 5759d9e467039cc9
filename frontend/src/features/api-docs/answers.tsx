import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { answersOf, type Endpoint } from './endpoints';
import { Unfold } from './fields';
import { Prose } from './prose';
import styles from './route.module.css';
import { typeOf } from './shape';
import { useApiDocument } from './use-api-document';

export function Answers({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { t } = useTranslation();
  const api = useApiDocument();
  const answers = answersOf(endpoint, api);

  return (
    <>
      <h3>{t('apiDocs.answers')}</h3>
      <dl className={styles.statuses}>
        {answers
          .filter(({ status }) => status < 400)
          .map(({ status, description, content = {} }) => (
            <div key={status}>
              <dt>{status}</dt>
              <dd>
                <Prose text={description} />
                {Object.entries(content).map(([type, { schema }]) => {
                  const name = typeOf(schema, api.components.schemas);
                  return (
                    <div key={type}>
                      <code>{type === 'application/json' ? name : type}</code>
                      <Unfold part={{ name, schema }} />
                    </div>
                  );
                })}
              </dd>
            </div>
          ))}
      </dl>
    </>
  );
}

export function Errors({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { t } = useTranslation();
  const answers = answersOf(endpoint, useApiDocument());

  return (
    <>
      <h3>{t('apiDocs.errors')}</h3>
      <dl className={styles.statuses} data-errors>
        {answers
          .filter(({ status }) => status >= 400)
          .map(({ status, description }) => (
            <div key={status}>
              <dt>{status}</dt>
              <dd>
                <Prose text={description} />
              </dd>
            </div>
          ))}
      </dl>
    </>
  );
}
