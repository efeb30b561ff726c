"""A grown-up with a key, at any of the hosts in `tests.support.hosts`."""

from tests.support.archives import tone
from tests.support.classroom import card, sideways_photo

CLASSROOM, TABLE = "/api/classroom", "/api/tables/{code}"


class GrownUp:
    def __init__(self, host, key):
        self.host = host
        self.key = key

    @classmethod
    async def at(cls, host):
        return cls(host, (await host.ask(f"POST {CLASSROOM}/keys"))["key"])

    async def ask(self, route, body=None, **parameters):
        """The route is within the classroom, as in "GET /notes"."""
        method, _, path = route.partition(" ")
        return await self.host.ask(f"{method} {CLASSROOM}{path}", self.key, body, **parameters)

    async def add_photo(self, kind="JPEG"):
        return (await self.ask("POST /photos", sideways_photo(kind)))["id"]

    async def add_recording(self):
        return (await self.ask("POST /recordings", tone()))["id"]

    async def save(self, *cards, revision=0, **fields):
        draft = {"revision": revision, "deck": {"name": "Mine", "cards": cards, **fields}}
        return await self.ask("PUT /decks/{deck}", draft, deck="mine")

    async def make_deck(self):
        """It has all that a deck can have."""
        photo, face = [f"photo:{await self.add_photo(kind)}" for kind in ("JPEG", "PNG")]
        return await self.save(
            card("a", "calm", "sad", picture=photo, voice=await self.add_recording(), why="Zoë"),
            card("b", "happy", picture=photo, clue="Look.", hidden=True),
            emotions=[{"name": "calm", "picture": face}],
        )

    async def decks(self):
        return (await self.ask("GET"))["decks"]

    async def deck_file(self, deck="mine"):
        return await self.ask("GET /decks/{deck}/file", deck=deck)

    async def teach(self, *actions, **lesson):
        table = await self.ask("POST /tables", {"deck": "mine", **lesson})
        await self.act(table, *actions)
        return table

    async def act(self, table, *actions):
        code, token = table["code"], table["token"]
        for action in actions:
            now = await self.host.ask(f"GET {TABLE}", token, code=code)
            move = {"id": now["seq"], "seen": now["seq"], "seat": now["actors"][0]}
            await self.host.ask(
                f"POST {TABLE}/actions", token, move | {"action": action}, code=code
            )
