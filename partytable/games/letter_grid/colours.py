"""The colours of the scene."""

from partytable.scene.colours import Palette

PALETTE = Palette("#6fe3c4", "#10382c", "#05130f")
