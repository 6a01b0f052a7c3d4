import { type ReactNode, useState } from 'react';
import { Dialog } from './dialog.tsx';

interface ConfirmButtonProps {
  readonly label: string;
  /** What will happen. */
  readonly warning: ReactNode;
  readonly look?: string;
  onConfirm(): void;
}

/** A button for something that can't be taken back, which asks first. */
export function ConfirmButton({ label, warning, look = '', onConfirm }: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <button type="button" className={`button danger ${look}`} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={`${label}?`} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <button type="button" className="button primary" onClick={confirm}>
            Yes, go ahead
          </button>
        </Dialog>
      )}
    </>
  );
}
