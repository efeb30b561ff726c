// node server.js [FOLDER]: boardgame.io on loopback, in memory or with a FlatFile store in FOLDER.

import { FlatFile, Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { betweenUs } from "./game.js";

const [dir] = process.argv.slice(2);
const server = Server({
  games: [betweenUs],
  origins: [Origins.LOCALHOST],
  db: dir ? new FlatFile({ dir }) : undefined,
});
// It has no setting for the host, but hands `port` to Node's `listen` as it is.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
const { address, port } = appServer.address();
console.log(`Serving on http://${address}:${port}`);
