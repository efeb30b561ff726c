"""The child in each built-in drawing, with whom the words for feelings agree in some languages."""

from collections.abc import Mapping

from spacetable.games.emotions.pack import Pictured, SituationCard

_GIRLS = """
    grandma-visit thunder-night old-sandwich jack-in-the-box new-puppy dropped-cone stage-trip
    no-stabilisers high-swing friend-moves slug-boot loud-burp left-out lost-in-shop big-puzzle
    frog-in-box lost-balloon wall-shadow helping-baby hiding-friends rainy-picnic doctor-jab
    first-goal hatching-egg grazed-knee big-spider tall-sunflower popped-balloon sick-dog
    first-day swimming-medal new-hair melted-snowman pulled-hair dog-lick jam-face home-time-hug
    splashed-by-bike gum-hand odd-shoes
"""
_BOYS = """
    broken-teddy scribbled-picture tied-laces pyjamas-at-school kicked-tower barking-dog
    stinky-bin snow-morning snatched-truck high-board picture-on-wall magic-rabbit birthday-cake
    queue-pusher dog-mess paper-trail beach-day eaten-biscuit worm-apple dropped-tray
    bedtime-story stamped-castle sneezed-on stuck-bucket shared-toys tablet-away sour-milk
    forgot-song puddle-jump unfair-cake smelly-nappy spilled-paint purring-cat buzzing-wasp
    tidy-room tooth-out ill-in-bed stuck-up-high tall-tower big-fish
"""

PICTURED: Mapping[str, Pictured] = {
    **dict.fromkeys(_GIRLS.split(), "girl"),
    **dict.fromkeys(_BOYS.split(), "boy"),
}


def child_on(card: SituationCard) -> Pictured:
    return card.child or PICTURED.get(card.picture, "other")
