import ear from "prop:ear";
import book from "prop:open-book";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ANIMALS, type LocalPlayer } from "../../client/players/player";
import { addPlayer, changePlayer, freeFaces } from "../../client/players/store";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Choice";
import { Dialog } from "../../kit/Dialog";
import { Prop } from "../../kit/Icon";
import { soundIsOn } from "../../kit/sound";
import { speak, stopSpeaking } from "../../kit/speech";
import { AnimalChoice } from "./AnimalChoice";
import { NameField } from "./NameField";
import { playerName, t } from "./words";

interface PlayerDialogProps {
  /** Without one, it makes a new player. */
  player?: LocalPlayer;
  onClose(): void;
  /** For a grown-up, who needs no spoken help. */
  isQuiet?: boolean;
}

export function PlayerDialog({ player, onClose, isQuiet }: PlayerDialogProps): JSX.Element {
  const faces = ANIMALS.filter((face) => face === player?.avatar || freeFaces().includes(face));
  const [avatar, setAvatar] = useState(player?.avatar ?? faces[0] ?? "fox");
  const [name, setName] = useState(player?.name ?? "");
  const [canRead, setCanRead] = useState(player?.canRead ?? false);
  useEffect(() => {
    // Whoever is asked may be unable to read the question, whatever the last player could do.
    if (soundIsOn.value && !isQuiet) speak(t("player.spoken"));
    return stopSpeaking;
  }, []);
  const save = (): void => {
    const fields = { avatar, name: name.trim(), canRead };
    if (player) changePlayer(player.id, () => fields);
    else addPlayer(fields);
    onClose();
  };
  const footer = (
    <Button icon="check" tone="sun" big autofocus onClick={save}>
      {t("player.save")}
    </Button>
  );
  const title = player ? t("player.edit", { name: playerName(player) }) : t("player.new");
  return (
    <Dialog title={title} class="player-dialog" onClose={onClose} footer={footer}>
      <AnimalChoice legend={t("player.face")} animals={faces} value={avatar} onChange={setAvatar} />
      <NameField label={t("player.name")} avatar={avatar} name={name} onChange={setName} />
      <Choice
        legend={t("player.reads")}
        titled
        options={[
          { value: false, label: t("player.reads.no"), picture: <Prop src={ear} /> },
          { value: true, label: t("player.reads.yes"), picture: <Prop src={book} /> },
        ]}
        value={canRead}
        onChange={setCanRead}
      />
    </Dialog>
  );
}
