"""Queries in Prolog, as Geo880 and Jobs640 were published.

`answer(A,(loc(B,A),job(B),area(B,C),const(C,ai)))` is
`λx. exists(λy. loc(y, x) & job(y) & area(y, const(ai)))`. Each variable gets its narrowest scope,
whatever the order of the goals, and one that only passes a value on is replaced by that value.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from string import ascii_uppercase

from ccglearn.core.errors import InputError
from ccglearn.logic.names import Scope
from ccglearn.logic.notations.dialect import Conventions, Dialect, Habits, Spelling
from ccglearn.logic.notations.syntax import MAX_DEPTH
from ccglearn.logic.reduction import abstract, apply, map_children
from ccglearn.logic.scope import EXISTS, narrowest, quantified
from ccglearn.logic.terms import (
    AND,
    OR,
    Application,
    Constant,
    Junction,
    Lambda,
    Term,
    Variable,
    children,
    conjuncts,
    free_variables,
    join,
    subterms,
)

ANSWER, CONST, NOT = Constant("answer"), Constant("const"), Constant("not")
NEGATION = "\\+"
QUOTED = r"'(?:[^'\\]|''|\\.)*'"

_WORD = r"[^\s(),;'\\]+"
_TOKEN = re.compile(rf"{QUOTED}|\\\+|{_WORD}|\S")
_ATOM = re.compile(r"[a-z]\w*|-?\d+(\.\d+)?")
_SURELY_A_VARIABLE = re.compile(r"[A-Z]\d*|_\w*")
_QUERY = re.compile(r"\s*answer\s*\(\s*(?:\w+\s*,\s*\(|([A-Z]\w*|_\w+)\s*,.*[(,]\s*\1\s*[,)])")
_NUMBER = re.compile(r"-?\d+(\.\d+)?([eE][-+]?\d+)?")
_LIST = re.compile(r"[\[\]|]")
_OPERATOR = re.compile(r"[-+*/<>=:^~@&\\]+")
_COMPARISON = re.compile(r"[<>=]+")


def unquote(atom: str) -> str:
    if not re.fullmatch(QUOTED, atom):
        return atom
    return re.sub(r"\\(.)|'(')", lambda escape: escape[1] or escape[2], atom[1:-1])


def may_be_query(text: str) -> bool:
    """`answer(Mary, mother(Mary))` may be one, or a call with a name in it."""
    return bool(_QUERY.match(text))


def _is_query(text: str) -> bool:
    """A whole word is surely a variable if it is named after a goal, as in `state(State)`."""
    if not (found := _QUERY.match(text)):
        return False
    name = found[1]
    if not name or re.fullmatch(r"[A-Z][A-Z\d]*|_\w+", name):
        return True
    return bool(re.search(rf"\b{name}\s*\(", text[found.end(1) :], re.IGNORECASE))


def _read(text: str, habits: Habits) -> Term:
    habits.dialects.add(PROLOG)
    match goal := _Reader(text, habits).whole():
        case Application(head, (Variable(answer), *goals)) if head == ANSWER and goals:
            goal, bound = join(AND, goals), {answer}
        case Application(head, _) if head == ANSWER:
            raise InputError("write answer(VARIABLE, GOAL)", column=1)
        case _:
            bound = set()
    variables = free_variables(goal) - bound
    term = _scoped(goal, variables, _ranks(goal, variables))
    return abstract(term, *bound) if bound else term


class _Reader:
    """Gives a goal whose variables are all free."""

    def __init__(self, text: str, habits: Habits) -> None:
        text = text.rstrip().removesuffix(".")
        self._habits = habits
        self._tokens = deque((it[0], it.start() + 1) for it in _TOKEN.finditer(text))
        self._tokens.append(("", len(text) + 1))
        self._numbers: dict[object, int] = {}
        # Jobs640 has lost the quotes of `'Dell'`. Unlike a variable, it joins no two goals.
        without_values = re.sub(rf"{QUOTED}|(const\s*\(\s*\w+\s*,)\s*\w+", r"\1", text)
        self._uses = Counter(re.findall(r"(?<!\w)[A-Z]\w*(?!\w|\s*\()", without_values))

    def whole(self) -> Term:
        goal = self._goal(0)
        self._expect("")
        return goal

    def _goal(self, depth: int) -> Term:
        return join(OR, self._list(";", lambda: join(AND, self._terms(depth))))

    def _terms(self, depth: int) -> list[Term]:
        return self._list(",", lambda: self._term(depth + 1))

    def _term(self, depth: int, subject: Term | None = None) -> Term:
        """`subject` is given for the value in `const(subject, value)`."""
        word, column = self._tokens[0]
        if depth > MAX_DEPTH:
            raise InputError(f"the meaning is nested more than {MAX_DEPTH} deep", column=column)
        if self._takes(NEGATION):
            self._habits.not_sign = self._habits.not_sign or NEGATION
            return apply(NOT, self._term(depth + 1))
        if self._takes("("):
            goal = self._goal(depth)
            self._expect(")")
            return goal
        if not re.fullmatch(f"{QUOTED}|{_WORD}", word):
            raise InputError("expected a name in the meaning", column=column)
        self._tokens.popleft()
        # `>(B,5)` is a plain goal, and the signs of `c++` and `tcp/ip` belong to those values.
        if not (_OPERATOR.fullmatch(word) and self._tokens[0][0] == "("):
            _refuse_signs(word, column, _OPERATOR if subject is None else _COMPARISON)
        if self._takes("("):
            return self._compound(Constant(unquote(word)), depth, subject)
        if self._is_variable(word, subject):
            if len(self._numbers) > MAX_DEPTH:
                raise InputError(f"the meaning has more than {MAX_DEPTH} variables", column=column)
            name = column if word == "_" else word  # each `_` is another variable
            return Variable(self._numbers.setdefault(name, len(self._numbers)))
        if word[0] not in "'_" and not _ATOM.fullmatch(word):
            self._habits.dialects.add(UNQUOTED)
        return Constant(unquote(word))

    def _compound(self, head: Constant, depth: int, subject: Term | None) -> Term:
        arguments = [self._term(depth + 1, subject)]
        while self._takes(","):
            arguments.append(self._term(depth + 1, arguments[0] if head == CONST else subject))
        self._expect(")")
        if head == NOT:
            self._habits.not_sign = self._habits.not_sign or NOT.name
            return apply(NOT, join(AND, arguments))
        return apply(head, *arguments)

    def _is_variable(self, word: str, subject: Term | None) -> bool:
        is_short = bool(_SURELY_A_VARIABLE.fullmatch(word))
        if subject is None:
            return is_short or self._uses[word] > 1
        is_subject = word in self._numbers and subject == Variable(self._numbers[word])
        return (self._uses[word] > 1 - is_short or (word[0] == "_" != word)) and not is_subject

    def _list(self, separator: str, read: Callable[[], Term]) -> list[Term]:
        parts = [read()]
        while self._takes(separator):
            parts.append(read())
        return parts

    def _takes(self, sign: str) -> bool:
        return self._tokens[0][0] == sign and bool(self._tokens.popleft())

    def _expect(self, sign: str) -> None:
        word, column = self._tokens[0]
        if not self._takes(sign):
            _refuse_signs(word, column, _OPERATOR)
            cause = f"unexpected '{word}' in the meaning" if word else "the meaning ends too soon"
            raise InputError(cause, column=column)


def _refuse_signs(word: str, column: int, operators: re.Pattern[str]) -> None:
    if word.startswith("'") or word == NEGATION or _NUMBER.fullmatch(word):
        return
    if found := operators.search(word):
        cause = f"the Prolog operator '{found[0]}' is not read; write a goal such as less(A,B),"
        raise InputError(f"{cause} or quote the name", column=column + found.start())
    if found := _LIST.search(word):
        cause = "a Prolog list is not read; write a term such as list(a,b), or quote the name"
        raise InputError(cause, column=column + found.start())


def _scoped(goal: Term, variables: set[int], ranks: Mapping[int, int]) -> Term:
    """Bind `variables`, each in the innermost conjunction that holds all its uses."""
    goals = conjuncts(goal)
    uses = Counter(it for each in goals for it in free_variables(each) & variables)
    here = {it for it in uses if uses[it] > 1} | (set().union(*map(_held, goals)) & variables)
    inner = uses.keys() - here
    goals = [map_children(it, lambda part: _inside(part, inner, ranks)) for it in goals]
    for variable in here:
        goals = _inlined(goals, variable)
    steps = _steps(goals, here)
    # What is nearest to a variable from outside is the head, and so is bound outermost.
    order = sorted(here, key=lambda it: (uses[it] == 1, steps.get(it, len(goals)), ranks[it]))
    return narrowest(goals, dict.fromkeys(order, EXISTS))


def _inside(part: Term, variables: set[int], ranks: Mapping[int, int]) -> Term:
    return _scoped(part, variables, ranks) if children(part) else part


def _held(goal: Term) -> set[int]:
    """The variables that cannot be bound within just one argument. Each disjunct binds its own."""
    if isinstance(goal, Junction):
        return set()
    if not isinstance(goal, Application) or goal.head == CONST:
        return free_variables(goal)
    uses = Counter(it for part in goal.arguments for it in free_variables(part))
    return {it for it in uses if uses[it] > 1 or Variable(it) in goal.arguments}


def _inlined(goals: list[Term], number: int) -> list[Term]:
    """`loc(A,C), const(C,rome)` is `loc(A, const(rome))`, if `C` stands nowhere else."""
    variable = Variable(number)
    users = [it for it in goals if number in free_variables(it)]
    match sorted(users, key=lambda it: children(it)[:1] == (CONST,)):
        case [Application(head, arguments) as user, Application(last, (subject, value)) as given]:
            places = [it for it in arguments if number in free_variables(it)]
            is_simple = places == [subject] == [variable] and not free_variables(value)
            if is_simple and head not in (CONST, NOT) and last == CONST:
                filled = apply(abstract(user, number), apply(CONST, value))
                return [filled if it is user else it for it in goals if it is not given]
    return goals


def _steps(goals: list[Term], variables: set[int]) -> dict[int, int]:
    """How many goals lie between each of `variables` and some other variable."""
    groups = list(map(free_variables, goals))
    steps = dict.fromkeys(set().union(*groups) - variables, 0)
    for step in range(1, len(variables) + 1):
        near = [group for group in groups if not group.isdisjoint(steps)]
        steps = dict.fromkeys(set().union(*near), step) | steps
    return steps


def _ranks(goal: Term, variables: set[int]) -> dict[int, int]:
    """An order that depends only on where each variable stands, by colour refinement."""
    ranks = dict.fromkeys(variables, 0)
    for _ in range(3):
        if len(set(ranks.values())) < len(ranks):
            shapes = {it: _shape(goal, ranks | {it: -1}) for it in variables}
            ranks = {it: sorted(shapes.values()).index(shapes[it]) for it in variables}
    return ranks


def _shape(term: Term, ranks: Mapping[int, int]) -> str:
    if isinstance(term, Variable | Constant):
        return term.name if isinstance(term, Constant) else f"${ranks.get(term.distance)}"
    parts = [_shape(part, ranks) for part in children(term)]
    return (
        f"({' '.join([term.connective, *sorted(parts)] if isinstance(term, Junction) else parts)})"
    )


class _Writer:
    def __init__(self, spelling: Spelling, has_quotes: bool) -> None:
        self._not_sign, self._has_quotes = spelling.not_sign, has_quotes
        self._names = (f"{it}{number or ''}" for number in count() for it in ascii_uppercase)

    def whole(self, term: Term) -> str:
        """A phrase's meaning may be of a higher order than Prolog has, or have no goal at all."""
        if not _is_first_order(term) or term == Lambda(Variable(0)):
            return repr(term)
        if not isinstance(term, Lambda):
            return self._term(term, ())
        name = next(self._names)
        return f"{ANSWER.name}({name},{self._term(term.body, (name,))})"

    def _term(self, term: Term, scope: Scope) -> str:
        goals = list(self._goals(term, scope))
        return goals[0] if len(goals) == 1 else f"({','.join(goals)})"

    def _goals(self, term: Term, scope: Scope) -> Iterator[str]:
        if found := quantified(term):
            yield from self._goals(found[1].body, (next(self._names), *scope))
            return
        match term:
            case Variable(distance):
                yield scope[distance]
            case Constant(name):
                yield _atom(name)
            case Junction(connective, parts) if connective == OR:
                yield f"({';'.join(self._term(part, scope) for part in parts)})"
            case Junction(_, parts):
                yield from (goal for part in parts for goal in self._goals(part, scope))
            case Application(head, (negated,)) if head == NOT and self._not_sign == NEGATION:
                goal = self._term(negated, scope)
                yield NEGATION + " " * goal.startswith("(") + goal
            case Application(head, (subject, value)) if head == CONST:
                yield self._const(self._term(subject, scope), value, scope)
            case Application(head, arguments):
                words, given = [], []
                for argument in arguments:
                    if len(call := children(argument)) == 2 and call[0] == CONST:
                        words.append(next(self._names))
                        given.append(self._const(words[-1], call[1], scope))
                    else:
                        words.append(self._term(argument, scope))
                yield from (f"{self._term(head, scope)}({','.join(words)})", *given)

    def _const(self, subject: str, value: Term, scope: Scope) -> str:
        text = self._value(value, scope)
        if isinstance(value, Constant) and not self._has_quotes:
            is_safe = re.fullmatch(r"[a-z]\w*[\w+/#-]*|[A-Z]\w*", value.name)
            text = value.name if is_safe and not _SURELY_A_VARIABLE.fullmatch(value.name) else text
        return f"{CONST.name}({subject},{text})"

    def _value(self, value: Term, scope: Scope) -> str:
        """Here `_` is a part that is left open, as in `cityid(austin,_)`."""
        match value:
            case Constant("_"):
                return "_"
            case Application(Constant(name), parts) if not quantified(value):
                return f"{_atom(name)}({','.join(self._value(it, scope) for it in parts)})"
        return self._term(value, scope)


def _atom(name: str) -> str:
    return name if _ATOM.fullmatch(name) else "'" + re.sub(r"['\\]", r"\\\g<0>", name) + "'"


def _is_first_order(term: Term) -> bool:
    parts = [part for part, _ in subterms(term.body if isinstance(term, Lambda) else term)]
    heads = (part.head for part in parts if isinstance(part, Application))
    lambdas = sum(isinstance(part, Lambda) - bool(quantified(part)) for part in parts)
    return not (lambdas or free_variables(term)) and all(isinstance(it, Constant) for it in heads)


def _dialect(has_quotes: bool) -> Dialect:
    return Dialect(
        _read,
        lambda term, spelling: _Writer(spelling, has_quotes).whole(term),
        Conventions(is_binder=lambda name: name == CONST.name, is_portable=False),
        _is_query,
        is_foreign=True,
    )


PROLOG = _dialect(has_quotes=True)
UNQUOTED = _dialect(has_quotes=False)
"""A value of one word has no quotes: `const(C,Dell)`, `const(L,c++)`."""
