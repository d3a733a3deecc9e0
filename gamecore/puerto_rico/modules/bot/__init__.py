"""What the bots know of each module: subclasses of the base game's tactics. Worths are in final points."""
