"""Follows a script's control flow.

What we cannot read is passed over, and marks the result as not understood. The reading goes on, because it still
matters whether the script then waits for ever.
"""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from hollownode.simulation.shell import jobs, loops
from hollownode.simulation.shell.commands import builtin, program, uses_image
from hollownode.simulation.shell.process import UNKNOWN, ExitError, Print, Process, Run, TooLongError
from hollownode.simulation.shell.streams import captured, redirected
from hollownode.simulation.shell.syntax import Syntax, UnreadableError, parse
from hollownode.simulation.shell.words import Reading, Words

NOT_FOUND = 127
_PRINTERS = {"date", "echo", "hostname", "printf"}


def run_script(process: Process, script: str) -> Run:
    """Read a script as a shell of its own."""
    process.world.uses_image |= uses_image(tree := parse(script))
    return Interpreter(process).whole(tree)


def refusal(error: UnreadableError) -> Print:
    remedy = "a rule in the profile can give it a reply"
    return Print(
        f"hollownode: nothing runs in a hollow node's containers, and it cannot read {error}; {remedy}\n", True
    )


def _value(assignment: Syntax) -> Syntax:
    return Syntax("concatenation", "", tuple(assignment.fields("value")))


def _substitute(process: Process, commands: Syntax) -> Reading[str]:
    world, guesses = process.world, process.world.guesses
    text, process.status = yield from captured(world, Interpreter(process.subshell()).whole(commands))
    return text if world.guesses == guesses else UNKNOWN


class Interpreter:
    def __init__(self, process: Process, tested: bool = False) -> None:
        self._process, self._world, self._words = process, process.world, Words(process, _substitute)
        self._tested = tested  # `set -e` overlooks a failure that something tests

    def whole(self, tree: Syntax) -> Run:
        try:
            exit_code = yield from self.statements(tree.children)
        except ExitError as leaving:
            exit_code = leaving.number if leaving.what in ("exit", "return") else 0
        if handler := self._process.on_exit:
            self._process.on_exit, self._process.status = "", exit_code
            try:
                yield from self.statements(parse(handler).children)
            except ExitError as leaving:
                return leaving.number
        return exit_code

    def statements(self, nodes: Iterable[Syntax]) -> Run:
        nodes, exit_code = list(nodes), 0
        for node, following in zip(nodes, [*nodes[1:], None], strict=False):
            if following and following.type == "&":
                jobs.start(self._process, self._stage(node, ""))
                exit_code = 0
            elif node.type != "&":
                exit_code = yield from self._statement(node)
        return exit_code

    def _statement(self, node: Syntax) -> Run:
        process, world = self._process, self._world
        world.spend()
        try:
            process.status = yield from self._dispatch(node)
        except UnreadableError as error:
            if isinstance(error, TooLongError):
                raise
            world.understood, world.guesses = False, world.guesses + 1
            process.status = NOT_FOUND if world.reply else 0
            if world.reply:
                yield refusal(error)
        is_simple = node.type in ("command", "pipeline", "subshell", "variable_assignment", "arithmetic_command")
        if process.status and is_simple and "e" in process.options and not self._tested:
            raise ExitError("exit", process.status)
        return process.status

    def _dispatch(self, node: Syntax) -> Run:
        process, children = self._process, node.children
        match node.type:
            case "command" | "declaration_command" | "unset_command":
                return (yield from self._command(node))
            case "variable_assignment" | "variable_assignments":
                return (yield from self._assign([node] if node.fields("name") else children))
            case "redirected_statement":
                return (yield from redirected(process, self._words, children[1:], self._statement(children[0])))
            case "list":
                return (yield from self._list(children))
            case "pipeline":
                return (yield from self._pipeline(children[::2]))
            case "negated_command":
                return int((yield from self._test(children)))
            case "compound_statement" | "do_group" | "else_clause":
                return (yield from self.statements(children))
            case "subshell":
                return (yield from Interpreter(process.subshell(), self._tested).whole(node))
            case "arithmetic_command":
                return int(not (yield from self._words.number(node)))
            case "function_definition":
                process.functions[children[0].text] = children[1]
                return 0
            case "if_statement":
                return (yield from self._if(node))
            case "case_statement":
                return (yield from self._case(node))
            case "for_statement":
                return (yield from self._for(node))
            case "while_statement" | "c_style_for_statement":
                return (yield from self._while(node))
        raise UnreadableError(f"{node.text[:40]!r}")

    # Commands.

    def _command(self, node: Syntax) -> Run:
        if node.children and node.children[0].text in _PRINTERS and not self._process.functions:
            with self._world.only_printing():
                return (yield from self._simple(node))
        return (yield from self._simple(node))

    def _simple(self, node: Syntax) -> Run:
        process, argv, prefix, redirects = self._process, list[str](), list[Syntax](), list[Syntax]()
        for word in node.children:
            if word.type.endswith("_redirect"):
                redirects.append(word)
            elif word.type == "variable_assignment" and not argv:
                prefix.append(word)
            elif word.type == "variable_assignment":  # as in `export A=b`
                argv.append(f"{word.children[0].text}={(yield from self._words.text(_value(word)))}")
            elif argv[:1] == ["[["]:
                argv.append((yield from self._words.text(word)))
            else:
                argv += yield from self._words.fields([word])
        if argv in ([], ["exec"]) and len(node.children) > len(argv) + len(prefix) + len(redirects):
            raise UnreadableError("a command that an empty variable names")
        names, exported = {one.children[0].text for one in prefix}, process.exported
        outer = {name: process.variables[name] for name in names if name in process.variables}
        try:
            if prefix:
                process.exported = exported | names
                yield from self._assign(prefix)
            if "x" in process.options and argv:
                yield Print(f"+ {' '.join(argv)}\n", True)
            run = self._call(process, argv)
            return (yield from redirected(process, self._words, redirects, run) if redirects else run)
        finally:
            if prefix:
                process.exported = exported
                process.variables = {key: value for key, value in process.variables.items() if key not in names} | outer

    def _call(self, process: Process, argv: list[str]) -> Run:
        match argv:
            case [] | ["exec"]:
                return 0
            case [name, *words] if name in process.functions:
                outer = process.arguments, process.shadowed
                process.arguments, process.shadowed = [process.arguments[0], *words], {}
                try:
                    return (yield from Interpreter(process, self._tested)._statement(process.functions[name]))
                except ExitError as leaving:
                    if leaving.what != "return":
                        raise
                    return leaving.number
                finally:
                    process.variables |= process.shadowed or {}
                    process.arguments, process.shadowed = outer
            case ["exec", *words]:
                process.on_exit, self._world.on_term = "", None
                raise ExitError("exit", (yield from program(process, words, run_script)))
            case ["wait", *words]:
                return (yield from jobs.wait(process, words))
        exit_code = builtin(process, argv[0], argv[1:])
        return (yield from program(process, argv, run_script)) if exit_code is None else exit_code

    def _assign(self, assignments: Iterable[Syntax]) -> Run:
        process, exit_code = self._process, 0
        for one in assignments:
            name, value = one.children[0].text, _value(one)
            if name == "IFS" and re.sub(r"\\[nt]|[\s'\"$]", "", one.text) != "IFS=":
                raise UnreadableError("words that are split at other characters")
            appended = process.get(name) or "" if one.text.startswith(f"{name}+=") else ""
            process.variables[name] = text = appended + (yield from self._words.text(value))
            if any(part.type == "command_substitution" for part in value.walk()):
                exit_code = self._process.status
            if "x" in process.options:
                yield Print(f"+ {name}={text}\n", True)
        return exit_code

    def _pipeline(self, stages: Iterable[Syntax]) -> Run:
        *first, last = stages
        text, failure = self._process.stdin, 0
        if len(first) == 1 and first[0].type == "while_statement" and last.text.startswith("tee "):
            return (yield from self._stage(first[0], text))  # it may never end, and tee does not wait for that
        for stage in first:
            text, exit_code = yield from captured(self._world, self._stage(stage, text))
            failure = exit_code or failure
        exit_code = yield from self._stage(last, text)
        return exit_code or (failure if "pipefail" in self._process.options else 0)

    def _stage(self, node: Syntax, stdin: str | None) -> Run:
        process = self._process.subshell()
        process.stdin = stdin
        return Interpreter(process).whole(Syntax("program", "", (node,)))

    # Choices.

    def _test(self, nodes: Iterable[Syntax]) -> Reading[bool]:
        """Whether a condition holds. Where that would be a guess, the statement that it belongs to is not read."""
        guesses = self._world.guesses
        exit_code = yield from Interpreter(self._process, tested=True).statements(nodes)
        if self._world.guesses != guesses and not self._world.reply:
            raise UnreadableError("a condition")
        return exit_code == 0

    def _list(self, parts: tuple[Syntax, ...]) -> Run:
        world, exit_code = self._world, 0
        for at in range(0, len(parts), 2):
            if not at or (parts[at - 1].type == "&&") == (exit_code == 0):
                guesses, is_last = world.guesses, at + 1 == len(parts)
                exit_code = yield from Interpreter(self._process, self._tested or not is_last)._statement(parts[at])
                world.acted_on_guess |= world.guesses != guesses and not is_last
        return exit_code

    def _if(self, node: Syntax) -> Run:
        clauses = [child for child in node.children if child.type in ("elif_clause", "else_clause")]
        for clause in (node, *clauses):
            parts = [child for child in clause.children if child not in clauses]
            then = next((at for at, part in enumerate(parts) if part.type == "then"), -1)
            if then < 0 or (yield from self._test(parts[:then])):
                return (yield from self.statements(parts[then + 1 :]))
        return 0

    def _case(self, node: Syntax) -> Run:
        if UNKNOWN in (value := (yield from self._words.text(node.children[0]))):
            raise UnreadableError("a choice by a value that it does not have")
        for item in node.children[1:]:
            for pattern in item.fields("value"):
                if fnmatchcase(value, (yield from self._words.text(pattern))):
                    return (yield from self.statements(one for one in item.children if not one.field and one.children))
        return 0

    # Loops.

    def _round(self, body: Syntax) -> Reading[bool]:
        """Returns whether the loop goes on."""
        try:
            yield from self._statement(body)
        except ExitError as leaving:
            if leaving.what in ("exit", "return"):
                raise
            if leaving.number > 1:
                raise ExitError(leaving.what, leaving.number - 1) from None
            self._process.status = 0
            return leaving.what != "break"
        return True

    def _for(self, node: Syntax) -> Run:
        words = node.fields("value")
        values = (yield from self._words.fields(words)) if words else self._process.arguments[1:]
        if any(UNKNOWN in value for value in values) or any(one.type == "word" and "*" in one.text for one in words):
            raise UnreadableError("a loop over files, or over values that it does not have")
        for value in values:
            self._process.variables[node.children[0].text] = value
            if not (yield from self._round(node.children[-1])):
                break
        return self._process.status if values else 0

    def _while(self, node: Syntax) -> Run:
        process, world, condition = self._process, self._world, node.fields("condition")
        if node.type == "c_style_for_statement":
            condition = [Syntax("arithmetic_command", "((", (one,)) for one in condition]
        until, exit_code = node.children[0].type == "until", 0

        def one_round() -> Run:
            nonlocal exit_code
            if (yield from self._test(condition)) == until or not (yield from self._round(node.children[-1])):
                return 0
            exit_code = process.status
            for update in node.fields("update"):
                yield from self._words.number(update)
            return 1

        for start in node.fields("initializer"):
            yield from self._words.number(start)
        constant = loops.is_constant(condition)
        while True:
            before, guesses, work = (dict(process.variables), process.stdin), world.guesses, world.work
            particular, world.particular = world.particular, False
            goes_on = yield from one_round()
            unchanged = not world.particular and before == (process.variables, process.stdin)
            world.particular |= particular
            if not goes_on:
                return exit_code
            sure = world.guesses == guesses or bool(world.reply)
            if not sure and (not constant or loops.can_leave(process, node, on_errors=False)):
                raise UnreadableError("when a loop ends")
            if unchanged or not sure or (constant and not loops.can_leave(process, node, on_errors=True)):
                return (yield from loops.forever(process, one_round, world.work - work))
