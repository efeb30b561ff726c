import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { join } from "../../client/admission";
import type { ShelfGame, Update } from "../../client/generated/wire";
import { type Animal, Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { report } from "../../kit/errors";
import { Cover } from "../shared/Cover";
import { NameField } from "../shared/NameField";
import { ANIMALS, animalName } from "../shared/words";
import { t } from "./words";
import "./join.css";

interface JoinProps {
  update: Update;
  game: ShelfGame;
  onJoined(): void;
  onWatch(): void;
}

export function Join({ update, game, onJoined, onWatch }: JoinProps): JSX.Element {
  const [picked, setPicked] = useState<Animal | null>(null);
  const [name, setName] = useState("");
  const [isJoining, setJoining] = useState(false);
  const free = ANIMALS.filter((animal) => update.seats.every((seat) => seat.avatar !== animal));
  const avatar = free.find((animal) => animal === picked) ?? free[0] ?? "fox";

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setJoining(true);
    try {
      await join(update.code, { avatar, name: name.trim() || null });
      onJoined();
    } catch (error) {
      report(error);
      setJoining(false);
    }
  }

  return (
    <main class="join">
      <form class="panel" onSubmit={submit}>
        <div class="join-head">
          <Cover game={game.id} />
          <div>
            <p class="quiet">{game.title}</p>
            <h1>{t("join.title")}</h1>
          </div>
        </div>
        <Choice
          class="join-avatars"
          legend={t("join.avatar")}
          options={free.map((animal) => ({
            value: animal,
            label: animalName(animal),
            picture: <Avatar of={{ avatar: animal }} />,
          }))}
          value={avatar}
          onChange={setPicked}
        />
        <NameField label={t("join.name")} avatar={avatar} name={name} onChange={setName} />
        <Button type="submit" icon="play" tone="sun" big disabled={isJoining}>
          {t("join.go")}
        </Button>
        <Button icon="eye" onClick={onWatch}>
          {t("join.watch")}
        </Button>
      </form>
    </main>
  );
}
