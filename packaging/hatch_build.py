"""Compiles the translations, and puts them and the resources inside the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        compiled = runpy.run_path(str(root / "translations" / "update.py"))["compile_all"]()
        if version == "editable":
            return
        include = build_data["force_include"]
        include[str(root / "resources")] = "partytable/resources"
        for path in compiled:
            include[str(path)] = f"partytable/translations/{path.name}"
