"""The small language of goals, answers and values: Python's syntax, reading a game and nothing else."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tutorials.lessons.model import Expression
from tutorials.lessons.scope import Scope
from tutorials.lessons.source import Fault, LessonError

MAX_LENGTH = 500
MAX_NUMBER = 10**9

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, group: item in group,
    ast.NotIn: lambda item, group: item not in group,
}


def evaluate(expression: Expression, scope: Scope) -> Any:
    """Raises `LessonError`, with the expression's line, whatever goes wrong in it."""
    try:
        return _value(_parse(expression.source), scope)
    except LessonError:
        raise
    except SyntaxError as error:
        problem = f'{error.msg}; names such as "large-market" need quotes'
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        problem = str(error)
    raise LessonError(Fault(expression.line, f"in `{expression.source[:80]}`: {problem}"))


def reads_the_game(expression: Expression) -> bool:
    return any(isinstance(node, ast.Name) for node in ast.walk(_parse(expression.source)))


@lru_cache(maxsize=4096)
def _parse(source: str) -> ast.expr:
    if len(source) > MAX_LENGTH:
        raise ValueError(f"longer than {MAX_LENGTH} characters")
    return ast.parse(" ".join(source.split()), mode="eval").body


def _value(node: ast.expr, scope: Scope) -> Any:
    match node:
        case ast.Constant(value=value) if isinstance(value, int | float | str | None):
            return value
        case ast.Name(id=name):
            return scope.name(name)
        case ast.Attribute(value=owner, attr=name):
            return scope.part(_value(owner, scope), name)
        case ast.Subscript(value=owner, slice=key):
            return scope.part(_value(owner, scope), _value(key, scope))
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_value(item, scope) for item in items]
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return not _value(operand, scope)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_number(operand, scope)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
            return _ARITHMETIC[type(op)](_number(left, scope), _number(right, scope))
        case ast.BoolOp(op=op, values=values):
            return (all if isinstance(op, ast.And) else any)(_value(each, scope) for each in values)
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in _COMPARISONS for op in ops):
            terms = [_value(term, scope) for term in (left, *rest)]
            return all(_COMPARISONS[type(op)](*terms[i : i + 2]) for i, op in enumerate(ops))
        case ast.IfExp(test=test, body=body, orelse=other):
            return _value(body if _value(test, scope) else other, scope)
        case ast.Call():
            return _call(node, scope)
    raise ValueError(f"`{ast.unparse(node)}` is not part of the lesson language")


def _number(node: ast.expr, scope: Scope) -> Any:
    value = _value(node, scope)
    if not isinstance(value, int | float) or abs(value) > MAX_NUMBER:
        raise ValueError(f"`{ast.unparse(node)}` is not a number below {MAX_NUMBER}")
    return value


def _call(node: ast.Call, scope: Scope) -> Any:
    match node:  # these four move in time, so they take their last argument unevaluated
        case ast.Call(func=ast.Name(id="start"), args=[what]):
            return _value(what, scope.at_start())
        case ast.Call(func=ast.Name(id="end"), args=[what]):
            return _value(what, scope.at_end())
        case ast.Call(func=ast.Name(id="gain"), args=[what]):
            return _number(what, scope) - _number(what, scope.at_start())
        case ast.Call(func=ast.Name(id="after"), args=[*moves, what]):
            return _value(what, scope.after([str(_value(move, scope)) for move in moves]))
    arguments = [_value(argument, scope) for argument in node.args]
    named = {str(keyword.arg): _value(keyword.value, scope) for keyword in node.keywords}
    match node.func:
        case ast.Name(id=name):
            return scope.function(name)(*arguments, **named)
        case ast.Attribute(value=owner, attr=name):
            return scope.ask_engine(_value(owner, scope), name, arguments, named)
    raise ValueError(f"`{ast.unparse(node.func)}` is not a function")
