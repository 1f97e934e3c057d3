"""The few words that containers.py is written in."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from dependency_injector import providers

from sudoku.ports import Solver


def build(path: str, *args: Any, **kwargs: Any) -> "providers.Factory[Any]":
    """A factory for the class at `module:Class`, which is imported when first built.

    It is no singleton, so what it builds follows changes to the settings and overridden providers.
    """
    module, _, name = path.partition(":")

    def construct(*args: Any, **kwargs: Any) -> Any:
        return getattr(import_module(module), name)(*args, **kwargs)

    return providers.Factory(construct, *args, **kwargs)


def technique(path: str, *args: Any) -> "providers.Factory[Any]":
    """`build` for a class in `sudoku.logic.techniques`."""
    return build(f"sudoku.logic.techniques.{path}", *args)


def choices(selector: "providers.Selector[Any]") -> "providers.Provider[Any]":
    """Provides what a selector chooses among, as factories by name."""
    return providers.Callable(getattr, selector.provider, "providers")


def first_complete(*solvers: Callable[[], Solver]) -> Solver:
    built = (factory() for factory in solvers)
    return next(solver for solver in built if solver.complete)
