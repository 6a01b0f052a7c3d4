/** The floor for any Socket.IO server: it numbers each move, passes it on and acknowledges it. */
import { createServer } from 'node:http';
import { Server } from 'socket.io';

type Acknowledge = (reply: object) => void;

const http = createServer((_request, response) => response.end());
const rooms = new Map<string, { seq: number }>();

const io = new Server(http, { transports: ['websocket'], serveClient: false });
io.on('connection', (socket) => {
  socket.on('join', ({ code }: { code: string }, joined: Acknowledge) => {
    const room = rooms.get(code) ?? { seq: 0 };
    rooms.set(code, room);
    void socket.join(code);
    socket.on('command', ({ move }: { move: unknown }, acknowledge: Acknowledge) => {
      const seq = ++room.seq;
      io.to(code).emit('events', { seq, move });
      acknowledge({ ok: true, seq });
    });
    joined({ ok: true });
  });
});
http.listen(Number(process.env.PORT), '127.0.0.1');
