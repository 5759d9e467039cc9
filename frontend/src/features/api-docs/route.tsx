import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Anchor } from './anchor';
import { Answers, Errors } from './answers';
import { tokenNeed, type Endpoint } from './endpoints';
import { Contents, FieldRow } from './fields';
import { Fold } from './fold';
import { Prose } from './prose';
import styles from './route.module.css';
import { TryIt } from './try-it';

export function Route({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { t } = useTranslation();
  const { operationId, method, path, summary, description, parameters } = endpoint;
  const socket = endpoint['x-websocket'];
  const shapes = [
    ['body', endpoint.requestBody?.content['application/json']?.schema],
    ['send', socket?.send],
    ['receive', socket?.receive],
  ] as const;

  const heading = (
    <>
      <b data-method={method}>{method}</b>{' '}
      <code>
        {path.split(/(?=\/)/).map((step) => (
          <span key={step}>{step}</span>
        ))}
      </code>{' '}
      <span lang="en">{summary}</span>
    </>
  );

  return (
    <Fold id={operationId} className={styles.route} summary={heading}>
      <div className={styles.body}>
        <Prose text={description} />
        <p>
          {!socket && t(`apiDocs.token.${tokenNeed(endpoint)}`)}{' '}
          <Anchor id={operationId}>{t('apiDocs.permalink')}</Anchor>
        </p>
        {parameters.length > 0 && (
          <>
            <h3>{t('apiDocs.parameters')}</h3>
            <ul>
              {parameters.map(({ name, in: place, required, description, schema }) => (
                <FieldRow
                  key={name}
                  part={{ name, schema: { ...schema, description }, optional: !required }}
                  note={t(`apiDocs.in.${place}`)}
                />
              ))}
            </ul>
          </>
        )}
        {endpoint.requestBody?.description && (
          <>
            <h3>{t('apiDocs.body')}</h3>
            <Prose text={endpoint.requestBody.description} />
          </>
        )}
        {shapes.map(
          ([title, schema]) =>
            schema && (
              <div key={title}>
                <h3>{t(`apiDocs.${title}`)}</h3>
                <Contents schema={schema} />
              </div>
            ),
        )}
        <Answers endpoint={endpoint} />
        {!socket && <TryIt endpoint={endpoint} />}
        <Errors endpoint={endpoint} />
      </div>
    </Fold>
  );
}
