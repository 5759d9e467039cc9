import type { ApiDocument } from '@reverse-hangman/shared/openapi/format';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Panel } from '../../ui/panel';
import { Anchor } from './anchor';
import { CurlLine } from './curl-line';
import { endpointsOf } from './endpoints';
import { Prose } from './prose';
import styles from './reference.module.css';
import { tokenLine } from './request';
import { Route } from './route';
import { ApiDocumentContext } from './use-api-document';

const idOf = (topic: string): string => topic.toLowerCase().replaceAll(' ', '-');

/** Opens and shows what the address names, which was not there yet when the browser looked. */
function useTarget(): void {
  const { hash } = useLocation();
  useEffect(() => {
    const target = document.getElementById(hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
    // The fonts change the height of all that is above it.
    void document.fonts.ready.then(() => target?.scrollIntoView());
  }, [hash]);
}

export function Reference({ api }: { api: ApiDocument }): ReactNode {
  const { t, i18n } = useTranslation();
  const { baseUrl } = useConnection();
  const endpoints = endpointsOf(api);
  useTarget();

  return (
    <div className={styles.reference}>
      <nav aria-label={t('apiDocs.index')}>
        <ul lang="en">
          {api.tags.map(({ name }) => (
            <li key={name}>
              <Anchor id={idOf(name)}>{name}</Anchor>
            </li>
          ))}
        </ul>
      </nav>
      <div className={styles.topics}>
        <Panel title={t('apiDocs.basics')}>
          <p>
            {t('apiDocs.address')} <code>{baseUrl}</code>
          </p>
          <Prose text={api.info.description} />
          <p>{t('apiDocs.firstToken')}</p>
          <CurlLine command={tokenLine(baseUrl)} />
          <p>
            <a href={`${baseUrl}/openapi.json`}>{t('apiDocs.document')}</a>
          </p>
        </Panel>
        <ApiDocumentContext value={api}>
          {api.tags.map(({ name, description }) => (
            <div key={name} id={idOf(name)} lang="en">
              <Panel title={name}>
                <Prose text={description} />
                <div lang={i18n.language}>
                  {endpoints
                    .filter(({ tags }) => tags.includes(name))
                    .map((endpoint) => (
                      <Route key={endpoint.operationId} endpoint={endpoint} />
                    ))}
                </div>
              </Panel>
            </div>
          ))}
        </ApiDocumentContext>
      </div>
    </div>
  );
}
