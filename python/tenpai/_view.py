"""What one seat can see."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._notebook import of_round

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._keywords import ViewItems
else:
    ViewItems = dict


class View(ViewItems):
    """A view's JSON fields. For a network, it also has the arrays that `VectorEnv` would give."""

    __module__ = "tenpai"

    def __init__(self, fields: dict[str, Any], planes: bytes, mask: bytes) -> None:
        super().__init__(fields)
        self._planes = planes
        self._mask = mask

    def _repr_html_(self) -> str:
        return of_round(self)

    @property
    def observation(self) -> NDArray[np.uint8]:
        import numpy as np

        return np.frombuffer(bytearray(self._planes), np.uint8).reshape(-1, 34)

    @property
    def mask(self) -> NDArray[np.bool_]:
        import numpy as np

        return np.frombuffer(bytearray(self._mask), np.bool_)
