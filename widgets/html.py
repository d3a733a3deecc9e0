"""Build HTML and SVG in which every string is text unless it is `Markup`."""

from collections.abc import Iterable

from markupsafe import Markup, escape

Child = Markup | str | int | float | None | Iterable["Child"]
_VOID = frozenset({"br", "hr", "img", "input"})


def h(tag: str, /, *children: Child, **attributes: object) -> Markup:
    """An element: `h("button.chip.on", "Corn", data_move="plant corn", disabled=False)`.

    Classes follow the tag after dots; `class_` adds more. An underscore in an attribute's name becomes a
    hyphen. An attribute that is `None` or `False` is left out, and `True` stands alone.
    """
    name, *classes = tag.split(".")
    if more := attributes.pop("class_", None):
        classes.append(str(more))
    written = f' class="{escape(" ".join(classes))}"' if classes else ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            key = key.rstrip("_").replace("_", "-")
            written += f" {key}" if value is True else f' {key}="{escape(str(value))}"'
    if name in _VOID:
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{_flatten(children)}</{name}>")


def join(*children: Child) -> Markup:
    """Several children with no element around them."""
    return Markup(_flatten(children))


def _flatten(child: Child) -> str:
    if child is None or child is False:
        return ""
    if isinstance(child, str | int | float):
        return escape(child)
    return "".join(map(_flatten, child))
