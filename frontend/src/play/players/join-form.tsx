import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { NameField } from './name-field';
import { useNaming } from './use-naming';

interface JoinFormProps {
  asksName: boolean;
  /** Goes under the name. */
  hint: string;
  /** The button's words. */
  action: string;
  joining: boolean;
  /** Called once the name has been saved. */
  onJoin: () => void;
  /** Says what has failed. It is given a failure to save the name that is not the name's fault. */
  children: (failure: Error | null) => ReactNode;
}

/** One button that lets a player in, and above it a field for their name where that is needed. */
export function JoinForm(props: JoinFormProps): ReactNode {
  const { asksName, hint, action, joining, onJoin, children } = props;
  const naming = useNaming();
  const [sent, setSent] = useState(false);
  const isMissing = asksName && !naming.field.value.trim();
  const busy = joining || naming.saving;

  function submit(): void {
    setSent(true);
    if (!isMissing) naming.signThen(onJoin);
  }

  return (
    <Form busy={busy} onSubmit={submit}>
      {asksName && (
        <NameField
          {...naming.field}
          hint={hint}
          fault={sent && isMissing ? 'missing' : undefined}
        />
      )}
      <Button look="filled" type="submit" busy={busy}>
        {action}
      </Button>
      {children(naming.failure)}
    </Form>
  );
}
