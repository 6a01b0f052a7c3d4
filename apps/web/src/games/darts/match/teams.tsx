import type { MatchSeatOptions } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../ui/dialog.tsx';
import { lazyPart } from '../../../ui/lazy-part.tsx';
import type { SeatsProps } from '../../game-module.ts';

const TeamPicker = lazyPart(() => import('./team-picker.tsx'));

/** The way to the teams, if there are any, or for a host with enough players the offer of them. */
export function TeamsForm(props: SeatsProps<MatchSeatOptions>): ReactNode {
  const isWanted =
    props.seats.some(({ options }) => typeof options.team === 'number') || (props.isHost && props.seats.length > 2);
  return (
    isWanted && (
      <DialogButton title="Teams" className="button small" face="Teams">
        {() => <TeamPicker {...props} />}
      </DialogButton>
    )
  );
}
