// Word counts for everyone and a word list for its owner, with no rules and nothing stored. Colyseus keeps its
// defaults, unless PATCH_MS sets its interval: then the mover also gets a reply.

import { Room, Server } from '@colyseus/core';
import { StateView, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const Player = schema({ count: t.uint16(), words: t.array('string').view() }, 'Player');
const Table = schema({ players: t.array(Player) }, 'Table');

const patchMs = Number(process.env.PATCH_MS ?? 0);

class Words extends Room {
  state = new Table();

  onCreate() {
    if (patchMs) this.patchRate = patchMs;
    this.onMessage('word', (client, word) => {
      const player = client.userData;
      player.words.push(word);
      player.count++;
      if (patchMs) client.send('ok', { word, points: 1 });
    });
  }

  onJoin(client) {
    const player = new Player({ count: 0 });
    this.state.players.push(player);
    client.userData = player;
    client.view = new StateView();
    client.view.add(player);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('words', Words);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log(`Local: http://127.0.0.1:${process.env.PORT}`);
