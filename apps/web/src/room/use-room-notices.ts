import { belongsHere, chalkerOf, isLiveOnly, personOnTurn } from '@taproom/rules';
import { useEffect, useState } from 'react';
import { useNotificationsOn } from '../device/notifications.ts';
import { useHidden } from '../device/use-hidden.ts';
import { useSession } from './session.ts';

/** Notifications are an extra, so a browser that fails at them must not stop the game. */
function withPush(task: (push: typeof import('./room-push.ts')) => Promise<unknown>): void {
  import('./room-push.ts').then(task).catch(() => undefined);
}

/**
 * In a browser that has agreed to notifications: subscribes to the room, clears its notice while it is in view, and keeps
 * the app's badge in step. While `isCalling`, the page shows a notice itself unless the server will push one.
 */
export function useRoomNotices(isCalling: boolean): void {
  const { client, room, you, module, connected } = useSession();
  const isOn = useNotificationsOn();
  const isHidden = useHidden();
  const [isSubscribed, setSubscribed] = useState(false);
  const { code } = room;
  const { title } = module.rules;
  const subscribes = isOn && connected && belongsHere(room, you);
  const isWaiting = personOnTurn(room) === you;
  const notifiesItself = isOn && isCalling && (!isSubscribed || isLiveOnly(module.rules) || !!chalkerOf(room));

  useEffect(() => {
    if (subscribes) withPush(({ subscribeTo }) => subscribeTo(client).then(setSubscribed));
  }, [subscribes, client]);
  useEffect(() => {
    if (!isOn) return;
    withPush(({ notePlace }) => notePlace(code));
    return () => withPush(({ notePlace }) => notePlace(null));
  }, [isOn, code]);
  useEffect(() => {
    if (isOn && !isHidden) withPush(({ clearNotice }) => clearNotice(code));
  }, [isOn, isHidden, code]);
  useEffect(() => {
    if (isOn && connected) withPush(({ countTurn }) => countTurn(client, code, isWaiting));
  }, [isOn, connected, client, code, isWaiting]);
  useEffect(() => {
    if (!notifiesItself) return;
    withPush(({ showNotice }) => showNotice(code, 'Your turn', `Your game of ${title} is waiting.`));
    return () => withPush(({ clearNotice }) => clearNotice(code));
  }, [notifiesItself, code, title]);
}
