import type { ReactNode } from 'react';
import { DailyEntry } from '../../features/daily/daily-entry';
import { StartPage } from '../../features/hashi/start/start-page';

export default function HashiPage(): ReactNode {
  return <StartPage daily={<DailyEntry kind="hashi" />} />;
}
