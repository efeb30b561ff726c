const from = (layer) => ({ path: `^src/${layer}` });
const forbid = (name, importer, imported) => ({
  name,
  severity: "error",
  from: importer,
  to: imported,
});

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    forbid("workers-know-no-page", from("workers/"), from("(kit|client|games|pages)/")),
    forbid("kit-knows-no-table", from("kit/"), from("(client|games|pages)/")),
    forbid("client-knows-no-screen", from("client/"), from("(games|pages)/")),
    forbid("games-know-no-page", from("games/"), from("pages/")),
    forbid("games-know-no-other-game", from("games/([^/]+)/"), {
      ...from("games/"),
      pathNot: "^src/games/($1|shared)/",
    }),
    forbid(
      "one-connection",
      { pathNot: "^src/client/connection\\.ts$" },
      from("client/(server-host|browser/browser-host)"),
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    includeOnly: "^src/",
  },
};
