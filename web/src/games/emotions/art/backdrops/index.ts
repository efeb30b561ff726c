export { Bunting, Picture, Plant, Room, Rug, Shelf, Window } from "./furnishings";
export { Bedroom, Hallway, LivingRoom } from "./home";
export { Beach, Garden, Park, Playground, Pool, Street } from "./outside";
export { Bush, Fence, Flower, House, Outdoors, Tree } from "./scenery";
export { Distant, GROUND, HORIZON, PALE, Scene, Wash } from "./stage";
export { Classroom, Clinic, SchoolHall } from "./town";
