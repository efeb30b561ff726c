export { Bunting, Picture, Plant, Room, Rug, Shelf, Window } from "./furnishings";
export { Bathroom, Bedroom, Hallway, Kitchen, LivingRoom } from "./home";
export { Beach, Garden, Park, Playground, Pool, Snow, Street } from "./outside";
export { Bush, Fence, Flower, House, Outdoors, Tree } from "./scenery";
export { Distant, GROUND, HORIZON, PALE, Scene, Wash } from "./stage";
export { Classroom, Clinic, LunchRoom, SchoolHall, Shop } from "./town";
