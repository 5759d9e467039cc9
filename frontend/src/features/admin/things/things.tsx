import { limits } from '@reverse-hangman/shared/limits';
import { nullOn } from '@reverse-hangman/shared/problems';
import { publicThingTypes } from '@reverse-hangman/shared/things';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages } from '../../../platform/api/queries';
import { useConnection } from '../../../platform/api/use-connection';
import { Button } from '../../../ui/button';
import { Field, Form } from '../../../ui/form';
import { Empty, Loaded } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Rows } from '../parts';
import { ThingCard } from './thing';

function Finder(): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [typed, setTyped] = useState('');
  const [text, setText] = useState('');
  const found = useQuery({
    queryKey: ['admin', 'things', 'found', text],
    queryFn: () =>
      call((api) => api('POST /admin/things/find', { body: { text } })).catch(nullOn('not-found')),
    enabled: text !== '',
    gcTime: 0,
  });

  function find(): void {
    if (typed.trim() === text && text !== '') void found.refetch();
    setText(typed.trim());
  }

  return (
    <Panel title={t('moderation.find.title')}>
      <Form onSubmit={find}>
        <Field
          label={t('moderation.find.label')}
          hint={t('moderation.find.hint')}
          maxLength={limits.linkLength}
          autoComplete="off"
          autoCapitalize="off"
          value={typed}
          onChange={setTyped}
        >
          <Button type="submit" look="filled">
            {t('moderation.find.go')}
          </Button>
        </Field>
      </Form>
      <div aria-live="polite">
        {text !== '' && (
          <Loaded query={found}>
            {(thing) =>
              thing ? (
                <ThingCard key={thing.id} thing={thing} />
              ) : (
                <Empty>{t('moderation.find.none')}</Empty>
              )
            }
          </Loaded>
        )}
      </div>
    </Panel>
  );
}

function PublicThings({ type }: { type: (typeof publicThingTypes)[number] }): ReactNode {
  const { t } = useTranslation();
  const pages = usePages(['admin', 'things', type], (api, query) =>
    api('GET /admin/things', { query: { ...query, type } }),
  );
  return (
    <Panel title={t(`moderation.public.${type}`)}>
      <Rows pages={pages} empty={t('moderation.public.none')}>
        {(thing) => (
          <li key={thing.id}>
            <ThingCard thing={thing} />
          </li>
        )}
      </Rows>
    </Panel>
  );
}

export default function Things(): ReactNode {
  return (
    <Columns>
      <Finder />
      {publicThingTypes.map((type) => (
        <PublicThings key={type} type={type} />
      ))}
    </Columns>
  );
}
