"""A grown-up with a key, over HTTP."""

import io

from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from tests.support.server import RemoteTable


def sideways_photo(kind="JPEG"):
    """Stored 300 wide and 200 high, to be shown turned upright, with a place in its metadata."""
    register_heif_opener()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = "12 Secret Street"
    image = Image.radial_gradient("L").resize((300, 200)).convert("RGB")
    image.paste("orange", (0, 0, 90, 200))
    file = io.BytesIO()
    image.save(file, kind, exif=exif.tobytes())
    return file.getvalue()


def card(name, *emotions, **fields):
    return {"id": name, "situation": f"About {name}.", "emotions": emotions, **fields}


def child(child_id, nickname=None, **fields):
    return {"id": child_id, "nickname": nickname or child_id.title(), "face": "owl", **fields}


class Teacher:
    def __init__(self, server, key=None):
        self.server = server
        self.key = key or server.http.post("/api/classroom/keys").json()["key"]

    def ask(self, method, path="", **request):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.server.http.request(
            method, f"/api/classroom/{path}", headers=headers, **request
        )

    def do(self, method, path="", **request):
        answer = self.ask(method, path, **request)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    @property
    def decks(self):
        return {saved["id"]: saved["deck"] for saved in self.do("GET")["decks"]}

    def save(self, deck, *cards, revision=0, **fields):
        body = {"revision": revision, "deck": {"name": deck, "cards": cards, **fields}}
        return self.ask("PUT", f"decks/{deck}", json=body)

    def add_photo(self):
        return self.do("POST", "photos", content=sideways_photo())["id"]

    def open_table(self, *names, **fields):
        seats = [{"name": name} if name else {} for name in names]
        return RemoteTable(
            self.server, **self.do("POST", "tables", json={"seats": seats, **fields})
        )

    def enrol(self, *children):
        return self.do("POST", "children", json={"children": children})

    def open_lesson(self, *children, **fields):
        body = {"children": children, **fields}
        return RemoteTable(self.server, **self.do("POST", "tables", json=body))

    @property
    def roster(self):
        return [entry["child"] for entry in self.do("GET", "children")]

    def report(self, child_id, **dates):
        return self.do("POST", f"children/{child_id}/report", json=dates)

    @property
    def notes(self):
        """For each game, each child's counts by emotion."""
        return [
            {
                child["name"]: {one.pop("emotion"): list(one.values()) for one in child["tallies"]}
                for child in game["children"]
            }
            for game in self.do("GET", "notes")
        ]


def act(table, *actions):
    for action in actions:
        now = table.look()
        table.play({"seat": now["actors"][0], "action": action}, now)
    return table
