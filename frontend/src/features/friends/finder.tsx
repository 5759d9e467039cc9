import type { Block, Friend } from '@reverse-hangman/shared/contracts/friends';
import { limits } from '@reverse-hangman/shared/limits';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useDebounced } from '../../platform/hooks';
import { isolate } from '../../platform/i18n/format';
import { Field } from '../../ui/form';
import { Loaded, Spoken } from '../../ui/notices';
import styles from './friends.module.css';
import { Row } from './row';
import type { Actions } from './use-actions';

const typingMs = 250;
const mostShown = 8;

interface FinderProps {
  friends: Friend[];
  blocks: Block[];
  actions: Actions;
}

function Found({ name, friends, blocks, actions }: FinderProps & { name: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const ownId = usePlayer()?.id;
  const query = useQuery({
    queryKey: ['players-named', name],
    queryFn: async () => ({
      name,
      ...(await call((api) => api('GET /players', { query: { name, limit: mostShown } }))),
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const found = query.data?.items.filter(({ id }) => id !== ownId);

  return (
    <>
      <Spoken role="status">{found && t('friends.found', { count: found.length })}</Spoken>
      <Loaded query={query}>
        {(page) => (
          <>
            <ul aria-label={t('friends.results')} className={styles.rows}>
              {found?.map((player) => {
                const friend = friends.find((one) => one.player.id === player.id);
                const isBlocked = blocks.some((one) => one.player.id === player.id);
                const relation = friend?.status ?? (isBlocked ? 'blocked' : 'none');
                return <Row key={player.id} {...{ player, relation, friend, actions }} />;
              })}
            </ul>
            {found?.length === 0 && <p>{t('friends.nobody', { name: isolate(page.name) })}</p>}
            {page.next && <p>{t('friends.typeMore')}</p>}
          </>
        )}
      </Loaded>
    </>
  );
}

export function Finder(props: FinderProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const name = useDebounced(typed.trim(), typingMs);
  return (
    <search className={styles.finder}>
      <Field
        label={t('friends.find')}
        type="search"
        value={typed}
        maxLength={limits.nameLength}
        autoComplete="off"
        autoCapitalize="none"
        onChange={setTyped}
      />
      {name && <Found name={name} {...props} />}
    </search>
  );
}
