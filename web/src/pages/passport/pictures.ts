import firstPlaceMedal from "prop:1st-place-medal";
import abacus from "prop:abacus";
import alien from "prop:alien";
import balloon from "prop:balloon";
import banana from "prop:banana";
import boomerang from "prop:boomerang";
import brain from "prop:brain";
import brick from "prop:brick";
import bullseye from "prop:bullseye";
import carouselHorse from "prop:carousel-horse";
import chequeredFlag from "prop:chequered-flag";
import cherries from "prop:cherries";
import coin from "prop:coin";
import comet from "prop:comet";
import crown from "prop:crown";
import cyclone from "prop:cyclone";
import dashingAway from "prop:dashing-away";
import dizzy from "prop:dizzy";
import dolphin from "prop:dolphin";
import dragonFace from "prop:dragon-face";
import ferrisWheel from "prop:ferris-wheel";
import fire from "prop:fire";
import flyingSaucer from "prop:flying-saucer";
import gameDie from "prop:game-die";
import gemStone from "prop:gem-stone";
import globeShowingEuropeAfrica from "prop:globe-showing-europe-africa";
import glowingStar from "prop:glowing-star";
import graduationCap from "prop:graduation-cap";
import hikingBoot from "prop:hiking-boot";
import houseWithGarden from "prop:house-with-garden";
import ladder from "prop:ladder";
import lightBulb from "prop:light-bulb";
import magnifyingGlassTiltedLeft from "prop:magnifying-glass-tilted-left";
import megaphone from "prop:megaphone";
import moneyBag from "prop:money-bag";
import mouseFace from "prop:mouse-face";
import octopus from "prop:octopus";
import pancakes from "prop:pancakes";
import partyPopper from "prop:party-popper";
import puzzlePiece from "prop:puzzle-piece";
import rainbow from "prop:rainbow";
import ringedPlanet from "prop:ringed-planet";
import robot from "prop:robot";
import rocket from "prop:rocket";
import satelliteAntenna from "prop:satellite-antenna";
import seedling from "prop:seedling";
import snowCappedMountain from "prop:snow-capped-mountain";
import sparkles from "prop:sparkles";
import sportsMedal from "prop:sports-medal";
import star from "prop:star";
import sunWithFace from "prop:sun-with-face";
import telescope from "prop:telescope";
import tornado from "prop:tornado";
import trophy from "prop:trophy";
import worldMap from "prop:world-map";
import wrappedGift from "prop:wrapped-gift";
import wrench from "prop:wrench";

/** Every sticker, in the passport's order. An id is stored, and its first part names its page. */
export const PICTURES = {
  "sos.played": flyingSaucer,
  "sos.won": trophy,
  "sos.star": star,
  "sos.free": wrappedGift,
  "sos.two-in-a-turn": sparkles,
  "sos.comets": comet,
  "sos.black-hole": cyclone,
  "sos.everyone": alien,
  "sos.comeback": boomerang,
  "space-race.played": chequeredFlag,
  "space-race.won": firstPlaceMedal,
  "space-race.call": megaphone,
  "space-race.grabs": octopus,
  "space-race.spotless": gemStone,
  "space-race.silent": mouseFace,
  "star-count.played": telescope,
  "star-count.won": glowingStar,
  "star-count.star": dizzy,
  "star-count.three-in-a-row": sunWithFace,
  "star-count.in-order": abacus,
  "rocket-roll.played": rocket,
  "rocket-roll.won": sportsMedal,
  "rocket-roll.token": coin,
  "rocket-roll.sixes": gameDie,
  "rocket-roll.every-number": rainbow,
  "flip-out.played": dolphin,
  "flip-out.won": crown,
  "flip-out.token": pancakes,
  "flip-out.three-in-a-row": fire,
  "flip-out.ten": moneyBag,
  "mars.played": hikingBoot,
  "mars.won": houseWithGarden,
  "mars.find": magnifyingGlassTiltedLeft,
  "mars.ship": satelliteAntenna,
  "mars.explorer": worldMap,
  "mars.suit": wrench,
  "mars.storm": tornado,
  "mars.hard": snowCappedMountain,
  "emotions.played": balloon,
  "emotions.landed": globeShowingEuropeAfrica,
  "emotions.boost": dashingAway,
  "emotions.black-hole": carouselHorse,
  "between-us.played": ringedPlanet,
  "between-us.won": bullseye,
  "between-us.double": cherries,
  "between-us.gift": brick,
  "between-us.round-again": ferrisWheel,
  "between-us.slip": banana,
  "ladder.1": seedling,
  "ladder.4": ladder,
  "ladder.7": robot,
  "ladder.10": dragonFace,
  "puzzles.1": puzzlePiece,
  "puzzles.10": lightBulb,
  "puzzles.30": brain,
  "puzzles.60": graduationCap,
  "shelf.all": partyPopper,
};

export type StickerId = keyof typeof PICTURES;
