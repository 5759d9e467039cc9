import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { isNameRefused, useGuestName } from './names';

interface Naming {
  /** For a `NameField`. */
  field: { value: string; error: Error | null; onChange: (name: string) => void };
  /** Saves the name if a new one has been typed, and then goes on. */
  signThen: (goOn: () => void) => void;
  saving: boolean;
  /** A failure that is not the name's fault. */
  failure: Error | null;
}

/** The name that a guest types into a form which does something else as well. */
export function useNaming(): Naming {
  const { chosen, choose } = useGuestName();
  const [value, setValue] = useState(chosen ?? '');
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: choose });

  return {
    field: {
      value,
      error,
      onChange(name) {
        setValue(name);
        if (error) reset();
      },
    },
    signThen(goOn) {
      if (value.trim() && value.trim() !== chosen) mutate(value, { onSuccess: goOn });
      else goOn();
    },
    saving: isPending,
    failure: isNameRefused(error) ? null : error,
  };
}
