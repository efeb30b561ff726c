import type { JSX } from "preact";
import { KickedTower, TallTower } from "./blocks";
import { PyjamasAtSchool } from "./classroom";
import { PaperTrail, StuckBucket } from "./corridor";
import { FirstDay, HomeTimeHug } from "./gate";
import { DroppedTray, SneezedOn } from "./lunch";
import { PictureOnWall, SpilledPaint } from "./painting";
import { JamFace } from "./photo";
import { ForgotSong, StageTrip } from "./stage";
import { LoudBurp } from "./storyTime";

export const SCHOOL: Record<string, () => JSX.Element> = {
  "dropped-tray": DroppedTray,
  "first-day": FirstDay,
  "forgot-song": ForgotSong,
  "home-time-hug": HomeTimeHug,
  "jam-face": JamFace,
  "kicked-tower": KickedTower,
  "loud-burp": LoudBurp,
  "paper-trail": PaperTrail,
  "picture-on-wall": PictureOnWall,
  "pyjamas-at-school": PyjamasAtSchool,
  "sneezed-on": SneezedOn,
  "spilled-paint": SpilledPaint,
  "stage-trip": StageTrip,
  "stuck-bucket": StuckBucket,
  "tall-tower": TallTower,
};
