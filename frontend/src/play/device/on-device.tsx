import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createQueryClient } from '../../platform/api/queries';
import { ConnectionContext, useConnection } from '../../platform/api/use-connection';
import { connectToDevice } from './connection';
import styles from './on-device.module.css';

/** Around a game on this device. What the server has said, such as a best time, stays outside. */
export default function OnDevice({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const server = useConnection();
  const [connection] = useState(() => connectToDevice(server));
  const [queries] = useState(createQueryClient);
  return (
    <ConnectionContext value={connection}>
      <QueryClientProvider client={queries}>
        <p className={styles.mark}>{t('device.mark')}</p>
        {children}
      </QueryClientProvider>
    </ConnectionContext>
  );
}
