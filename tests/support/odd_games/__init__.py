"""Games that are all that Lift-Off is not. They have no bots and no packs."""
