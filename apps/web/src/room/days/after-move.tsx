/** What follows a move over days: a way to be told of the next one, and a way to tell the others of this one. */
import { type Match, personOnTurn } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import * as v from 'valibot';
import { useNotificationsOn } from '../../device/notifications.ts';
import { pushObstacle, pushSupport } from '../../device/push-obstacle.ts';
import { keep, recall } from '../../device/storage.ts';
import { IconButton } from '../../ui/icon.tsx';
import { isolate, nameOf, resultLine } from '../../ui/names.ts';
import { askForNotifications } from '../notification-setting.tsx';
import { Prompt } from '../prompt.tsx';
import { useSession } from '../session.ts';
import { TellThem } from '../tell-them.tsx';

/** Whether a turn of this person's has ended since the page began to show the game. */
function useHasMoved(): boolean {
  const { room, you } = useSession();
  const [stage, setStage] = useState<'arrived' | 'on-turn' | 'moved'>('arrived');
  const isOnTurn = personOnTurn(room) === you;
  if (stage === 'arrived' && isOnTurn) setStage('on-turn');
  if (stage === 'on-turn' && !isOnTurn) setStage('moved');
  return stage === 'moved';
}

function Offer(): ReactNode {
  const { client } = useSession();
  const isOn = useNotificationsOn();
  const [isShown, setShown] = useState(
    () => !recall('notify-offered', v.boolean()) && recall('notify', v.boolean()) !== false,
  );
  useEffect(() => keep('notify-offered', true), []);
  if (!isShown || isOn) return null;
  const obstacle = pushObstacle(pushSupport());
  const accept = (): void => {
    setShown(false);
    void askForNotifications(client);
  };
  return (
    <Prompt text={obstacle ?? "Want to know when it's your turn?"}>
      {!obstacle && (
        <button type="button" className="button small primary" onClick={accept}>
          Notify me
        </button>
      )}
      <IconButton
        icon="close"
        label={obstacle ? 'Got it' : 'No thanks'}
        look="quiet small"
        onClick={() => setShown(false)}
      />
    </Prompt>
  );
}

/** Offers notifications, or says what would make them work: once in a browser, after its first move over days. */
export function NotificationOffer(): ReactNode {
  const { room } = useSession();
  return useHasMoved() && room.phase === 'playing' ? <Offer /> : null;
}

/** "Tell them", for a player who waits for another person, or whose game with one is over. */
export function TellThemOfMove({ match }: { readonly match: Match }): ReactNode {
  const { room, you, module } = useSession();
  const { seats, standing } = match;
  const isOver = room.phase === 'finished';
  const toTell = isOver ? seats.map(({ owner }) => owner) : [personOnTurn(room)];
  if (!seats.some(({ owner }) => owner === you) || toTell.every((owner) => owner === null || owner === you))
    return null;

  const [move] = module.rules.latestMoves?.(match.state, 1) ?? [];
  const lastMove = move ? `${nameOf(seats, move.seat)}${move.byStandIn ? "'s stand-in" : ''} ${move.text}. ` : '';
  const names = seats.map(({ name }) => name);
  const next = isOver
    ? resultLine(names, standing.winners ?? [])
    : `Your turn, ${isolate(names[standing.turn ?? -1] ?? '')}`;
  return <TellThem message={`${room.name ?? module.rules.title}: ${lastMove}${next}.`} />;
}
