"""Cards from a file or a paste. `sorting` is the way in, and a `Scheme` knows a game's cards."""
