"""Chooses the front end, and gives each scenario an empty folder away from the user's settings."""

import os
import tempfile
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from behave import fixture, use_fixture
from drivers import driver_named
from support.settings import CONFIG, write_settings


def before_all(context):
    context.via = context.config.userdata.get("via", "cli")
    context.driver_class = driver_named(context.via)


def before_feature(context, feature):
    if {"cli", "web"} & set(feature.tags) - {context.via}:
        feature.skip()
    if "injection" in feature.tags and not context.driver_class.takes_fakes:
        feature.skip()


def before_scenario(context, scenario):
    use_fixture(empty_folder, context)
    write_settings("")
    context.app = context.driver_class(CONFIG.resolve())
    context.add_cleanup(context.app.close)
    context.replies = []  # What the driver returned, the latest last.
    context.runs = []  # What the shell commands of a @cli scenario printed.
    context.progress = None
    context.wishes = {}


@fixture
def empty_folder(context):
    with tempfile.TemporaryDirectory() as folder, chdir(folder), patch.dict(os.environ):
        home = Path(folder, "home")
        os.environ["XDG_CONFIG_HOME"] = str(home)
        os.environ.pop("SUDOKU_DI_CONFIG", None)
        # A @cli scenario may replace config.yaml, and then these settings still hold.
        write_settings("", home / "sudoku-di" / "config.yaml")
        yield
