import { nameSchema, type Schema } from '@taproom/rules';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import * as v from 'valibot';

interface NameFormProps {
  readonly label: string;
  readonly initial: string;
  readonly action: string;
  readonly look?: string;
  /** For a name that is not a player's. */
  readonly schema?: Schema<string>;
  onName(name: string): void;
}

/** Asks for a name, and passes on only one that the rules accept. */
export function NameForm({
  label,
  initial,
  action,
  look = 'primary',
  schema = nameSchema,
  onName,
}: NameFormProps): ReactNode {
  const [typed, setTyped] = useState(initial);
  const [refusal, setRefusal] = useState('');
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = v.safeParse(schema, typed);
    setRefusal(name.issues?.[0].message ?? '');
    if (name.success) onName(name.output);
  };
  return (
    <form className="stack" onSubmit={onSubmit}>
      <div className="inline-form">
        <input
          className="input"
          aria-label={label}
          placeholder={label}
          dir="auto"
          autoComplete={schema === nameSchema ? 'nickname' : 'off'}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onFocus={(event) => event.target.select()}
        />
        <button type="submit" className={`button ${look}`}>
          {action}
        </button>
      </div>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
