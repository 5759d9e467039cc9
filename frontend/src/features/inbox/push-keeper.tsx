import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { useNotices } from '../../platform/live/use-notices';
import { closeNotificationsExcept, keepPushCurrent } from '../../platform/push/subscription';
import { useStored } from '../../platform/storage/use-stored';

/** For a browser with notifications on. What fails here is tried again on the next visit. */
export default function PushKeeper(): ReactNode {
  const { language } = useTranslation().i18n;
  const connection = useConnection();
  const token = useStored(connection.session)?.token;
  const { notices, isKnown } = useNotices();
  const unreadIds = notices.flatMap(({ id, read }) => (read ? [] : id)).join(' ');

  useEffect(() => {
    keepPushCurrent(connection, language).catch(() => undefined);
  }, [connection, language, token]);

  useEffect(() => {
    if (isKnown) closeNotificationsExcept(unreadIds.split(' ')).catch(() => undefined);
  }, [isKnown, unreadIds]);
  return null;
}
