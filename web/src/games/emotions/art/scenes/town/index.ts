import type { JSX } from "preact";
import { DoctorJab, SickDog } from "./clinic";
import { HighBoard, SwimmingMedal } from "./pool";
import { LostInShop } from "./shop";
import { FriendMoves, OddShoes, StinkyBin } from "./street";

export const TOWN: Record<string, () => JSX.Element> = {
  "doctor-jab": DoctorJab,
  "friend-moves": FriendMoves,
  "high-board": HighBoard,
  "lost-in-shop": LostInShop,
  "odd-shoes": OddShoes,
  "sick-dog": SickDog,
  "stinky-bin": StinkyBin,
  "swimming-medal": SwimmingMedal,
};
