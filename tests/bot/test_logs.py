import json
import logging

from bot.logs import JsonFormatter


def formatted(name, message, *args, **extra):
    record = logging.makeLogRecord({"name": name, "msg": message, "args": args} | extra)
    return json.loads(JsonFormatter(["123:token"]).format(record))


def test_our_own_fields_are_kept_and_secrets_are_not():
    entry = formatted("core.tutor", "Calling %s", "/bot123:token/getMe", status="done")
    assert (entry["message"], entry["status"]) == ("Calling /bot[secret]/getMe", "done")


def test_the_values_in_a_librarys_message_are_left_out():
    assert formatted("telegram.ext", "Bad update %s", "my homework")["message"] == "Bad update %s"
