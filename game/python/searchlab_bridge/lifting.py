"""Moves the helpers that are defined inside a function out to its module, where they can be remembered.

Many a minimax has max_value and min_value inside it. Python makes those anew for each call, so nothing
can stand in for them. They are moved only if the code would do just the same afterwards.
"""

from __future__ import annotations

import ast
from types import CodeType, FunctionType
from typing import Iterator, cast

# A list of parameters that holds only these means the same whenever it is evaluated.
CONSTANT_PARTS = (ast.arguments, ast.arg, ast.Constant, ast.UnaryOp, ast.USub)


def lift_helpers(function: FunctionType, source: bytes) -> None:
    """Rewrites a function from the top level of a source. It must not use eval, locals or the like."""
    definition = definition_of(function, source)
    if definition is None:
        return
    helpers = [statement for statement in definition.body if isinstance(statement, ast.FunctionDef)]
    if not helpers or not can_lift(helpers, definition, function.__code__):
        return

    # No code can spell a name with a dot in it, so no other function gains the use of a helper.
    new_names = {helper.name: f"{definition.name}.{helper.name}" for helper in helpers}
    for node in ast.walk(definition):
        if isinstance(node, ast.Name):
            node.id = new_names.get(node.id, node.id)
    definition.body = [statement for statement in definition.body if statement not in helpers]

    made: dict[str, FunctionType] = {}
    tree = ast.Module(body=[*helpers, definition], type_ignores=[])
    code = compile(tree, function.__code__.co_filename, "exec", dont_inherit=True)
    exec(code, function.__globals__, made)  # noqa: S102

    function.__code__ = made[definition.name].__code__
    for name, new_name in new_names.items():
        made[name].__qualname__ = f"{definition.name}.<locals>.{name}"  # which Python's messages show
        function.__globals__[new_name] = made[name]


def definition_of(function: FunctionType, source: bytes) -> ast.FunctionDef | None:
    place = (function.__code__.co_name, function.__code__.co_firstlineno)
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.FunctionDef) and (statement.name, statement.lineno) == place:
            return statement
    return None


def can_lift(helpers: list[ast.FunctionDef], definition: ast.FunctionDef, code: CodeType) -> bool:
    names = {helper.name for helper in helpers}
    inner_code = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    share_only_each_other = all(names.issuperset(inner.co_freevars) for inner in inner_code if inner.co_name in names)

    bindings = [name for name in names_not_read(definition) if name in names]
    are_bound_once = len(bindings) == len(names)

    last = definition.body.index(helpers[-1])
    earlier_work = [statement for statement in definition.body[:last] if statement not in helpers]
    are_used_early = any(name in names for statement in earlier_work for name in names_read(statement))
    leave_some_work = len(definition.body) > len(helpers)

    have_constant_headers = all(map(has_constant_header, [definition, *helpers]))
    return share_only_each_other and are_bound_once and not are_used_early and leave_some_work and have_constant_headers


def has_constant_header(definition: ast.FunctionDef) -> bool:
    """Tells whether a def runs nothing when it is met: no decorator, no annotation, and no default but a constant."""
    has_constant_parameters = all(isinstance(node, CONSTANT_PARTS) for node in ast.walk(definition.args))
    return has_constant_parameters and not definition.decorator_list and definition.returns is None


def is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)


def names_read(tree: ast.AST) -> Iterator[str]:
    return (cast(ast.Name, node).id for node in ast.walk(tree) if is_read(node))


def names_not_read(tree: ast.AST) -> Iterator[str]:
    """Yields every name that some code does anything with but read: it defines it, assigns it, declares it and so on."""
    for node in ast.walk(tree):
        if is_read(node):
            continue
        for _, field in ast.iter_fields(node):
            values = field if isinstance(field, list) else [field]
            yield from (value for value in values if isinstance(value, str))
