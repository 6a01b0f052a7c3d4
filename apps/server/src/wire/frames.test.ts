import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { LargeJson } from '../large-json.ts';
import { entryFrame, eventFrame, replyFrame } from './frames.ts';

/** The bytes that Socket.IO, Engine.IO and ws would write between them. */
function theirs(packet) {
  const [text] = new Encoder().encode({ nsp: '/', ...packet });
  return Buffer.concat(Sender.frame(Buffer.from(`4${text}`), { fin: true, opcode: 1, mask: false, readOnly: false }));
}

const around = (length: number) => Array.from({ length: 60 }, (_, index) => length - 55 + index);
const texts = [0, ...around(126), ...around(2 ** 16)].map((length) =>
  `é🎯"\ud800${'x'.repeat(length)}`.slice(0, length),
);

test("events and replies are the libraries' own, byte for byte, on both sides of each width of length", () => {
  for (const [id, message] of texts.entries()) {
    const reply = { ok: false, error: { code: 'invalid', message } };
    expect(
      eventFrame('ejected', { message }).equals(theirs({ type: PacketType.EVENT, data: ['ejected', { message }] })),
    ).toBe(true);
    expect(replyFrame(id, reply).equals(theirs({ type: PacketType.ACK, id, data: [reply] }))).toBe(true);
  }
});

test.each([undefined, 0, 1_767_000_000_000])(
  "an entry whose events are encoded already is the libraries' own, at %s",
  (at) => {
    const entry = { seq: 7, at, events: [{ type: 'room.said', text: 'é🎯"' }] };
    expect(entryFrame(7, at, JSON.stringify(entry.events))).toEqual(
      theirs({ type: PacketType.EVENT, data: ['events', entry] }),
    );
  },
);

test.each([{ seq: 7, name: 'Zoë' }, {}])('a large field is sent from its own pieces, beside %j', (rest) => {
  const view = ['é'.repeat(40_000), 2];
  const json = Buffer.from(JSON.stringify(view));
  const pieces = [json.subarray(0, 101), json.subarray(101)];
  const frame = eventFrame('sync', { ...rest, view: new LargeJson(pieces) });
  expect(Buffer.concat(frame).equals(theirs({ type: PacketType.EVENT, data: ['sync', { ...rest, view }] }))).toBe(true);
  expect(pieces.every((piece) => frame.includes(piece))).toBe(true);
});
