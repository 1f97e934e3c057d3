"""Requests and their replies, for @web features."""

import json
from base64 import b64decode

from behave import then, when


@when('my app posts {body} to "{route}"')
def post(context, body, route, **headers):
    context.request = route, json.loads(body)
    context.status, context.reply = context.app.post(route, body, **headers)


@when('a page of another site posts {body} to "{route}"')
def post_from_elsewhere(context, body, route):
    post(context, body, route, Origin="http://example.com")


@when("it asks for that again, without the puzzles that it got")
def post_again_excluding(context):
    route, keys = context.request
    context.earlier = context.reply["saved_puzzles"]
    post(context, json.dumps(keys | {"exclude": context.earlier}), route)


@then("the status is {status:d}")
def status_is(context, status):
    assert context.status == status, f"it is {context.status}: {context.reply}"


@then('the reply\'s "{key}" has "{text}"')
def reply_has(context, key, text):
    assert text in str(context.reply.get(key, "")), f"the reply is {str(context.reply)[:300]}"


@then('the reply\'s "{key}" is a PDF')
def reply_is_pdf(context, key):
    assert b64decode(context.reply[key]).startswith(b"%PDF")


@then("the two books share no puzzle")
def books_share_no_puzzle(context):
    lines = (context.earlier + context.reply["saved_puzzles"]).splitlines()
    puzzles = [json.loads(line)["puzzle"] for line in lines]
    assert len(set(puzzles)) == len(puzzles) == 4, puzzles
