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


def test_a_password_is_left_out_in_any_form_in_which_it_could_show():
    secrets = ["redis://:p%40ss-word@host:6379/0", '{"key": "é\\n"}', "12:token "]
    for shown in ("p%40ss-word", "p@ss-word", '{"key": "é\\n"}', "12:token", "12%3Atoken"):
        record = logging.makeLogRecord({"name": "core.x", "msg": f"Saw {shown}."})
        assert json.loads(JsonFormatter(secrets).format(record))["message"] == "Saw [secret]."
