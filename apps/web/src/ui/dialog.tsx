import { type ComponentProps, type ReactNode, Suspense, useEffect, useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import styles from './dialog.module.css';
import { IconButton } from './icon.tsx';

interface DialogProps {
  readonly title: string;
  readonly children: ReactNode;
  /** Takes most of the screen, whatever it holds. */
  readonly tall?: boolean;
  onClose(): void;
}

/** A modal that is open while it is mounted: a sheet from the bottom on a phone. */
export function Dialog({ title, children, tall, onClose }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    if (!element.current?.open) element.current?.showModal();
  }, []);
  const dialog = (
    <dialog
      ref={element}
      className={styles.dialog}
      data-tall={tall}
      aria-labelledby={heading}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      onPointerDown={(event) => event.target === event.currentTarget && event.currentTarget.close()}
    >
      <div className={styles.sheet}>
        <div className={styles.heading}>
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={() => element.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
  // Without the browser's own top layer, a dialog can cover the page only from the top of it.
  return 'HTMLDialogElement' in window ? dialog : createPortal(dialog, document.body);
}

interface DialogButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  /** The dialog's. */
  readonly title: string;
  /** What is on the button. */
  readonly face: ReactNode;
  /** What is in the dialog, which opens once all of that has loaded. */
  children(close: () => void): ReactNode;
}

/** A button that opens a dialog. */
export function DialogButton({ title, face, children, ...button }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" {...button} onClick={() => setOpen(true)}>
        {face}
      </button>
      {isOpen && (
        <Suspense>
          <Dialog title={title} onClose={close}>
            {children(close)}
          </Dialog>
        </Suspense>
      )}
    </>
  );
}
