import type { Room, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { DictionaryName } from '../../play/dictionaries/dictionary-name';
import { dictionaryIn } from '../../play/settings';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { Panel } from '../../ui/panel';
import { boardName } from './board';
import { GameChange } from './game-change';
import styles from './lobby.module.css';
import { OwnBoard } from './own-board';
import { useSettingsIn, valueOf } from './settings';
import { TermsFields } from './terms-fields';
import { useRoomAction } from './use-room';

function Summary({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const dictionary = dictionaryIn(room.settings);
  const settings = useSettingsIn(room);
  const board = boardName(t, room);
  const lines = [
    ...(board ? [[t('terms.board'), board]] : []),
    ...settings.map((setting) => [
      t(`options.${setting.name}`),
      setting.label(t, valueOf(room, setting)),
    ]),
    [t('terms.visibility'), t(`terms.${room.visibility}`)],
    [t('door.password'), t(room.hasPassword ? 'terms.locked' : 'terms.unlocked')],
  ];
  return (
    <dl className={styles.terms}>
      {dictionary && (
        <div>
          <dt>{t('options.dictionary')}</dt>
          <dd>
            <DictionaryName id={dictionary} />
          </dd>
        </div>
      )}
      {lines.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Editor({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const [password, setPassword] = useState('');
  const { mutate, error } = useRoomAction();
  const edit = (change: RoomEdit): void =>
    mutate((api) => api('PATCH /rooms/:code', { code: room.code, body: change }));
  const removes = room.hasPassword && !password;

  return (
    <>
      <GameChange room={room} />
      <TermsFields terms={room} onChange={edit}>
        {room.kind === 'hashi' && <OwnBoard room={room} />}
      </TermsFields>
      <Form
        onSubmit={() =>
          mutate(
            (api) =>
              api('PATCH /rooms/:code', { code: room.code, body: { password: password || null } }),
            {
              onSuccess: () => setPassword(''),
            },
          )
        }
      >
        <Field
          label={t('door.password')}
          hint={t(room.hasPassword ? 'terms.lockedHint' : 'terms.passwordHint')}
          value={password}
          maxLength={limits.passwordLength}
          autoComplete="off"
          autoCapitalize="none"
          onChange={setPassword}
        >
          <Button type="submit">{t(removes ? 'terms.unlock' : 'terms.lock')}</Button>
        </Field>
      </Form>
      {error && <Problem code={codeOf(error)} />}
    </>
  );
}

export function RoomSettings({ room, editable }: { room: Room; editable: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('terms.title')}>
      {editable ? <Editor room={room} /> : <Summary room={room} />}
    </Panel>
  );
}
