import type { Regular } from '@taproom/rules';
import type { ComponentProps, ReactNode } from 'react';
import { paletteColour, ShortName } from '../../ui/player-name.tsx';
import styles from './party.module.css';

/** A regular's name as a button in their colour. Any children go before the name. */
export function RegularButton({
  regular,
  children,
  ...button
}: ComponentProps<'button'> & { readonly regular: Regular }): ReactNode {
  return (
    <button
      type="button"
      className={`button small ${styles.regular}`}
      style={{ borderColor: paletteColour(regular.colour) }}
      {...button}
    >
      {children}
      <ShortName name={regular.name} />
    </button>
  );
}
