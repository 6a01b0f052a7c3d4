/** What follows a move over days: a way to be told of the next one, and a way to tell the others of this one. */
import { type Match, personOnTurn } from '@taproom/rules';
import { type ReactNode, useEffect, useState } from 'react';
import * as v from 'valibot';
import { useNotificationsOn } from '../../device/notifications.ts';
import { pushObstacle, pushSupport } from '../../device/push-obstacle.ts';
import { keep, recall } from '../../device/storage.ts';
import { IconButton } from '../../ui/icon.tsx';
import { nameOf, resultLine } from '../../ui/names.ts';
import { askForNotifications } from '../notification-setting.tsx';
import { Prompt } from '../prompt.tsx';
import { playerAt, useSession } from '../session.ts';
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

/** The latest move and then some more news, as a message to the others. */
function useMessage(match: Match, news: string): string {
  const { room, module } = useSession();
  const [move] = module.rules.latestMoves?.(match.state, 1) ?? [];
  const lastMove = move ? `${nameOf(match.seats, move.seat)}${move.byStandIn ? "'s stand-in" : ''} ${move.text}. ` : '';
  return `${room.name ?? module.rules.title}: ${lastMove}${news}.`;
}

function TellOfResult({ match }: { readonly match: Match }): ReactNode {
  const { you, presence } = useSession();
  const names = match.seats.map(({ name }) => name);
  const message = useMessage(match, resultLine(names, match.standing.winners ?? [], match.result?.hasTeams));
  const isAnyoneAway = match.seats.some(
    (seat) => seat.owner !== null && seat.owner !== you && playerAt(seat, presence).presence !== 'here',
  );
  if (!isAnyoneAway) return null;
  return (
    <Prompt text="Not everyone saw the finish.">
      <TellThem message={message} />
    </Prompt>
  );
}

/** The line that a move brings: the offer of notifications, once in a browser, or a way to pass on the result. */
export function AfterMove({ match }: { readonly match: Match }): ReactNode {
  const { room } = useSession();
  const hasMoved = useHasMoved();
  if (!hasMoved) return null;
  return room.phase === 'playing' ? <Offer /> : <TellOfResult match={match} />;
}

/** "Tell them", while the game waits for a person. */
export function TellOfTurn({ match }: { readonly match: Match }): ReactNode {
  const { room } = useSession();
  const message = useMessage(match, `Your turn, ${nameOf(match.seats, match.standing.turn ?? 0)}`);
  return personOnTurn(room) === null ? null : <TellThem message={message} />;
}
