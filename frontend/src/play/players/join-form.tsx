import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { NameField, type NameFault } from './name-field';
import { useNaming } from './use-naming';

interface JoinFormProps {
  asksName: boolean;
  /** Goes under the name. */
  hint: string;
  /** Why a name will not do there. */
  faultOf?: (name: string) => NameFault | undefined;
  /** Go between the name and the button. */
  fields?: ReactNode;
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
  const { asksName, hint, faultOf, fields, action, joining, onJoin, children } = props;
  const naming = useNaming();
  const { value, onChange } = naming.field;
  // A name that the player brings along is judged at once.
  const [sent, setSent] = useState(value !== '');
  const fault = value.trim() ? faultOf?.(value) : 'missing';
  const busy = joining || naming.saving;

  function submit(): void {
    setSent(true);
    if (!asksName || !fault) naming.signThen(onJoin);
  }

  return (
    <Form busy={busy} onSubmit={submit}>
      {asksName && (
        <NameField
          {...naming.field}
          hint={hint}
          fault={sent ? fault : undefined}
          onChange={(typed) => {
            setSent(false);
            onChange(typed);
          }}
        />
      )}
      {fields}
      <Button look="filled" type="submit" busy={busy}>
        {action}
      </Button>
      {children(naming.failure)}
    </Form>
  );
}
