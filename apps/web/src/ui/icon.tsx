import type { ReactNode } from 'react';

const PATHS = {
  back: 'M15 6l-6 6 6 6',
  bag: 'M9 7L7.5 3h9L15 7M9 7h6c3 3 5 6.5 5 9.5 0 3-2 4.5-5 4.5H9c-3 0-5-1.5-5-4.5C4 13.5 6 10 9 7z',
  bench: 'M3 13h18M5 13v6M19 13v6M5 13V7h14v6',
  bot: 'M6 9h12a1 1 0 011 1v8a1 1 0 01-1 1H6a1 1 0 01-1-1v-8a1 1 0 011-1zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2',
  chat: 'M5 5h14a1 1 0 011 1v9a1 1 0 01-1 1h-8l-4 4v-4H5a1 1 0 01-1-1V6a1 1 0 011-1z',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  exchange: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  eye: 'M2 12s4-6.5 10-6.5S22 12 22 12s-4 6.5-10 6.5S2 12 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4',
  forward: 'M9 6l6 6-6 6',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  link: 'M10 14l4-4M8.5 11L6 13.5a3.2 3.2 0 004.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0013.5 6L11 8.5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M12 5.5v.01M12 12v.01M12 18.5v.01',
  muted: 'M4 9.5h3L12 5v14l-5-4.5H4zM16 9.5l5 5M21 9.5l-5 5',
  pass: 'M5 6l8 6-8 6zM18 6v12',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  play: 'M7 5l12 7-12 7z',
  plus: 'M12 5v14M5 12h14',
  recall: 'M12 4v11M7 10l5 5 5-5M4 16v4h16v-4',
  send: 'M12 19V5M6 11l6-6 6 6',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  smile: 'M12 3a9 9 0 100 18 9 9 0 000-18zM8 14c2 3 6 3 8 0M9 9v1M15 9v1',
  sound: 'M4 9.5h3L12 5v14l-5-4.5H4zM15.5 9a4.5 4.5 0 010 6M18.5 6a9 9 0 010 12',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3',
  up: 'M6 15l6-6 6 6',
} as const;

/** The name of an icon. */
export type IconName = keyof typeof PATHS;

/** A line icon in the text's colour. It is decoration: the control around it carries the label. */
export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly look?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A button that shows only an icon. */
export function IconButton({ icon, label, look = 'quiet', ...button }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={`button icon ${look}`} aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
