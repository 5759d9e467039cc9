import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LostNotice } from '../../platform/live/lost-notice';
import { Page } from '../../ui/page';
import { Columns, Narrow, Panel } from '../../ui/panel';
import { CodeEntry } from './code-entry';
import { NewRoom } from './new-room';
import { PublicRooms } from './public-rooms';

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
