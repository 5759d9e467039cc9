import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { DictionaryName } from '../../play/dictionaries/dictionary-name';
import { isolate } from '../../platform/i18n/isolate';
import { useWatch } from '../../platform/live/use-live';
import { dictionaryIn } from '../../play/settings';
import { CardLink } from '../../ui/card-link';
import { Icon } from '../../ui/icon';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import { boardName } from './board';
import { hostName } from './room';
import styles from './rooms.module.css';
import { useSettingsIn, valueOf } from './settings';

function RoomCard({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const dictionary = dictionaryIn(room.settings);
  const terms = useSettingsIn(room).map((setting) => setting.brief?.(t, valueOf(room, setting)));
  return (
    <CardLink
      to={`/rooms/${room.code}`}
      headline={t('rooms.of', { name: isolate(hostName(room)) })}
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
        {[t(`kinds.${room.kind}`), boardName(t, room), ...terms].filter(Boolean).join(' · ')}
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

export function PublicRooms(): ReactNode {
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
