"""The emblems in words."""

from partytable.i18n import translate


def emblem_name(emblem: str) -> str:
    return {
        "fox": translate("Emblems", "fox"),
        "fish": translate("Emblems", "fish"),
        "heart": translate("Emblems", "heart"),
        "leaf": translate("Emblems", "leaf"),
        "moon": translate("Emblems", "moon"),
        "sun": translate("Emblems", "sun"),
        "flame": translate("Emblems", "flame"),
        "anchor": translate("Emblems", "anchor"),
        "rocket": translate("Emblems", "rocket"),
        "cat": translate("Emblems", "cat"),
        "note": translate("Emblems", "note"),
        "bolt": translate("Emblems", "bolt"),
    }.get(emblem, emblem)
