"""RapidOCR's two models: one finds lines of print, and one reads a line. For the reader's process only."""

import os
import unicodedata
from importlib.resources import files
from itertools import groupby
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from partytable.cards.photos.sight import Glyph

Picture = NDArray[Any]

_FINDING_SIDE = 576
_LINE_HEIGHT = 48  # what the model takes
_STRETCH = 1.25  # or it takes the narrow "ll" for one letter
_LEAST_PROBABILITY = 0.0005
_SIGNS = " .,:;!?'\"’”“«»()-–/&%+=#@*§$€£°…0123456789"


def _is_ours(sign: str) -> bool:
    return sign in _SIGNS or (sign.isalpha() and unicodedata.name(sign[0], "").startswith("LATIN"))


class Models:
    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read when the library loads.
        import onnxruntime
        from rapidocr import RapidOCR

        onnxruntime.disable_telemetry_events()  # Windows' own kind
        cv2.setNumThreads(1)
        folder = files("rapidocr") / "models"
        # With no path, RapidOCR would download a model that it finds missing or changed.
        ocr: Any = RapidOCR(
            params={
                "Det.model_path": str(folder / "PP-OCRv6_det_small.onnx"),
                "Rec.model_path": str(folder / "PP-OCRv6_rec_small.onnx"),
                "Det.limit_type": "max",
                "Det.limit_side_len": _FINDING_SIDE,
                "Global.use_cls": False,
                "Global.log_level": "critical",
                "EngineConfig.onnxruntime.intra_op_num_threads": 2 if (os.cpu_count() or 1) > 4 else 1,
            }
        )
        for finds in (True, False):  # Each loads at its first use.
            ocr(np.zeros((64, 64, 3), np.uint8), use_det=finds, use_rec=not finds)
        self._finder, self._reader = ocr.text_det, ocr.text_rec
        # It knows thousands of signs, most of them Chinese. The first stands for nothing.
        signs = self._reader.postprocess_op.character
        self._places = [0, *(place for place, sign in enumerate(signs) if place and _is_ours(sign))]
        self._signs = ["", *(signs[place] for place in self._places[1:])]

    def boxes(self, picture: Picture) -> list[Picture]:
        """Four corners for each stretch of print."""
        found = self._finder(picture).boxes
        return [] if found is None else [box.astype(np.float32) for box in found]

    def glyphs(self, line: Picture) -> list[tuple[float, Glyph]]:
        """The signs in a grey line, each with its place. RapidOCR's own result has only the likeliest."""
        height, width = line.shape
        size = (min(max(int(_STRETCH * width * _LINE_HEIGHT / height), 16), 2000), _LINE_HEIGHT)
        scaled = cv2.resize(line, size, interpolation=cv2.INTER_AREA).astype(np.float32) / 127.5 - 1
        frames = self._reader.session(np.stack([scaled] * 3)[None])[0][:, self._places]
        frames /= frames.sum(axis=1, keepdims=True) + 1e-9
        # A sign that only may be there is kept too, for the word lists to decide on.
        best = np.where(frames[:, 0] > 0.9, 0, frames[:, 1:].argmax(axis=1) + 1)
        found = []
        for sign, run in groupby(range(len(frames)), key=best.__getitem__):
            if sign:
                peak = max(run, key=frames[:, sign].__getitem__)
                likely = np.flatnonzero(frames[peak] > _LEAST_PROBABILITY)
                glyph = {self._signs[each]: float(frames[peak, each]) for each in likely}
                found.append(((peak + 0.5) * width / len(frames), glyph or {"": 1.0}))
        return found
