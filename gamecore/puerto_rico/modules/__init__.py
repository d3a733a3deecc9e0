"""The four modules in the box. Each is a variant: figures, and subclasses of the base game's parts."""
