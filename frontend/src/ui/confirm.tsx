import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonRow } from './button';
import { Dialog } from './dialog';
import { Failure } from './notices';

interface ConfirmProps {
  title: string;
  text: string;
  /** The button's words. */
  action: string;
  /** The other button's, if not "Cancel". */
  cancel?: string;
  open: boolean;
  busy?: boolean;
  error?: Error | null;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before what cannot be undone. The second half of a double click answers nothing. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { t } = useTranslation();
  const { title, text, action, cancel, open, busy, error = null, onConfirm, onClose } = props;
  return (
    <Dialog title={title} open={open} onClose={onClose}>
      <p>{text}</p>
      <ButtonRow>
        <Button look="filled" onClick={({ detail }) => detail < 2 && onClose()}>
          {cancel ?? t('site.cancel')}
        </Button>
        <Button data-danger busy={busy} onClick={({ detail }) => detail < 2 && onConfirm()}>
          {action}
        </Button>
      </ButtonRow>
      <Failure error={error} />
    </Dialog>
  );
}
