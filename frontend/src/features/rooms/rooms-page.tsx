import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { useWatch } from '../../platform/live/use-live';
import { useChoice } from '../../play/dictionaries/choice';
import { dictionaryIn } from '../../play/dictionaries/names';
import { DictionaryName } from '../../play/dictionaries/use-dictionary';
import { LostNotice } from '../../play/online/lost-notice';
import { EntryProblem } from '../../play/open-games';
import type { Terms } from '../../play/room-form';
import {
  boardName,
  GameField,
  TermsFields,
  useSettingsIn,
  useTermsObstacle,
  valueOf,
} from '../../play/terms-fields';
import { useOpenRoom } from '../../play/use-start-game';
import { Button } from '../../ui/button';
import { CardLink } from '../../ui/cards';
import { Field, Form } from '../../ui/form';
import { Icon } from '../../ui/icon';
import { Empty, Loaded } from '../../ui/notices';
import { Columns, Narrow, Page, Panel } from '../../ui/page';
import { CodeEntry } from './code-entry';
import { hostName } from './room';
import styles from './rooms.module.css';

function NewRoom(): ReactNode {
  const { t } = useTranslation();
  const dictionary = useChoice().id;
  const [terms, setTerms] = useState<Omit<Terms, 'party'>>({
    kind: 'reverse-hangman',
    settings: { dictionary },
    visibility: 'public',
  });
  const obstacle = useTermsObstacle(terms, false);
  const [password, setPassword] = useState('');
  const { start, starting, problem } = useOpenRoom();

  return (
    <Form onSubmit={() => !obstacle && start({ ...terms, password: password || undefined })}>
      <GameField game={terms} onChange={(game) => setTerms({ ...terms, ...game })} />
      <TermsFields
        terms={terms}
        onChange={(change) =>
          setTerms({ ...terms, ...change, settings: { ...terms.settings, ...change.settings } })
        }
      />
      <Field
        label={t('door.password')}
        hint={t('terms.passwordHint')}
        value={password}
        maxLength={limits.passwordLength}
        autoComplete="off"
        autoCapitalize="none"
        onChange={setPassword}
      />
      <Button look="filled" type="submit" disabled={Boolean(obstacle)} busy={starting}>
        {t('rooms.create')}
      </Button>
      {problem && !obstacle && <EntryProblem code={problem} />}
    </Form>
  );
}

function RoomCard({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const dictionary = dictionaryIn(room.settings);
  const terms = useSettingsIn(room).map((setting) => setting.brief?.(t, valueOf(room, setting)));
  return (
    <CardLink
      to={`/rooms/${room.code}`}
      headline={t('rooms.of', { name: isolate(hostName(t, room)) })}
      figure={t('lobby.size', {
        size: room.players.filter(({ seat }) => seat !== null).length,
        most: room.teamSize * room.computers.filter((computer) => !computer).length,
      })}
    >
      <small>
        {dictionary && (
          <>
            <DictionaryName id={dictionary} /> ·{' '}
          </>
        )}
        {[room.party && t('party.name'), t(`kinds.${room.kind}`), boardName(t, room), ...terms]
          .filter(Boolean)
          .join(' · ')}
      </small>
      <small className={styles.standing}>
        {t(`rooms.status.${room.status}`)}
        {room.hasPassword && (
          <>
            <Icon name="lock" /> {t('rooms.locked')}
          </>
        )}
      </small>
    </CardLink>
  );
}

function PublicRooms(): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [pushed, setPushed] = useState<Room[]>();
  useWatch({ rooms: true }, (message) => message.type === 'rooms' && setPushed(message.items));
  const query = useQuery({
    queryKey: ['rooms'],
    queryFn: async () => (await call((api) => api('GET /rooms'))).items,
    enabled: !pushed,
    gcTime: 0,
  });

  return (
    <Loaded query={{ ...query, data: pushed ?? query.data }}>
      {(rooms) =>
        rooms.length === 0 ? (
          <Empty>{t('rooms.none')}</Empty>
        ) : (
          <ul className={styles.list}>
            {rooms.map((room) => (
              <li key={room.code}>
                <RoomCard room={room} />
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

export default function RoomsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('rooms.title')} intro={t('rooms.intro')}>
      <Narrow>
        <CodeEntry />
      </Narrow>
      <Columns>
        <Panel title={t('rooms.public')}>
          <PublicRooms />
        </Panel>
        <Panel title={t('rooms.new')}>
          <NewRoom />
        </Panel>
      </Columns>
      <LostNotice />
    </Page>
  );
}
