import type { RoomClient } from '@taproom/protocol/client';
import type { ReactNode } from 'react';
import { canNotify, useNotificationsOn } from '../device/notifications.ts';
import { turnNotificationsOff, turnNotificationsOn } from '../device/push.ts';
import { pushObstacle, pushSupport } from '../device/push-obstacle.ts';
import { Choice } from '../ui/choice.tsx';
import { toast } from '../ui/toasts.tsx';
import { subscribeTo, unsubscribeFrom } from './room-push.ts';
import { useSession } from './session.ts';

const CHOICES = [
  { value: false, label: 'Off', hint: 'A tab in the background still chimes on your turn.' },
  { value: true, label: 'On', hint: 'For your turns, results and "Game on", in all your rooms.' },
];

/** Turns notifications on, and says how that went. Browsers allow it only in answer to a tap. */
export async function askForNotifications(client: RoomClient): Promise<void> {
  if (!(await turnNotificationsOn())) {
    toast(pushObstacle(pushSupport()) ?? 'Notifications stay off. You can turn them on under Room.', 'refusal');
  } else if (await subscribeTo(client)) toast('Notifications are on');
  else
    toast("Push isn't working in this browser, so you'll be notified only while the game is open in a tab.", 'refusal');
}

/** The one switch for this browser's notifications, or what would make them work. */
export function NotificationSetting(): ReactNode {
  const { client } = useSession();
  const isOn = useNotificationsOn();
  const obstacle = pushObstacle(pushSupport());
  const choose = async (wanted: boolean): Promise<void> => {
    if (wanted) return askForNotifications(client);
    const endpoint = await turnNotificationsOff();
    if (endpoint) await unsubscribeFrom(client, endpoint);
  };
  return (
    <>
      {canNotify() && <Choice label="Notifications" value={isOn} choices={CHOICES} onChange={choose} />}
      {obstacle && <p className="hint">{obstacle}</p>}
    </>
  );
}
