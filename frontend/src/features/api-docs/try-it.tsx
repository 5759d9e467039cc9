import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/isolate';
import { useStored } from '../../platform/storage/use-stored';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { CurlLine } from './curl-line';
import { tokenNeed, type Endpoint } from './endpoints';
import { addressOf, curlFor, type Values } from './request';
import { send } from './send';
import { resolve } from './shape';
import styles from './try-it.module.css';
import { useApiDocument } from './use-api-document';

/** Only a GET is sent from the page: the others could end the visitor's own games or session. */
export function TryIt({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const { schemas } = useApiDocument().components;
  const { baseUrl, session } = useConnection();
  const visitor = useStored(session);
  const caller = tokenNeed(endpoint) === 'none' ? undefined : visitor;

  const inputs = endpoint.parameters
    .filter((parameter) => parameter.in !== 'header')
    .map((parameter) => ({ ...parameter, schema: resolve(parameter.schema, schemas) }));
  const [values, setValues] = useState<Values>(() =>
    Object.fromEntries(
      inputs.map(({ name, required, schema }) => [
        name,
        required ? String(schema.enum?.[0] ?? '') : '',
      ]),
    ),
  );
  const [tried, setTried] = useState(false);
  const missing = inputs.filter(({ name, required }) => required && !values[name]);
  const call = useMutation({
    mutationFn: () => send(baseUrl + addressOf(endpoint, values), caller?.token),
  });

  const curl = <CurlLine command={curlFor(endpoint, baseUrl, values)} />;
  if (endpoint.method !== 'GET') {
    return (
      <>
        <h3>{t('apiDocs.try.curl')}</h3>
        {curl}
      </>
    );
  }

  function submit(): void {
    setTried(true);
    if (missing.length === 0) call.mutate();
  }

  return (
    <>
      <h3>{t('apiDocs.try.title')}</h3>
      <Form onSubmit={submit} busy={call.isPending}>
        {inputs.length > 0 && (
          <div className={styles.inputs}>
            {inputs.map((input) => (
              <Field
                key={input.name}
                label={input.name}
                value={values[input.name]}
                list={input.schema.enum && id + input.name}
                maxLength={input.schema.maxLength ?? 256}
                required={input.required}
                autoCapitalize="none"
                autoComplete="off"
                fault={tried && missing.includes(input) && t('apiDocs.try.missing')}
                onChange={(value) => setValues({ ...values, [input.name]: value })}
              >
                {input.schema.enum && (
                  <datalist id={id + input.name}>
                    {input.schema.enum.map(String).map((value) => (
                      <option key={value} value={value} />
                    ))}
                  </datalist>
                )}
              </Field>
            ))}
          </div>
        )}
        {curl}
        <div className={styles.row}>
          <Button type="submit" look="filled" busy={call.isPending}>
            {t('apiDocs.try.send')}
          </Button>
          {caller && <small>{t('apiDocs.try.asYou', { name: isolate(caller.player.name) })}</small>}
        </div>
      </Form>
      <p role="status" className={styles.status}>
        {call.isPending && t('apiDocs.try.sending')}
        {call.data && t('apiDocs.try.status', { status: call.data.status })}{' '}
        {call.data?.cut && t('apiDocs.try.cut')}
      </p>
      {call.isError && <Problem code="service-unavailable" />}
      {call.data?.text && (
        <pre
          role="group"
          tabIndex={0}
          aria-label={t('apiDocs.try.answer')}
          className={styles.answer}
        >
          {call.data.text}
        </pre>
      )}
    </>
  );
}
