"""The base of a change that several roles share. List it before the role: `class X(Change, Planter)`.

To the type checker it is a `Role`. At run time it must not be one: in the compiled wheel, a class gets its
method table from its first compiled base, and that has to be the role's own.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamecore.puerto_rico.role import Role as RoleMixin
else:
    RoleMixin = object

__all__ = ["RoleMixin"]
