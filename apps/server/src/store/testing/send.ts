import { createClient } from 'redis';

/** One command to one Redis, on a connection of its own. */
export async function send(url: string, ...command: string[]): Promise<unknown> {
  const client = await createClient({ url }).connect();
  return client.sendCommand(command).finally(() => client.destroy());
}
