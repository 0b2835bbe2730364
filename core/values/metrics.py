"""What this process counts for Prometheus. No label names a person or a chat."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)

MESSAGES = Counter("mathtutor_messages", "Messages, by whether they were accepted", ["outcome"])
WAITING = Gauge("mathtutor_messages_waiting", "Messages accepted and not yet answered")
ANSWER_SECONDS = Histogram("mathtutor_answer_seconds", "Acceptance to delivery", buckets=_SECONDS)
TURNS = Counter("mathtutor_turns", "Turns that were run, by the reply's status", ["status"])
TURN_SECONDS = Histogram("mathtutor_turn_seconds", "The time to run a turn", buckets=_SECONDS)
MODEL_CALLS = Counter("mathtutor_model_calls", "Requests to language models")
FAULTS = Counter("mathtutor_faults", "Faults that ended a turn or refused a message", ["cause"])
