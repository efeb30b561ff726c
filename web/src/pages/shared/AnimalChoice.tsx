import type { JSX } from "preact";
import { type Animal, Avatar } from "../../kit/Avatar";
import { Choice } from "../../kit/Choice";
import { animalName } from "./words";
import "./animal-choice.css";

interface AnimalChoiceProps {
  legend: string;
  titled?: boolean;
  animals: Animal[];
  value: Animal;
  onChange(animal: Animal): void;
}

export function AnimalChoice({ animals, ...rest }: AnimalChoiceProps): JSX.Element {
  const options = animals.map((avatar) => ({
    value: avatar,
    label: animalName(avatar),
    picture: <Avatar of={{ avatar }} />,
  }));
  return <Choice class="player-faces" options={options} {...rest} />;
}
