"""Mission: Emotions!, published by Placote."""
