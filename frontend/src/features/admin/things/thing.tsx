import type { Api } from '@reverse-hangman/shared/client/api';
import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useConnection } from '../../../platform/api/use-connection';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { AccountLink, Note } from '../parts';
import styles from './thing.module.css';

const folders = { room: 'rooms', challenge: 'c', tournament: 't', invitation: 'i', list: 'lists' };

interface ActionProps {
  action: string;
  /** What will happen. */
  text: string;
  look?: 'quiet';
  send: (api: Api) => Promise<unknown>;
  /** Takes the button's place afterwards. */
  done?: string;
}

/** A button that asks first. All is read again even after a failure, which may be a lost answer. */
function Action({ action, text, look, send, done }: ActionProps): ReactNode {
  const { call } = useConnection();
  const queries = useQueryClient();
  const [asking, setAsking] = useState(false);
  const mutation = useMutation({
    mutationFn: () => call(send),
    onSuccess: () => setAsking(false),
    onSettled: () => void queries.invalidateQueries({ queryKey: ['admin', 'things'] }),
  });
  if (done && mutation.isSuccess) return <i role="status">{done}</i>;
  return (
    <>
      <Button look={look} onClick={() => setAsking(true)}>
        {action}
      </Button>
      <Confirm
        title={action}
        text={text}
        action={action}
        open={asking}
        busy={mutation.isPending}
        error={mutation.error}
        onConfirm={() => mutation.mutate()}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

function Person({ player: { id, name, guest } }: { player: Player }): ReactNode {
  const { t } = useTranslation();
  if (!guest) return <AccountLink id={id} name={name} />;
  return (
    <>
      <bdi>{name}</bdi>
      <Action
        look="quiet"
        action={t('moderation.name.action')}
        text={t('moderation.name.text', { name })}
        done={t('moderation.name.done')}
        send={(api) => api('DELETE /admin/guests/:id/name', { id })}
      />
    </>
  );
}

function Folded({ summary, children }: { summary: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <details>
        <summary>{summary}</summary>
        <ul>{children}</ul>
      </details>
    )
  );
}

export function ThingCard({ thing }: { thing: Thing }): ReactNode {
  const { t } = useTranslation();
  const { type, id, kind, title, owner, ownerId, open, closable, clues, players, count } = thing;
  const name = t(`moderation.types.${type}`);
  const facts = [
    title !== null && name,
    kind && t(`kinds.${kind}`),
    t(type === 'list' ? 'moderation.words' : 'moderation.players', { count }),
    !open && t('moderation.over'),
  ];
  return (
    <div className={styles.thing}>
      <div>
        <Link to={`/${folders[type]}/${id}`} className={styles.title}>
          <bdi>{title ?? (type === 'invitation' ? name : `${name} ${id}`)}</bdi>
        </Link>
        <Note>{facts.filter(Boolean).join(' · ')}</Note>
      </div>
      <div className={styles.person}>
        {t('moderation.owner')} {owner ? <Person player={owner} /> : t('moderation.unknownGuest')}
      </div>
      <Folded summary={t('moderation.clues')}>
        {clues.map((clue, index) => (
          <li key={index}>
            <bdi>{clue}</bdi>
          </li>
        ))}
      </Folded>
      <Folded summary={t('moderation.who')}>
        {players
          .filter((player) => player.id !== ownerId)
          .map((player) => (
            <li key={player.id} className={styles.person}>
              <Person player={player} />
            </li>
          ))}
      </Folded>
      {closable && (
        <Action
          action={t(`moderation.close.${type}.action`)}
          text={t(`moderation.close.${type}.text`)}
          send={(api) => api('POST /admin/things/close', { body: { type, id } })}
        />
      )}
    </div>
  );
}
