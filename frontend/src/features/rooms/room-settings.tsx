import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import { boardFaults, maxImportedSide } from '@reverse-hangman/shared/games/hashi/terms';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { limits } from '@reverse-hangman/shared/limits';
import { reasonAmong } from '@reverse-hangman/shared/problems';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dictionaryIn } from '../../play/dictionaries/names';
import { DictionaryName } from '../../play/dictionaries/use-dictionary';
import {
  boardName,
  GameField,
  shapeIn,
  TermsFields,
  useSettingsIn,
  useTermsObstacle,
  valueOf,
  type ChosenGame,
} from '../../play/terms-fields';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Alert, Failure, Problem } from '../../ui/notices';
import { Panel } from '../../ui/page';
import { usualParty } from './party/fields';
import { editRoom } from './room';
import styles from './rooms.module.css';
import { useRoomAction } from './use-room';

/** Another game can cost the room its teams and settings, so it takes a press beyond the choice. */
function GameChange({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<ChosenGame>();
  const { mutate, isPending, error, reset } = useRoomAction();
  const game = chosen && chosen.kind !== room.kind ? chosen : room;
  const isOther = game !== room;
  const obstacle = useTermsObstacle(game, false);

  function change(): void {
    const settings = obstacle ? { ...game.settings, dictionary: 'en' } : game.settings;
    mutate(editRoom(room, { kind: game.kind, settings }), {
      onSuccess: () => setChosen(undefined),
    });
    // The button is about to go, and would take the focus with it.
    frame.current?.querySelector<HTMLElement>(':checked')?.focus();
  }

  return (
    <div ref={frame}>
      <Form busy={isPending} onSubmit={() => isOther && change()}>
        <GameField
          game={game}
          onChange={(next) => {
            reset();
            setChosen(next);
          }}
        />
        {isOther && obstacle && (
          <Alert text={t(`dictionaries.obstacles.${obstacle}`)}>{t('terms.englishInstead')}</Alert>
        )}
        {isOther && (
          <Button look="filled" type="submit" busy={isPending}>
            {t('terms.changeTo', { kind: t(`kinds.${game.kind}`) })}
          </Button>
        )}
        {error && !obstacle && <Problem code={codeOf(error)} />}
      </Form>
    </div>
  );
}

/** The host gives a board to race on, or takes it back. */
function OwnBoard({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const { mutate, isPending, error, reset } = useRoomAction();
  const isGiven = !shapeIn(room);
  const removes = isGiven && !text.trim();
  const fault = reasonAmong(error, boardFaults);

  function submit(): void {
    if (!isGiven && !text.trim()) return;
    const settings = { boardId: text.trim() || null };
    mutate(editRoom(room, { settings }), { onSuccess: () => setText('') });
  }

  return (
    <Form busy={isPending} onSubmit={submit}>
      <Field
        label={t('terms.ownBoard.label')}
        hint={t(isGiven ? 'terms.ownBoard.given' : 'terms.ownBoard.hint')}
        value={text}
        fault={fault && t(`hashi.faults.${fault}`, { most: maxImportedSide })}
        maxLength={limits.boardLength}
        autoComplete="off"
        autoCapitalize="none"
        onChange={(value) => {
          reset();
          setText(value);
        }}
      >
        <Button type="submit" busy={isPending}>
          {t(removes ? 'terms.ownBoard.drop' : 'terms.ownBoard.use')}
        </Button>
      </Field>
      {error && !fault && <Problem code={codeOf(error)} />}
    </Form>
  );
}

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

/** A game that no party plays gives way to the main one. */
function ToParty({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useRoomAction();
  const game = !hasTrait(room.kind, 'challenge') && {
    kind: 'reverse-hangman' as const,
    settings: { dictionary: dictionaryIn(room.settings) },
  };
  return (
    <div className={styles.call}>
      <Button
        busy={isPending}
        onClick={() => mutate(editRoom(room, { ...game, party: usualParty }))}
      >
        {t('party.terms.convert')}
      </Button>
      <small>{t('party.terms.convertHint', { most: limits.playersInParty })}</small>
      <Failure error={error} />
    </div>
  );
}

function Editor({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const [password, setPassword] = useState('');
  const { mutate, error } = useRoomAction();
  const edit = (change: RoomEdit): void => mutate(editRoom(room, change));
  const removes = room.hasPassword && !password;

  return (
    <>
      <GameChange room={room} />
      <TermsFields terms={room} onChange={edit}>
        {room.kind === 'hashi' && <OwnBoard room={room} />}
      </TermsFields>
      <Form
        onSubmit={() =>
          mutate(editRoom(room, { password: password || null }), {
            onSuccess: () => setPassword(''),
          })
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
      <ToParty room={room} />
      <Failure error={error} />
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
