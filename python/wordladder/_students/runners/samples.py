"""Top-level Python code that tries a sample, which the judge would not have been given.

It could wait for input, fail, or leave its visits behind in a global. So it is not run.
"""

import ast

#: Code that uses one of these, or the solution itself, tries a sample.
_SAMPLE_CALLS = {"input", "stdin", "exit", "quit", "main"}
_MOST_LINES_NAMED = 8


def samples_in(statements: list[ast.stmt], function: str) -> list[ast.stmt]:
    """Code that opens a file is one too, unless the rest needs what it makes, such as a log."""
    certain = set(_using(_SAMPLE_CALLS | {function}, statements))
    samples = dict.fromkeys(_using(_SAMPLE_CALLS | {function, "open"}, statements))
    needed = {name for one in statements if one not in samples for name in _globals_read_by(one)}
    for statement in reversed(list(samples)):
        may_be_needed = statement not in certain and not _is_a_main_block(statement)
        if may_be_needed and _names_in(statement, ast.Store) & needed:
            del samples[statement]
            needed |= _names_in(statement, ast.Load)
    return list(samples)


def _globals_read_by(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    read = {node.id for node in nodes if isinstance(node, ast.Name)}
    return (read - _names_in(statement, ast.Store) - _parameters_in(statement)) | declared


def _using(calls: set[str], statements: list[ast.stmt]) -> list[ast.stmt]:
    """Those that print, make one of the `calls`, or use a value that came from one."""
    sample_calls, sample_values = set(calls), set[str]()
    samples: list[ast.stmt] = []
    for statement in statements:
        used, assigned = _names_in(statement, ast.Load), _names_in(statement, ast.Store)
        match statement:
            case ast.FunctionDef(name=name) | ast.Assign([ast.Name(id=name)], ast.Lambda()):
                if (used - assigned - _parameters_in(statement)) & sample_calls:
                    sample_calls.add(name)
            case ast.ClassDef():
                pass
            case ast.Assign() if _is_an_alias(statement) and not used & sample_values:
                sample_values -= assigned
                if used & sample_calls:
                    sample_calls |= assigned
            case ast.Expr(ast.Call(ast.Name(id="print"))):
                samples.append(statement)
            case _ if used & sample_calls or used & sample_values:
                sample_values |= assigned
                samples.append(statement)
            case _:
                sample_values -= assigned
    return samples


def notes_on(samples: list[ast.stmt]) -> tuple[str, ...]:
    lines = list(dict.fromkeys(str(one.lineno) for one in samples if not _is_a_main_block(one)))
    if not lines:
        return ()
    named = ", ".join(lines[:_MOST_LINES_NAMED]) + (", ..." * (len(lines) > _MOST_LINES_NAMED))
    place = f"line {named}" if len(lines) == 1 else f"lines {named}"
    return (f"The code on {place} seems to try a sample, and was not run. Do not submit it.",)


def _is_an_alias(assignment: ast.Assign) -> bool:
    """It calls nothing, as in `near = helper`."""
    return isinstance(assignment.value, ast.Name | ast.Attribute)


def _is_a_main_block(statement: ast.stmt) -> bool:
    """Its author knows that an import does not run it."""
    return isinstance(statement, ast.If) and "__name__" in _names_in(statement.test, ast.Load)


def _names_in(statement: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(statement)
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, use)
    }


def _parameters_in(statement: ast.stmt) -> set[str]:
    return {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
