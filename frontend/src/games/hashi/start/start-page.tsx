import { levels } from '@reverse-hangman/shared/games/levels';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ShapeFields } from '../board/shape-fields';
import type { EntranceProps } from '../../../play/manifest';
import { Button, ButtonLink } from '../../../ui/button';
import { classNames } from '../../../ui/class-names';
import { Dialog } from '../../../ui/dialog';
import { Drawer } from '../../../ui/drawer';
import entrance from '../../../ui/entrance.module.css';
import { Options } from '../../../ui/options';
import { useTitle } from '../../../ui/use-title';
import { printQuery } from '../print/order';
import { InviteButton, StartButton } from './buttons';
import { ImportForm } from './import-form';
import { BestTime, CarryOn } from './notes';
import { useHashiOptions } from './options';
import { Poster } from './poster';
import styles from './start.module.css';

export default function StartPage({ daily }: EntranceProps): ReactNode {
  const { t } = useTranslation();
  const { shape, level, change } = useHashiOptions();
  const [importing, setImporting] = useState(false);
  useTitle(t('kinds.hashi'));

  return (
    <div className={classNames(entrance.entrance, styles.start)}>
      <div className={entrance.pitch}>
        <h1>{t('kinds.hashi')}</h1>
        <p>{t('hashi.start.pitch')}</p>
      </div>
      <div className={entrance.poster}>
        <Poster />
      </div>
      <div className={entrance.ways}>
        <CarryOn />
        <StartButton opponent="none" />
        <div>
          <ShapeFields shape={shape} onChange={change} />
          <BestTime shape={shape} />
        </div>
        <div className={entrance.online}>
          <InviteButton />
          <ButtonLink to="/ranked?kind=hashi">{t('ranked.title')}</ButtonLink>
        </div>
      </div>
      <div className={entrance.more}>
        {daily}
        <div className={styles.links}>
          <StartButton opponent="computer" />
          <Button look="quiet" aria-haspopup="dialog" onClick={() => setImporting(true)}>
            {t('hashi.start.import.title')}
          </Button>
          <ButtonLink look="quiet" to={`/hashi/print?${printQuery(shape)}`}>
            {t('hashi.print.print')}
          </ButtonLink>
        </div>
        <Link to="/hashi/rules" className={entrance.lesson}>
          {t('hashi.start.howTo')}
        </Link>
        <Drawer title={t('hashi.start.computer', { level: t(`levels.${level}`) })}>
          <Options
            legend={t('options.level')}
            values={levels}
            value={level}
            labelOf={(one) => t(`levels.${one}`)}
            onChange={(one) => change({ level: one })}
          />
        </Drawer>
      </div>
      <Dialog
        wide
        title={t('hashi.start.import.title')}
        open={importing}
        onClose={() => setImporting(false)}
      >
        <ImportForm />
      </Dialog>
    </div>
  );
}
