import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { join } from "../../client/admission";
import type { ShelfGame, Update } from "../../client/generated/wire";
import { ANIMALS } from "../../client/players/player";
import { addPlayer, currentPlayer, isNewDevice, playerWith } from "../../client/players/store";
import { noteAboutTable } from "../../client/saved-tables";
import { type Animal, Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { report } from "../../kit/errors";
import { useSpoken } from "../../kit/spoken";
import { Cover } from "../shared/Cover";
import { LanguageButton } from "../shared/LanguagePicker";
import { NameField } from "../shared/NameField";
import { playerName } from "../shared/words";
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
  const [typed, setName] = useState<string | null>(null);
  const [isJoining, setJoining] = useState(false);
  const free = ANIMALS.filter((animal) => update.seats.every((seat) => seat.avatar !== animal));
  const wanted = picked ?? currentPlayer.value?.avatar;
  const spare = free.find((animal) => !playerWith(animal)) ?? free[0];
  const avatar = free.find((animal) => animal === wanted) ?? spare ?? "fox";
  // She is still herself when someone else at this table has her face.
  const candidate = wanted && playerWith(wanted);
  const player = typed === null || typed.trim() === candidate?.name ? candidate : undefined;
  // A lesson stores its names, so a player's own goes into none.
  const name = typed ?? ((!game.supervised && player?.name) || "");
  useSpoken(t("join.spoken"));

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setJoining(true);
    try {
      const isFirst = isNewDevice() && !game.supervised;
      await join(update.code, { avatar, name: name.trim() || null });
      const seated = isFirst ? addPlayer({ avatar, name: name.trim(), canRead: null }) : player;
      if (seated) noteAboutTable(update.code, { players: { [avatar]: seated.id } });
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
          <LanguageButton />
        </div>
        <Choice
          class="join-avatars"
          legend={t("join.avatar")}
          options={free.map((animal) => ({
            value: animal,
            label: playerName(playerWith(animal) ?? { avatar: animal, name: "" }),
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
