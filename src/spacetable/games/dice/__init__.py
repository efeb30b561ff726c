"""What the four games in the Space Race box share: four dice each, thrown as fast as you can."""
