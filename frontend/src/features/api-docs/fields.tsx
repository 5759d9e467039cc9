import type { Schema } from '@reverse-hangman/shared/openapi/format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Spoken } from '../../ui/spoken';
import styles from './fields.module.css';
import { Fold } from './fold';
import { Prose } from './prose';
import { coreOf, insideOf, typeOf, type Part } from './shape';
import { useApiDocument } from './use-api-document';
import { useLimits } from './use-limits';

export function FieldRow({ part, note }: { part: Part; note?: string }): ReactNode {
  const { t } = useTranslation();
  const { schemas } = useApiDocument().components;
  const core = coreOf(part.schema, schemas);
  const notes = [note, part.optional && t('apiDocs.optional'), ...useLimits(core)];

  return (
    <li className={styles.field}>
      <div>
        <code>{part.name}</code> <code>{typeOf(part.schema, schemas)}</code>{' '}
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </div>
      <Prose text={core.description} />
      <Unfold part={part} />
    </li>
  );
}

/** Opens what lies inside a value, if anything does. */
export function Unfold({ part: { name, schema } }: { part: Part }): ReactNode {
  const { t } = useTranslation();
  const { forms, fields } = insideOf(schema, useApiDocument().components.schemas);
  if (forms.length + fields.length === 0) return null;

  const summary = (
    <>
      {t(fields.length > 0 ? 'apiDocs.fields' : 'apiDocs.forms')}
      <Spoken> {t('apiDocs.of', { name })}</Spoken>
    </>
  );
  return (
    <Fold className={styles.fold} summary={summary}>
      <Contents schema={schema} />
    </Fold>
  );
}

export function Contents({ schema }: { schema: Schema }): ReactNode {
  const { t } = useTranslation();
  const { schemas } = useApiDocument().components;
  const { forms, fields } = insideOf(schema, schemas);

  return (
    <div>
      {fields.length > 0 && (
        <ul>
          {fields.map((field) => (
            <FieldRow key={field.name} part={field} />
          ))}
        </ul>
      )}
      {forms.length > 0 && (
        <small className={styles.oneOf}>
          {t(fields.length > 0 ? 'apiDocs.andOneOf' : 'apiDocs.oneOf')}
        </small>
      )}
      {forms.map((form) => (
        <Fold key={form.name} className={styles.fold} summary={<code>{form.name}</code>}>
          <div>
            <Prose text={coreOf(form.schema, schemas).description} />
            <Contents schema={form.schema} />
          </div>
        </Fold>
      ))}
    </div>
  );
}
