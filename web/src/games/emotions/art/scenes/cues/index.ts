// Picture-book signs that tell a story without words.
export { Puzzlement, Speech, Thought } from "./bubbles";
export { Burst, Glint, Rays, rays } from "./emphasis";
export { Arrow, Motion, Pull, Trail } from "./motion";
export { Fly, Stink } from "./smells";
export { Note, SoundWaves } from "./sounds";
export { Droplet, Droplets, Splat } from "./splashes";
